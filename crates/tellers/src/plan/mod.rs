//! Choosing the next sentence: towards the cards in hand, and then towards the ending.

mod aims;
mod options;
mod plots;
mod worth;

use language::sentences;
use rand::Rng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use referee::Reading;
use rules::CardId;
use rules::tale::{Hand, View};

use self::aims::Aims;
use self::options::Candidate;
use crate::Persona;
use crate::persona::Strength;
use crate::tale::{Cast, Tale, World};
use crate::wording::{Pen, finish};

/// No more than this many of the best candidates are tried.
const TRIES: usize = 12;

pub(crate) enum Plan {
    /// Words to type, with the space before them, and the card to play after.
    Say {
        words: String,
        card: Option<CardId>,
        whole: bool,
    },
    End(CardId),
    /// Nothing that it could say would help.
    Stuck,
}

/// Where the next sentence stands in its turn.
#[derive(Clone, Copy)]
pub(crate) struct Cue {
    pub with_people: bool,
    /// A person will go on from where this turn stops.
    pub before_a_person: bool,
    /// This sentence hands the tale to them.
    pub asks: bool,
    pub may_play: bool,
}

pub(crate) struct Planner<'a> {
    pub cue: Cue,
    pub view: &'a View,
    pub hand: &'a Hand,
    pub text: &'a str,
    pub persona: Persona,
    pub strength: Strength,
    pub rng: &'a mut ChaCha8Rng,
}

impl Planner<'_> {
    pub fn next(&mut self, tale: &mut Tale) -> Plan {
        let (world, fragment) = tale.follow(self.text);
        if let Some(fragment) = fragment {
            let words = finish(fragment, &mut self.pen(tale, Cast::new(&world, None)));
            return words.map_or(Plan::Stuck, |words| Plan::Say {
                words,
                card: None,
                whole: false,
            });
        }
        let aims = Aims::new(self, tale, &world);
        if self.hand.cards.is_empty() && world.moves.last() == Some(&"link") {
            return aims.ending_card.map_or(Plan::Stuck, Plan::End);
        }
        let mut candidates = options::candidates(tale, &world, &aims, self.rng);
        candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.score));
        let said = (candidates.into_iter().take(TRIES))
            .find_map(|candidate| self.word(tale, &world, candidate));
        match aims.ending_card {
            Some(card) if self.hand.cards.is_empty() => said.unwrap_or(Plan::End(card)),
            _ => said.unwrap_or(Plan::Stuck),
        }
    }

    fn pen<'p>(&'p mut self, tale: &Tale, cast: Cast<'p>) -> Pen<'p> {
        Pen {
            lang: tale.lang,
            cast,
            voice: self.persona.voice(),
            said: self.text,
            rng: self.rng,
            after_hero: false,
        }
    }

    /// The candidate as a sentence, if it reads back as what was meant and names its card.
    fn word(&mut self, tale: &Tale, world: &World, mut candidate: Candidate) -> Option<Plan> {
        let line = &tale.book.lines[candidate.line];
        if let Some(it) = &mut candidate.it
            && it.name.is_none()
            && line.template.uses("it", "name")
        {
            it.name = tale
                .free_names(world, it.feminine)
                .choose(self.rng)
                .map(str::to_owned);
        }
        let mut it = candidate.it.clone();
        if let Some(it) = it
            .as_mut()
            .filter(|_| tale.book.moves[line.kind].name == "christen")
        {
            // It is being given its name, so it is not yet called by it.
            it.role = "unnamed";
        }
        let is_grave = tale.book.moves[line.kind].name == "mourn";
        let with_aside =
            !is_grave && !world.moves.is_empty() && !self.hand.cards.is_empty() && !self.cue.asks;
        let cast = Cast::new(world, it.as_ref());
        let sentence = self.pen(tale, cast).sentence(&line.template, with_aside)?;
        let (read_line, read_it) = tale.recognise(world, &sentence)?;
        let same_subject = match (&read_it, &candidate.it) {
            (Some(read), Some(meant)) => read.noun.same(&meant.noun),
            (read, meant) => read.is_none() && meant.is_none(),
        };
        let cut = sentences(&sentence, tale.lang);
        if read_line != candidate.line || !same_subject || cut.ranges.len() != 1 || !cut.finished {
            return None;
        }
        if let Some(card) = candidate
            .card
            .filter(|&card| tale.noun(card).is_some_and(|noun| !noun.is("own")))
        {
            let opinion = Reading::new(&sentence, tale.lang).judge(tale.element(card)?);
            opinion.mentioned.then_some(())?;
        }
        let gap = if self.text.is_empty() || self.text.ends_with([' ', '\n']) {
            ""
        } else {
            " "
        };
        Some(Plan::Say {
            words: format!("{gap}{sentence}"),
            card: candidate.card,
            whole: true,
        })
    }

    fn strays(&mut self) -> bool {
        self.rng.random_bool(self.strength.habits().strays)
    }
}
