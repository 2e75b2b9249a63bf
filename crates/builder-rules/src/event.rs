use rules::{CardId, Part, Seat, Telling};
use serde::{Deserialize, Serialize};

use super::{Category, Face, Feeling, Picture};

/// What happened. Events are stored, and hold secrets: players get a [`super::View`] instead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// From a pile to a place below it.
    CardShown {
        card: CardId,
        category: Category,
        place: usize,
    },
    /// From a pile to a board.
    CardDealt {
        seat: Seat,
        slot: usize,
        card: CardId,
    },
    CommonPicked {
        card: CardId,
        slot: usize,
    },
    RoundOpened {
        round: u8,
    },
    /// These seats roll to see who starts: everyone, then those who tied.
    RollOffOpened {
        seats: Vec<Seat>,
    },
    RollOffWon {
        seat: Seat,
    },
    TurnOpened {
        seat: Seat,
    },
    Rolled {
        seat: Seat,
        face: Face,
    },
    RollEntered {
        seat: Seat,
        face: Face,
    },
    /// With no category, the player may choose any.
    ChoiceOpened {
        seat: Seat,
        category: Option<Category>,
    },
    CardTaken {
        seat: Seat,
        slot: usize,
        card: CardId,
    },
    CardStolen {
        seat: Seat,
        slot: usize,
        card: CardId,
        from: Seat,
    },
    /// With no other seat, the trade was for a face-up card.
    CardsTraded {
        seat: Seat,
        give: CardId,
        take: CardId,
        with: Option<Seat>,
    },
    /// This seat may never take this card back.
    CardLost {
        seat: Seat,
        card: CardId,
    },
    CardsKept {
        seat: Seat,
    },
    StoryOpened {
        seat: Seat,
    },
    SolutionsSwapped {
        seat: Seat,
    },
    CardTicked {
        seat: Seat,
        card: CardId,
        used: bool,
    },
    PartTicked {
        seat: Seat,
        part: Part,
        used: bool,
    },
    TellingChosen {
        seat: Seat,
        telling: Telling,
    },
    PictureLaid {
        seat: Seat,
        picture: Picture,
    },
    PictureTakenBack {
        seat: Seat,
    },
    FeelingChosen {
        seat: Seat,
        feeling: Feeling,
    },
    StoryEnded {
        seat: Seat,
    },
    StorySkipped {
        seat: Seat,
    },
    GalleryOpened {
        best: Vec<Seat>,
    },
    VoteOpened,
    Voted {
        seat: Seat,
        best: Seat,
    },
    MoveUndone,
    /// Its board goes, and its cards go under their piles. No move before this can be undone.
    SeatRemoved {
        seat: Seat,
    },
    /// A latecomer's board, which comes last. No move before this can be undone.
    SeatAdded {
        seat: Seat,
    },
    /// A card that was left out of the deal goes under its pile.
    CardAdded {
        card: CardId,
        category: Category,
    },
}

impl Event {
    pub fn kind(&self) -> &'static str {
        self.into()
    }

    /// Whether an undo goes back to just before this event.
    pub(super) fn is_move(&self) -> bool {
        matches!(
            self,
            Self::CommonPicked { .. }
                | Self::CardTaken { .. }
                | Self::CardStolen { .. }
                | Self::CardsTraded { .. }
                | Self::CardsKept { .. }
                | Self::StoryEnded { .. }
                | Self::StorySkipped { .. }
        )
    }
}
