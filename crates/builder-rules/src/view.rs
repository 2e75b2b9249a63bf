use rules::{CardId, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::{Action, Actor, Board, Category, Die, Game, News, Phase, Rules, Step};

/// What one device sees. It has no field for the order of a pile or for anyone's vote.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BuilderView")]
pub struct View {
    pub rules: Rules,
    pub step: Step,
    pub phase: Phase,
    /// From 1 to `rounds`. Both are 0 in a game without rounds.
    pub round: u8,
    pub rounds: u8,
    pub columns: Vec<Column>,
    /// Clockwise.
    pub boards: Vec<Board>,
    pub common: Option<CardId>,
    pub dice: Vec<Die>,
    pub feelings: Vec<CardId>,
    pub news: Option<News>,
    /// What this device may do now.
    pub offers: Vec<Action>,
}

/// A pile, and the cards below it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BuilderColumn")]
pub struct Column {
    pub category: Category,
    pub in_pile: usize,
    pub face_up: Vec<CardId>,
}

impl Game {
    pub fn view(&self, by: &Actor) -> View {
        let (state, rules) = (&self.state, &self.deal.rules);
        let column = |category: Category| Column {
            category,
            in_pile: state.piles[category as usize].len(),
            face_up: state.face_up[category as usize]
                .into_iter()
                .flatten()
                .collect(),
        };
        let is_shown = |seat: &Seat| !(self.is_over() && state.hidden.contains(seat));
        let (mut phase, mut boards) = (state.phase.clone(), state.boards.clone());
        boards.retain(|board| is_shown(&board.seat));
        if let Phase::Gallery { best } = &mut phase {
            best.retain(is_shown);
        }
        View {
            rules: rules.clone(),
            step: state.step,
            phase,
            round: state.round,
            rounds: rules.round_count(state.boards.len()),
            columns: (rules.parts.categories().iter().copied())
                .filter(|_| !self.is_retelling())
                .map(column)
                .collect(),
            boards,
            common: state.common,
            dice: state.dice.clone(),
            feelings: self.deal.feelings.clone(),
            news: state.news,
            offers: self.offers(by),
        }
    }
}
