//! How the next game of Le Conte will be played.

use std::sync::Arc;

use decks::{Deck, GameKind, Kind};
use language::{Bilingual, fold};
use rules::tale::{self, Deal, FirstTeller, Player, Settings};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;
use crate::cards::{family, rule_cards};
use crate::goal::Goal;
use platform::Weight;
use room::{Context, OwnDeck, Pack, PackError, Packs, Room, Sitter, chosen_packs};
use rules::Seat;
use story::{BadInput, Field, PackId, require};

#[derive(Debug, Default)]
pub(crate) struct Lobby {
    pub setup: TaleSetup,
    /// The packs of `setup.own`.
    pub own: Vec<Arc<Pack>>,
    /// Who held the most cards when the last game ended.
    pub slowest: Option<Seat>,
    pub goal: Option<Goal>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct TaleSetup {
    pub settings: Settings,
    pub first_teller: FirstTeller,
    /// The names of the built-in decks in play.
    pub decks: Vec<String>,
    /// Decks from a shelf, which are shuffled in with them.
    pub own: Vec<OwnDeck>,
    pub blanks: Vec<Blank>,
    pub medium: Medium,
    /// Whether a beginner's card glows when the teller types its element.
    pub glow: bool,
    /// Whether microphones may be opened in a spoken game.
    pub listening: bool,
    /// Whether they may keep the voices too.
    #[serde(default)]
    pub recording: bool,
    /// Those who have taken their voice out.
    #[serde(default)]
    pub unrecorded: Vec<Seat>,
}

/// How the tale is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Medium {
    Spoken,
    Typed,
}

/// A blank that a player wrote (T5). They choose its family too.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Blank {
    pub kind: Kind,
    pub label: String,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    Family,
    Classic,
}

#[derive(Debug, Serialize, TS)]
pub struct TaleSetupView {
    #[serde(flatten)]
    setup: TaleSetup,
    /// `None` once the host has changed a clock.
    preset: Option<Preset>,
    /// How many the decks hold, written or not.
    story_blanks: usize,
    ending_blanks: usize,
    /// Who starts instead of `first_teller` if they are dealt a hand, for having been the slowest (T28).
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    slowest: Option<Seat>,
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
            recording: false,
            unrecorded: Vec::new(),
        }
    }
}

impl Preset {
    /// A preset sets the clocks and how disputes are settled, and leaves the variants as they are.
    pub(crate) fn over(self, settings: Settings) -> Settings {
        let Settings {
            silence_clock,
            show_of_hands,
            hidden_clocks,
            durations,
            ..
        } = match self {
            Self::Family => Settings::family(),
            Self::Classic => Settings::classic(),
        };
        Settings {
            silence_clock,
            show_of_hands,
            hidden_clocks,
            durations,
            ..settings
        }
    }
}

impl TaleSetup {
    fn choose_decks(&mut self, names: Vec<String>) -> Result<(), Error> {
        self.decks.clear();
        for name in names {
            require(
                decks::built_in(&name).is_some_and(|deck| deck.game == GameKind::Tale),
                PackError::NoSuchDeck,
            )?;
            if !self.decks.contains(&name) {
                self.decks.push(name);
            }
        }
        Ok(())
    }

    pub(crate) fn write_blank(
        &mut self,
        Blank { kind, label }: Blank,
        own: &[Arc<Pack>],
    ) -> Result<(), Error> {
        let ending = kind == Kind::Ending;
        require(
            ending || family(kind).is_some(),
            BadInput::malformed("Le Conte has no card of this kind"),
        )?;
        let label = if ending { Field::Ending } else { Field::Label }.read(&label)?;
        require(
            self.blanks
                .iter()
                .all(|blank| fold(&blank.label) != fold(&label)),
            Error::BlankTwice,
        )?;
        let (written, max) = (
            self.blanks
                .iter()
                .filter(|blank| (blank.kind == Kind::Ending) == ending),
            self.blanks_held(ending, own),
        );
        require(written.count() < max, Error::NoBlankLeft { max })?;
        self.blanks.push(Blank { kind, label });
        Ok(())
    }

    fn written_deck(&self) -> Deck {
        let card = |blank: &Blank| decks::Card {
            kind: blank.kind,
            label: Bilingual::same(blank.label.clone()),
            interrupt: false,
            blank: false,
            nameable: false,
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

impl Lobby {
    pub(crate) async fn choose_decks(
        &self,
        packs: &Packs,
        names: Vec<String>,
        own: Vec<OwnDeck>,
    ) -> Result<(TaleSetup, Vec<PackId>), Error> {
        let mut setup = TaleSetup {
            own,
            ..self.setup.clone()
        };
        setup.choose_decks(names)?;
        let packs = chosen_packs(packs, GameKind::Tale, &mut setup.own).await?;
        Ok((setup, room::pack_ids(&packs)))
    }

    /// Whether microphones may be open.
    pub fn listens(&self) -> bool {
        self.setup.listening && self.setup.medium == Medium::Spoken
    }

    /// Whether a microphone may keep this seat's voice.
    pub fn records(&self, seat: Seat) -> bool {
        self.listens() && self.setup.recording && !self.setup.unrecorded.contains(&seat)
    }

    /// The next game, and the packs that it is dealt from.
    pub async fn deal(
        &self,
        context: Context<'_>,
        is_dealt: impl Fn(Seat) -> bool,
    ) -> Result<(Deal, Vec<PackId>), Error> {
        let Context {
            room,
            services,
            dice,
            ..
        } = context;
        let mut packs = Vec::new();
        for name in &self.setup.decks {
            packs.push(services.packs.built_in(name).await?);
        }
        packs.extend(self.own.iter().cloned());
        if !self.setup.blanks.is_empty() {
            packs.push(
                services
                    .packs
                    .freeze_written(self.setup.written_deck())
                    .await?,
            );
        }
        let typed = self.setup.medium == Medium::Typed;
        if typed || self.listens() {
            // The first time, this takes tens of milliseconds, which other tables must not wait for.
            let (packs, lang) = (packs.clone(), room.lang);
            let compile = async move || packs.iter().for_each(|pack| _ = pack.elements(lang));
            let _ = services.platform.aside(Weight::Light, compile).await;
        }
        let first_teller = match self.setup.first_teller {
            FirstTeller::Named { seat } if room.sitter(seat).is_err() || !is_dealt(seat) => {
                FirstTeller::Alphabet
            }
            chosen => chosen,
        };
        let dealt = room.seats.iter().filter(|sitter| is_dealt(sitter.seat));
        let mut setup = tale::Setup {
            players: dealt.map(player).collect(),
            first_teller,
            settings: self.setup.settings,
            hears_teller: typed,
        };
        setup.follow_last_game(self.slowest);
        let cards = rule_cards(packs.iter().map(|pack| &pack.deck), room.lang);
        Ok((tale::deal(&setup, &cards, dice)?, room::pack_ids(&packs)))
    }

    pub fn view(&self) -> TaleSetupView {
        let setup = &self.setup;
        TaleSetupView {
            preset: [Preset::Family, Preset::Classic]
                .into_iter()
                .find(|preset| preset.over(setup.settings) == setup.settings),
            story_blanks: setup.blanks_held(false, &self.own),
            ending_blanks: setup.blanks_held(true, &self.own),
            slowest: self.slowest.filter(|_| setup.settings.slowest_starts),
            setup: setup.clone(),
        }
    }
}

pub(crate) fn player(sitter: &Sitter) -> Player {
    Player {
        seat: sitter.seat,
        gentle: sitter.gentle,
        beginner: sitter.beginner,
        computer: sitter.computer.is_some(),
        young: sitter.young.map(|young| young.cards),
    }
}

pub(crate) fn is_seated(room: &Room, first_teller: FirstTeller) -> bool {
    match first_teller {
        FirstTeller::Named { seat } => room.sitter(seat).is_ok(),
        FirstTeller::Alphabet => true,
    }
}
