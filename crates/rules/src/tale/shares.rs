//! A deal for phones that stand in for the cardboard, and never hear from each other again (T37).

use rand::Rng;
use serde::Serialize;
use ts_rs::TS;

use super::{
    Card, FirstTeller, MAX_PLAYERS, Player, Settings, Setup, SetupError, TwoEndings, deal,
};
use crate::{CardId, Seat};

/// An ending is seldom changed (T25, T27), and each spare one makes a QR code denser.
const SPARE_ENDINGS: usize = 3;

/// All the cards that one player will ever hold. The last card of a pile is its top.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Share<C> {
    pub hand: Vec<C>,
    pub endings: Vec<C>,
    pub story_pile: Vec<C>,
    pub ending_pile: Vec<C>,
}

impl Share<CardId> {
    /// The same share, with its cards called by other names.
    pub fn map<C>(self, name: impl Fn(CardId) -> C) -> Share<C> {
        let all = |cards: Vec<CardId>| cards.into_iter().map(&name).collect();
        Share {
            hand: all(self.hand),
            endings: all(self.endings),
            story_pile: all(self.story_pile),
            ending_pile: all(self.ending_pile),
        }
    }
}

/// Deals as at a table (T6, T26), then deals the piles round too.
pub fn share_out(
    players: usize,
    two_endings: bool,
    cards: &[Card],
    rng: &mut impl Rng,
) -> Result<Vec<Share<CardId>>, SetupError> {
    // One seat too many is enough to be refused.
    let seats = (0..).map(Seat).take(players.min(MAX_PLAYERS + 1));
    let setup = Setup {
        players: seats.map(Player::at).collect(),
        first_teller: FirstTeller::Named { seat: Seat(0) },
        settings: Settings {
            two_endings: match two_endings {
                true => TwoEndings::Everyone,
                false => TwoEndings::Nobody,
            },
            ..Settings::classic()
        },
        hears_teller: false,
    };
    let dealt = deal(&setup, cards, rng)?;
    let spares = SPARE_ENDINGS.min(dealt.ending_pile.len() / players);
    let share = |(place, held): (usize, &Vec<CardId>)| {
        let part_of = |pile: &[CardId]| pile.iter().copied().skip(place).step_by(players).collect();
        let (hand, endings) = held.split_at(dealt.hand_size);
        Share {
            hand: hand.to_vec(),
            endings: endings.to_vec(),
            story_pile: part_of(&dealt.story_pile),
            ending_pile: part_of(&dealt.ending_pile[..spares * players]),
        }
    };
    Ok(dealt.hands.iter().enumerate().map(share).collect())
}
