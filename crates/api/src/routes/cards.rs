//! Le Conte with no table (T37): the cards by their lasting numbers, and a deal of them. Nothing is stored.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::State;
use axum::routing::get;
use axum::{Json, Router};
use decks::{Card, Deck, GameKind, numbered_tale};
use language::Lang;
use rules::CardId;
use rules::tale::{Share, share_out};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::extract::Body;
use super::{Answer, App};
use crate::{Core, Problem};

#[derive(Deserialize, TS)]
struct NewDeal {
    players: usize,
    #[serde(default)]
    two_endings: bool,
}

#[derive(Serialize, TS)]
struct SharedDeal {
    shares: Vec<Share<u8>>,
}

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new().route("/api/cards", get(list).post(deal))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<NewDeal>();
    types.visit::<SharedDeal>();
}

async fn list() -> Json<&'static BTreeMap<u8, Card>> {
    Json(numbered_tale())
}

async fn deal(State(core): App, Body(wanted): Body<NewDeal>) -> Answer<SharedDeal> {
    let (numbers, cards): (Vec<u8>, Vec<Card>) = numbered_tale().clone().into_iter().unzip();
    let game = GameKind::Tale;
    // The language only orders the alphabet, and the players choose who starts.
    let cards = tale::rule_cards([&Deck { game, cards }], Lang::Fr);
    let mut dice = core.platform.dice();
    let shares =
        share_out(wanted.players, wanted.two_endings, &cards, &mut dice).map_err(Problem::Deal)?;
    let number = |card: CardId| numbers[usize::from(card.0)];
    let shares = shares.into_iter().map(|share| share.map(number)).collect();
    Ok(Json(SharedDeal { shares }))
}
