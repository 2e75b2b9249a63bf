//! What may be seen of a game (T7). `View` has no field for a secret; a `Hand` is one seat's alone.

use serde::Serialize;
use ts_rs::TS;

use super::{
    Action, ClockView, CurtainCall, Family, Game, LastMove, Motion, Phase, Pile, Played, Presence,
    TogetherView, Turn, TurnedUp, VoteWay,
};
use crate::{CardId, Millis, Seat};

/// What everyone sees, spectators too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct View {
    /// In the order of the circle.
    pub players: Vec<PlayerView>,
    pub teller: Seat,
    pub turn: Turn,
    pub phase: Phase,
    pub vote: Option<VoteView>,
    pub played: Vec<Played>,
    /// The family that an interrupt card may answer now (T14).
    pub answerable: Option<Family>,
    pub applause: Vec<Seat>,
    pub clocks: Vec<ClockView>,
    /// The cards that chose the first teller, until the first card is played.
    pub turned_up: Vec<TurnedUp>,
    pub pile: usize,
    pub discards: usize,
    pub paused: bool,
    /// Fewer than two players are present (T30).
    pub waiting: bool,
    /// No screen counts `clocks` down.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub hidden_clocks: bool,
    /// The player for whom the host holds the floor (T33).
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub held_for: Option<Seat>,
    /// What the host may take back (T33).
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub undo: Option<LastMove>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub together: Option<TogetherView>,
    /// Everyone's own endings, once the game is over (T36).
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub curtain: Option<Vec<CurtainCall>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PlayerView {
    pub seat: Seat,
    /// Story cards held.
    pub cards: usize,
    pub presence: Presence,
    /// How many cards a young teller was dealt (T34).
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub young: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct VoteView {
    pub number: u32,
    pub caller: Seat,
    pub against: Seat,
    pub motion: Motion,
    pub way: VoteWay,
    pub overturn: usize,
    pub keep: usize,
    /// In a show of hands, all whose hands count.
    pub undecided: Vec<Seat>,
    /// How many votes it takes to overturn.
    pub needed: usize,
}

/// What one seat alone sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Hand {
    pub seat: Seat,
    pub cards: Vec<CardId>,
    pub endings: Vec<CardId>,
    /// Everything that this seat may do now.
    pub offers: Vec<Action>,
}

impl Game {
    pub fn view(&self, now: Millis) -> View {
        View {
            players: self
                .still_seated()
                .map(|seated| PlayerView {
                    seat: seated.player.seat,
                    cards: self.held(seated, Pile::Story).count(),
                    presence: seated.presence,
                    young: seated.player.young,
                })
                .collect(),
            teller: self.teller,
            turn: self.turn,
            phase: self.phase,
            vote: self.vote_view(),
            played: self.played.clone(),
            answerable: self.answerable_family().ok(),
            applause: self.applause.clone(),
            clocks: self.clocks.iter().map(|clock| clock.view(now)).collect(),
            turned_up: if self.played.is_empty() && self.turn == Turn(1) {
                self.turned_up.clone()
            } else {
                Vec::new()
            },
            pile: self.story.pile.len(),
            discards: self.story.discards.len(),
            paused: self.paused,
            waiting: !self.is_over() && self.lacks_players(),
            hidden_clocks: self.settings.hidden_clocks,
            held_for: self.held_for,
            undo: self.last_move(),
            together: self.together_view(),
            curtain: self.curtain(),
        }
    }

    /// `None` for a seat that is not in the game.
    pub fn hand(&self, seat: Seat) -> Option<Hand> {
        let seated = self.playing(seat).ok()?;
        Some(Hand {
            seat,
            cards: self.held(seated, Pile::Story).collect(),
            endings: self
                .held(seated, Pile::Endings)
                .chain(self.shared_ending)
                .collect(),
            offers: self.offers(seated),
        })
    }

    fn vote_view(&self) -> Option<VoteView> {
        let vote = self.vote.as_ref()?;
        let tally = self.tally(vote);
        Some(VoteView {
            number: self.votes_called,
            caller: vote.caller,
            against: vote.against,
            motion: vote.motion,
            way: self.way(vote),
            overturn: tally.overturn,
            keep: tally.keep,
            undecided: tally.undecided,
            needed: tally.needed,
        })
    }
}
