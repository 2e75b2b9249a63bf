//! Dealing a retelling: every board gets the model's pictures.

use std::sync::Arc;

use builder_rules::Retelling;
use decks::{Card, Deck, GameKind, Kind, ModelStory};
use language::Bilingual;
use room::{Context, Pack, Refusal, pack_ids};
use rules::{CardId, Fading, Part, Seat, Telling};

use crate::event::BuilderEvent;
use crate::lobby::Lobby;
use crate::round::Round;
use crate::teaching::{on_board, part_of};
use crate::{Error, builder_cards};

pub(super) async fn retell_model(
    context: Context<'_>,
    lobby: &Lobby,
    model: &ModelStory,
    fading: Fading,
) -> Result<BuilderEvent, Error> {
    let mut packs = lobby.packs(&context.services.packs).await?;
    let before: usize = packs.iter().map(|pack| pack.deck.cards.len()).sum();
    let (mut parts, mut cards) = (Vec::new(), Vec::new());
    for page in on_board(model, lobby.settings.rules.parts) {
        let part = part_of(page);
        // The child picks the feeling, as at the end of any story.
        if part == Part::Feeling {
            continue;
        }
        let id = u16::try_from(before + cards.len()).ok().map(CardId);
        parts.push((part, id.filter(|_| page.picture.is_some())));
        cards.extend(page.picture.clone().map(|picture| card(part, picture)));
    }
    let game = GameKind::Builder;
    packs.push((context.services.packs.freeze_written(Deck { game, cards })).await?);
    let title = Some(model.title.clone());
    deal(context, lobby, &packs, Retelling { parts, fading }, title)
}

/// The model that the adult has just told from this seat's board.
pub(crate) fn retell_board(
    context: Context<'_>,
    lobby: &Lobby,
    round: Option<&Round>,
    seat: Seat,
) -> Result<BuilderEvent, Error> {
    let round = round.ok_or(Refusal::NoGame)?;
    let board = (round.board(seat)).filter(|board| board.telling == Telling::Model);
    let board = board.ok_or(builder_rules::Refusal::NoSuchStory { seat })?;
    let retelling = Retelling {
        parts: board.parts().collect(),
        fading: Fading::default(),
    };
    deal(context, lobby, &round.packs, retelling, round.model.clone())
}

fn deal(
    context: Context<'_>,
    lobby: &Lobby,
    packs: &[Arc<Pack>],
    retelling: Retelling,
    model: Option<String>,
) -> Result<BuilderEvent, Error> {
    let cards = builder_cards(packs.iter().map(|pack| &pack.deck));
    let deal = retelling.deal(&lobby.settings.setup(context.room), &cards)?;
    let story = |_| Some(context.services.platform.secret());
    Ok(BuilderEvent::Dealt {
        packs: pack_ids(packs),
        stories: deal.seats.iter().map(story).collect(),
        deal: Box::new(deal),
        model,
    })
}

/// It is labelled with its part: the model's own words would tell the story for the child.
fn card(part: Part, picture: String) -> Card {
    let (kind, fr, en) = match part {
        Part::Time => (Kind::Time, "Le moment", "The time"),
        Part::Place => (Kind::Place, "Le lieu", "The place"),
        Part::Character => (Kind::Character, "Le personnage", "The character"),
        Part::Problem => (Kind::Problem, "Le problème", "The problem"),
        Part::Reaction => (Kind::Problem, "La réaction", "The reaction"),
        Part::Goal => (Kind::Solution, "Le but", "The goal"),
        Part::Attempt => (Kind::Solution, "La tentative", "The attempt"),
        Part::Solution | Part::Outcome | Part::Feeling => {
            (Kind::Solution, "La solution", "The solution")
        }
    };
    Card {
        kind,
        label: Bilingual {
            fr: fr.into(),
            en: en.into(),
        },
        interrupt: false,
        blank: false,
        nameable: false,
        picture: Some(picture),
        words: Bilingual::default(),
    }
}
