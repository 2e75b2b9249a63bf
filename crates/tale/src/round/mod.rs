//! One game, running or over.

mod captions;
mod epilogue;
mod goal;
mod hearing;
mod keys;
mod script;
mod stretches;
mod typed;
mod view;

use std::sync::Arc;

use language::Lang;
use platform::Dice;
use room::{Pack, Room};
use rules::tale::{self, Deal, Game, Input, News};
use rules::{CardId, Millis, Seat};
use story::{Change, StoryId};

pub use captions::Lifted;
pub use hearing::{Floor, Hearing};
pub(crate) use keys::take_signal;
pub(crate) use typed::glow;
pub use view::TalePlay;

use self::captions::Captions;
use self::script::Script;
use self::stretches::Stretches;
use crate::Error;
use crate::cards::rule_cards;
use crate::event::{Epilogue, Events, one_move};
use crate::goal::Attempt;
use crate::lobby::Medium;
use crate::page::{Page, PageEvent};

#[derive(Debug)]
pub(crate) struct Round {
    /// 1 for the table's first game.
    pub number: u32,
    /// The room's may be changed for the next game while this one is still on the table.
    pub lang: Lang,
    pub packs: Vec<Arc<Pack>>,
    pub game: Game,
    /// What computer tellers are not to say again.
    pub heard: Vec<tellers::Pattern>,
    text: Text,
    pub attempt: Option<Attempt>,
    script: Script,
    /// Oldest first.
    epilogues: Vec<Epilogue>,
    stretches: Stretches,
    /// Who has just reacted, and when.
    reacted: Vec<(Seat, Millis)>,
}

#[derive(Debug)]
enum Text {
    Typed(Page),
    Spoken(Captions),
}

impl Text {
    fn page(&self) -> &Page {
        match self {
            Self::Typed(page) | Self::Spoken(Captions { page, .. }) => page,
        }
    }

    fn captions(&self) -> Option<&Captions> {
        match self {
            Self::Typed(_) => None,
            Self::Spoken(captions) => Some(captions),
        }
    }
}

impl Round {
    pub fn new(
        (number, story): (u32, StoryId),
        (lang, medium): (Lang, Medium),
        packs: &[Arc<Pack>],
        deal: Deal,
        now: Millis,
    ) -> Self {
        let cards = rule_cards(packs.iter().map(|pack| &pack.deck), lang);
        Self {
            number,
            lang,
            packs: packs.to_vec(),
            game: Game::new(cards, deal, now),
            heard: Vec::new(),
            text: match medium {
                Medium::Typed => Text::Typed(Page::new(lang)),
                Medium::Spoken => Text::Spoken(Captions::new(lang)),
            },
            attempt: None,
            script: Script::new(story),
            epilogues: Vec::new(),
            stretches: Stretches::default(),
            reacted: Vec::new(),
        }
    }

    pub fn input(&self, input: Input, dice: &mut Dice) -> Result<Events, Error> {
        let moves = self.game.decide(input, dice)?;
        Ok(one_move(self.writing_for(&moves), moves))
    }

    pub fn apply_move(&mut self, event: &tale::Event, room: &Room, now: Millis) {
        let last_teller = self.game.teller();
        self.game.apply(event, now);
        let tale::Event::News(news) = *event else {
            return;
        };
        self.script.follow_news(news, &self.game, room);
        match (&mut self.text, news) {
            (Text::Spoken(captions), _) => captions.follow(news, self.game.played().len()),
            (
                Text::Typed(page),
                News::TurnBegan { .. } | News::Interrupted { .. } | News::InterruptFell { .. },
            ) => page.change_floor(),
            (Text::Typed(page), News::Undone { teller, .. }) if teller != last_teller => {
                page.change_floor()
            }
            _ => {}
        }
        self.follow_goal(Some(news));
    }

    pub fn apply_writing(&mut self, event: &PageEvent, room: &Room) {
        self.script.foresee_writing(event, self.text.page(), room);
        match &mut self.text {
            Text::Typed(page) => page.apply(event),
            Text::Spoken(captions) => captions.apply(event),
        }
        self.follow_goal(None);
    }

    /// After any event. `keeps` says whose voice may be kept. Gives the story, if it is a recorded one.
    pub fn follow_voices(&mut self, room: &Room, keeps: impl Fn(Seat) -> bool) -> Option<&StoryId> {
        if self.stretches.follow(&self.game, keeps) {
            self.script.follow_voice(self.game.teller(), room);
        }
        self.stretches.is_recorded().then_some(&self.script.story)
    }

    pub fn resume(&mut self, now: Millis) {
        self.game.restart_clocks(now);
        self.script.resume();
    }

    pub fn story_change(&mut self, room: &Room) -> Option<Change> {
        let told = script::Told {
            number: self.number,
            game: &self.game,
            text: &self.text,
            stretches: &self.stretches,
            packs: &self.packs,
            room,
        };
        self.script.change(&told)
    }

    /// `None` in a spoken game.
    pub fn typed_page(&self) -> Option<&Page> {
        self.text.captions().is_none().then(|| self.text.page())
    }

    /// The typed page, or the captions once there are any.
    pub fn shown_page(&self) -> Option<&Page> {
        let is_shown = self.text.captions().is_none_or(Captions::has_begun);
        is_shown.then(|| self.text.page())
    }

    /// A story card, as the referee knows it.
    fn element(&self, card: CardId) -> Option<&referee::Element> {
        let mut elements = self.packs.iter().flat_map(|pack| pack.elements(self.lang));
        elements.nth(usize::from(card.0))?.as_ref()
    }
}
