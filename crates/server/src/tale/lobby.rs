//! How the next game of Le Conte will be played.

use std::sync::Arc;

use decks::{Deck, GameKind, Kind};
use language::{Bilingual, fold};
use rules::tale::{FirstTeller, Settings};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::cards::family;
use super::{TaleEvent, TaleTable};
use crate::app::App;
use crate::packs::Pack;
use crate::problem::{Problem, require};
use crate::shelf::{OwnDeck, chosen_packs};
use crate::text::Field;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub(crate) struct TaleSetup {
    pub settings: Settings,
    pub first_teller: FirstTeller,
    /// The names of the built-in decks in play.
    pub decks: Vec<String>,
    /// Decks from a shelf, which are shuffled in with them.
    #[serde(default)]
    pub own: Vec<OwnDeck>,
    pub blanks: Vec<Blank>,
    #[serde(default)]
    pub medium: Medium,
    /// Whether a beginner's card glows when the teller types its element.
    #[serde(default)]
    pub glow: bool,
    /// Whether microphones may be opened in a spoken game.
    #[serde(default)]
    pub listening: bool,
}

/// How the tale is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Medium {
    #[default]
    Spoken,
    Typed,
}

/// A blank that a player wrote (T5). They choose its family too.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub(crate) struct Blank {
    pub kind: Kind,
    pub label: String,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Preset {
    Family,
    Classic,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct TaleSetupView {
    #[serde(flatten)]
    setup: TaleSetup,
    /// `None` once the host has changed a clock.
    preset: Option<Preset>,
    /// How many the decks hold, written or not.
    story_blanks: usize,
    ending_blanks: usize,
}

impl Default for TaleSetup {
    fn default() -> Self {
        Self {
            settings: Settings::family(),
            first_teller: FirstTeller::Alphabet,
            decks: vec!["tale".into()],
            own: Vec::new(),
            blanks: Vec::new(),
            medium: Medium::Spoken,
            glow: false,
            listening: false,
        }
    }
}

impl Preset {
    /// A preset sets the clocks, and leaves the variants as they are.
    pub(super) fn over(self, settings: Settings) -> Settings {
        let Settings {
            silence_clock,
            durations,
            ..
        } = match self {
            Self::Family => Settings::family(),
            Self::Classic => Settings::classic(),
        };
        Settings {
            silence_clock,
            durations,
            ..settings
        }
    }
}

impl TaleSetup {
    fn choose_decks(&mut self, names: Vec<String>) -> Result<(), Problem> {
        self.decks.clear();
        for name in names {
            require(
                decks::built_in(&name).is_some_and(|deck| deck.game == GameKind::Tale),
                Problem::NoSuchDeck,
            )?;
            if !self.decks.contains(&name) {
                self.decks.push(name);
            }
        }
        Ok(())
    }

    pub(super) fn write_blank(
        &mut self,
        Blank { kind, label }: Blank,
        own: &[Arc<Pack>],
    ) -> Result<(), Problem> {
        let ending = kind == Kind::Ending;
        require(
            ending || family(kind).is_some(),
            Problem::malformed("Le Conte has no card of this kind"),
        )?;
        let label = if ending { Field::Ending } else { Field::Label }.read(&label)?;
        require(
            self.blanks
                .iter()
                .all(|blank| fold(&blank.label) != fold(&label)),
            Problem::BlankTwice,
        )?;
        let (written, max) = (
            self.blanks
                .iter()
                .filter(|blank| (blank.kind == Kind::Ending) == ending),
            self.blanks_held(ending, own),
        );
        require(written.count() < max, Problem::NoBlankLeft { max })?;
        self.blanks.push(Blank { kind, label });
        Ok(())
    }

    pub(super) fn written_deck(&self) -> Deck {
        let card = |blank: &Blank| decks::Card {
            kind: blank.kind,
            label: Bilingual::same(blank.label.clone()),
            interrupt: false,
            blank: false,
            picture: None,
            words: Bilingual::default(),
        };
        Deck {
            game: GameKind::Tale,
            cards: self.blanks.iter().map(card).collect(),
        }
    }

    fn blanks_held(&self, endings: bool, own: &[Arc<Pack>]) -> usize {
        let cards = self
            .decks
            .iter()
            .filter_map(|name| decks::built_in(name))
            .chain(own.iter().map(|pack| &pack.deck))
            .flat_map(|deck| &deck.cards);
        cards
            .filter(|card| card.blank && (card.kind == Kind::Ending) == endings)
            .count()
    }
}

impl TaleTable {
    pub(super) async fn choose_decks(
        &self,
        app: &App,
        names: Vec<String>,
        own: Vec<OwnDeck>,
    ) -> Result<TaleEvent, Problem> {
        let mut setup = TaleSetup {
            own,
            ..self.setup.clone()
        };
        setup.choose_decks(names)?;
        let packs = chosen_packs(app, GameKind::Tale, &mut setup.own).await?;
        let packs = packs.iter().map(|pack| pack.id.clone()).collect();
        Ok(TaleEvent::DecksChosen { setup, packs })
    }

    pub fn setup_view(&self) -> TaleSetupView {
        let setup = &self.setup;
        TaleSetupView {
            preset: [Preset::Family, Preset::Classic]
                .into_iter()
                .find(|preset| preset.over(setup.settings) == setup.settings),
            story_blanks: setup.blanks_held(false, &self.own),
            ending_blanks: setup.blanks_held(true, &self.own),
            setup: setup.clone(),
        }
    }
}
