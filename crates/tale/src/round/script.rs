//! Writes a game's story. A move reads and stores only the last few episodes, however long the tale is.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use decks::GameKind;
use room::{Pack, Room, card_in};
use rules::Seat;
use rules::tale::{Game, News};
use story::{Change, Episode, Head, Opening, Spot, Stage, StoryId};

use super::Text;
use super::stretches::Stretches;
use crate::page::{Page, PageEvent, PageNews, Passage, Start};

#[derive(Debug)]
pub(super) struct Script {
    pub story: StoryId,
    /// Each as it was when its seat first told, or when the game ended.
    names: BTreeMap<Seat, String>,
    /// The offset of the page from which the story may have changed, if it may have.
    stale: Option<u32>,
    /// What is stored. After a restart neither is known, so the next change stores it all again.
    head: Option<Head>,
    episodes: Vec<Stored>,
    ending_spots: Vec<Spot>,
}

#[derive(Debug, PartialEq)]
struct Stored {
    /// `None` for a card that is not on the page.
    start: Option<Start>,
    digest: u64,
}

/// All that a story is made from.
pub(super) struct Told<'a> {
    pub number: u32,
    pub game: &'a Game,
    pub text: &'a Text,
    pub stretches: &'a Stretches,
    pub packs: &'a [Arc<Pack>],
    pub room: &'a Room,
}

impl Script {
    pub fn new(story: StoryId) -> Self {
        Self {
            story,
            names: BTreeMap::new(),
            stale: None,
            head: None,
            episodes: Vec::new(),
            ending_spots: Vec::new(),
        }
    }

    pub fn follow_news(&mut self, news: News, game: &Game, room: &Room) {
        match news {
            News::CardPlayed { seat, .. } | News::Interrupted { seat, .. } => {
                self.fix_name(seat, room);
            }
            News::Won { .. } | News::Told { .. } | News::Stopped => {
                players(game, room).for_each(|seat| self.fix_name(seat, room));
            }
            News::InterruptFell { .. }
            | News::CardTakenBack { .. }
            | News::Undone { .. }
            | News::Joined { .. } => {}
            _ => return,
        }
        self.touch(u32::MAX);
    }

    /// A stretch of this seat's voice begins.
    pub fn follow_voice(&mut self, seat: Seat, room: &Room) {
        self.fix_name(seat, room);
        self.touch(u32::MAX);
    }

    /// Before `page` takes this event.
    pub fn foresee_writing(&mut self, event: &PageEvent, page: &Page, room: &Room) {
        let PageEvent::News(news) = event else { return };
        let offset = match news {
            PageNews::Written { piece, .. } => {
                self.fix_name(piece.seat, room);
                page.end()
            }
            PageNews::Marked { mark } => mark.words.end,
            PageNews::Lifted => page.marks().last().map_or(0, |mark| mark.words.end),
            PageNews::Struck { keep } => page.offset_of(*keep),
        };
        self.touch(offset);
    }

    pub fn resume(&mut self) {
        self.stale = None;
    }

    pub fn change(&mut self, told: &Told<'_>) -> Option<Change> {
        let stale = self.stale.take()?;
        let episodes = self.new_episodes(stale, told);
        let is_new = self.head.is_none();
        if is_new && self.episodes.is_empty() {
            return None;
        }
        let head = Some(self.head(told)).filter(|head| Some(head) != self.head.as_ref());
        if head.is_some() {
            self.head.clone_from(&head);
        }
        (head.is_some() || episodes.is_some()).then(|| Change {
            story: self.story.clone(),
            opening: is_new.then_some(Opening {
                game: told.number,
                place: 0,
                child: None,
            }),
            head,
            episodes,
        })
    }

    fn new_episodes(&mut self, stale: u32, told: &Told<'_>) -> Option<(usize, Vec<Episode>)> {
        // The sentences of a passage that changes may go to the one before.
        let is_earlier = |stored: &Stored| stored.start.is_some_and(|start| start.offset < stale);
        let from = match told.stretches.is_recorded() {
            // Its pages are not all in the text, so all are laid out. Only those that changed are stored.
            true => 0,
            false => self.episodes.partition_point(is_earlier).saturating_sub(2),
        };
        let start = self.episodes.get(from).filter(|_| from > 0);
        let start = start.and_then(|stored| stored.start).unwrap_or_default();
        let captions = told.text.captions();
        let on_page = told.text.page().passages(start, captions.is_some());
        let unmarked = captions.into_iter().flat_map(|heard| &heard.unmarked);
        let mut passages: Vec<(Option<Start>, Passage)> = (on_page.into_iter())
            .map(|passage| (Some(passage.start), passage))
            .chain(unmarked.map(|laid| (None, Passage::wordless(laid.seat, Some(laid)))))
            .collect();
        if told.stretches.is_recorded() {
            self.ending_spots = (told.stretches).place(&mut passages, told.game.ending().is_some());
        }
        if from == 0 && passages.is_empty() && told.game.is_over() {
            passages.push((None, Passage::wordless(told.game.teller(), None)));
        }
        let stored = |(start, passage): &(Option<Start>, Passage)| Stored {
            start: *start,
            digest: BuildHasherDefault::<DefaultHasher>::default().hash_one(passage),
        };
        let (old, new) = (self.episodes.split_off(from), passages.iter().map(stored));
        self.episodes.extend(new);
        let new = &self.episodes[from..];
        let same = old
            .iter()
            .zip(new)
            .take_while(|(old, new)| old == new)
            .count();
        (old != new).then(|| {
            let changed = passages.into_iter().skip(same);
            let changed = changed.map(|(_, passage)| self.episode(passage, told));
            (from + same, changed.collect())
        })
    }

    fn episode(&self, passage: Passage, told: &Told<'_>) -> Episode {
        let (marks, name) = (passage.marks.iter(), |seat| self.name(seat, told.room));
        let interrupts = marks.clone().filter(|mark| mark.interrupt);
        Episode {
            pointed: Vec::new(),
            teller: name(passage.teller),
            interrupters: interrupts.map(|mark| name(mark.seat)).collect(),
            cards: (marks.filter_map(|mark| card_in(told.packs, mark.card))).collect(),
            spots: passage.spots,
            words: passage.text,
        }
    }

    fn head(
        &self,
        &Told {
            game,
            text,
            packs,
            room,
            ..
        }: &Told<'_>,
    ) -> Head {
        let ending = game.ending().and_then(|card| card_in(packs, card));
        Head {
            game: GameKind::Tale,
            lang: text.page().lang(),
            tellers: players(game, room)
                .map(|seat| self.name(seat, room))
                .collect(),
            stage: Stage::Told,
            finished: ending.is_some(),
            favourite: false,
            under_way: !game.is_over(),
            telling: story::Telling::Invention,
            model: None,
            ending,
            ending_spots: self.ending_spots.clone(),
        }
    }

    fn name(&self, seat: Seat, room: &Room) -> String {
        (self.names.get(&seat).cloned()).unwrap_or_else(|| room.name(seat))
    }

    fn fix_name(&mut self, seat: Seat, room: &Room) {
        self.names.entry(seat).or_insert_with(|| room.name(seat));
    }

    fn touch(&mut self, offset: u32) {
        self.stale = Some(self.stale.map_or(offset, |stale| stale.min(offset)));
    }
}

fn players(game: &Game, room: &Room) -> impl Iterator<Item = Seat> {
    let seats = room
        .seats
        .iter()
        .chain(&room.former)
        .map(|sitter| sitter.seat);
    seats.filter(|&seat| game.presence(seat).is_some())
}
