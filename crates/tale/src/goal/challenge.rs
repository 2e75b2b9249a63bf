//! The path: six challenges that teach the game, then six that stretch it.

use serde::{Deserialize, Serialize};
use tellers::Strength::{self, Gentle, Lively, Sharp};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "SoloChallenge")]
pub enum Challenge {
    FirstCard,
    ThreeCards,
    Pass,
    Mention,
    Family,
    FirstWin,
    FiveFamilies,
    LongSentences,
    OneBreath,
    OtherWords,
    ThreeInterrupts,
    Masters,
}

pub(crate) struct Terms {
    pub company: &'static [Strength],
    pub hand: Hand,
    pub aim: Aim,
    /// How many times the aim is to be reached.
    pub need: usize,
}

/// The person's story cards.
#[derive(Clone, Copy)]
pub(crate) enum Hand {
    AsDealt,
    /// So many, of those that a child can name.
    Plain(usize),
    /// One of each family.
    Families,
    /// An interrupt card of each family.
    Interrupts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Card,
    /// A card of a family that has not been played yet.
    NewFamily,
    /// A card in a sentence of so many words.
    LongSentence(usize),
    /// A card that is meant, without its own word.
    OtherWords,
    Pass,
    Mention,
    FamilyInterrupt,
    AnyInterrupt,
    Win,
    /// Without ever losing the floor.
    WinAtOnce,
}

impl Challenge {
    #[rustfmt::skip]
    pub(super) fn terms(self) -> Terms {
        let terms = |company: &'static [Strength], hand, aim, need| Terms { company, hand, aim, need };
        match self {
            Self::FirstCard       => terms(&[Gentle],              Hand::Plain(3),   Aim::Card,             1),
            Self::ThreeCards      => terms(&[Gentle],              Hand::Plain(5),   Aim::Card,             3),
            Self::Pass            => terms(&[Gentle],              Hand::Plain(4),   Aim::Pass,             1),
            Self::Mention         => terms(&[Gentle, Gentle],      Hand::Plain(8),   Aim::Mention,          1),
            Self::Family          => terms(&[Gentle],              Hand::Interrupts, Aim::FamilyInterrupt,  1),
            Self::FirstWin        => terms(&[Gentle],              Hand::Plain(3),   Aim::Win,              1),
            Self::FiveFamilies    => terms(&[Lively],              Hand::Families,   Aim::NewFamily,        5),
            Self::LongSentences   => terms(&[Lively, Lively],      Hand::Plain(6),   Aim::LongSentence(15), 3),
            Self::OneBreath       => terms(&[Sharp, Sharp],        Hand::Plain(5),   Aim::WinAtOnce,        1),
            Self::OtherWords      => terms(&[Lively],              Hand::Plain(8),   Aim::OtherWords,       3),
            Self::ThreeInterrupts => terms(&[Lively, Lively],      Hand::AsDealt,    Aim::AnyInterrupt,     3),
            Self::Masters         => terms(&[Sharp, Sharp, Sharp], Hand::AsDealt,    Aim::Win,              1),
        }
    }
}
