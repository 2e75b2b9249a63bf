//! One story of the last game, and what of it is stored.

use builder_rules::{Board, Phase, Progress};
use decks::{Card, GameKind};
use language::{Bilingual, Lang};
use room::{Room, card_in};
use rules::{Seat, Telling};
use story::{Change, Episode, Head, Opening, Spot, Stage, Story, StoryId};

use crate::round::Round;
use crate::splice::Splice;

/// Who tells a model, whoever's board it is told from.
const ADULT: Bilingual<&str> = Bilingual {
    fr: "L’adulte",
    en: "The adult",
};

#[derive(Debug)]
pub(super) struct OpenStory {
    seat: Seat,
    lang: Lang,
    /// Fixed at its first word, or when it or its game ends.
    teller: Option<String>,
    pub text: String,
    pointed: Vec<Card>,
    /// Whether its last episode is, which has its text and what was pointed to.
    is_text_stored: bool,
    stored: Option<(Head, Vec<Laid>)>,
}

/// A card, with where its voice is.
type Laid = (Vec<Card>, Vec<Spot>);

impl OpenStory {
    pub fn new(seat: Seat, lang: Lang) -> Self {
        Self {
            seat,
            lang,
            teller: None,
            text: String::new(),
            pointed: Vec::new(),
            is_text_stored: false,
            stored: None,
        }
    }

    pub fn teller(&self, room: &Room) -> String {
        (self.teller.clone()).unwrap_or_else(|| room.name(self.seat))
    }

    /// A log that is being read again has no splices.
    pub fn write(&mut self, splice: Option<&Splice>, room: &Room) {
        self.teller = Some(self.teller(room));
        splice.inspect(|splice| splice.apply(&mut self.text));
        self.is_text_stored = false;
    }

    pub fn follow(&mut self, round: &Round, room: &Room) {
        let is_told = (round.board(self.seat)).is_some_and(|board| board.story == Progress::Told);
        if self.teller.is_none() && (is_told || round.game.is_over()) {
            self.teller = Some(room.name(self.seat));
        }
    }

    pub fn resume(&mut self, text: String, story: Story) {
        (self.text, self.is_text_stored) = (text, true);
        self.pointed = story.pointed().cloned().collect();
        if story.head.telling != Telling::Model {
            let teller = story.head.tellers.first().cloned();
            self.teller = teller.filter(|_| self.teller.is_some());
        }
        let laid = story
            .episodes
            .into_iter()
            .filter(|one| !one.cards.is_empty());
        self.stored = Some((story.head, laid.map(|one| (one.cards, one.spots)).collect()));
    }

    /// With no `board`, its game was abandoned: it keeps what it had, and may still get words.
    pub fn change(
        &mut self,
        id: &StoryId,
        opening: impl FnOnce() -> Opening,
        board: Option<(&Round, &Board)>,
        room: &Room,
    ) -> Option<Change> {
        let (mut head, cards) = match board {
            Some((round, board)) => self.as_on(round, board, room),
            None => self.stored.clone()?,
        };
        head.under_way &= board.is_some();
        if let Some((round, board)) = board {
            let before = std::mem::replace(&mut self.pointed, round.line(board));
            self.is_text_stored &= before == self.pointed;
        }
        if !(self.text.trim().is_empty() && self.pointed.is_empty()) {
            head.stage = Stage::Told;
        }
        let before = self.stored.replace((head.clone(), cards.clone()));
        let from = match &before {
            Some((old, old_cards)) if old.tellers == head.tellers => {
                let same = old_cards
                    .iter()
                    .zip(&cards)
                    .take_while(|(old, new)| old == new);
                (*old_cards != cards || !self.is_text_stored).then_some(same.count())
            }
            _ => Some(0),
        };
        self.is_text_stored = true;
        let episode = |(cards, spots), words| Episode {
            teller: head.tellers.concat(),
            cards,
            interrupters: Vec::new(),
            spots,
            pointed: Vec::new(),
            words,
        };
        let episodes = from.map(|from| {
            let cards = cards.into_iter().skip(from);
            let cards = cards.map(|laid| episode(laid, String::new()));
            let last = Episode {
                pointed: self.pointed.clone(),
                ..episode(Laid::default(), self.text.clone())
            };
            (from, cards.chain([last]).collect())
        });
        let is_new = before.is_none();
        let head = Some(head).filter(|head| before.is_none_or(|(old, _)| old != *head));
        (head.is_some() || episodes.is_some()).then(|| Change {
            story: id.clone(),
            opening: is_new.then(opening),
            head,
            episodes,
        })
    }

    fn as_on(&self, round: &Round, board: &Board, room: &Room) -> (Head, Vec<Laid>) {
        let finished = board.story == Progress::Told;
        let head = Head {
            game: GameKind::Builder,
            lang: self.lang,
            tellers: vec![match board.telling {
                Telling::Model => (*ADULT.get(self.lang)).into(),
                _ => self.teller(room),
            }],
            ending: round.feeling(board),
            ending_spots: Vec::new(),
            stage: match (finished, round.game.is_over()) {
                (true, _) => Stage::Told,
                (false, true) => Stage::PassedOver,
                (false, false) => Stage::Untold,
            },
            finished,
            favourite: matches!(round.game.phase(), Phase::Gallery { best } if best.contains(&self.seat)),
            under_way: *round.game.phase() == Phase::Tell { seat: self.seat },
            telling: board.telling,
            model: round.model.clone(),
        };
        (head, laid(round, board))
    }
}

/// What is said of a part with no card goes on the page of the card before it, or else of the first.
fn laid(round: &Round, board: &Board) -> Vec<Laid> {
    let (mut pages, mut early) = (Vec::<Laid>::new(), Vec::new());
    for (part, card) in board.parts() {
        match card.and_then(|id| Some((card_in(&round.packs, id)?, Spot::of_card(id)))) {
            Some((card, spot)) => {
                let spots = [spot].into_iter().chain(early.drain(..));
                pages.push((vec![card], spots.collect()));
            }
            None if board.is_full() => {
                let spots = pages.last_mut().map_or(&mut early, |(_, spots)| spots);
                spots.push(Spot::of_part(part));
            }
            None => {}
        }
    }
    pages
}
