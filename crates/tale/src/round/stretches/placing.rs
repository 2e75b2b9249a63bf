//! Which page each stretch is heard on. A page never has another voice than its teller's.

use std::collections::{HashMap, VecDeque};

use rules::CardId;
use story::Spot;

use super::{Stretch, Stretches};
use crate::page::{Passage, Start};

/// A passage, and where it starts if it is on the page.
pub(crate) type Leaf = (Option<Start>, Passage);

struct Placing<'a> {
    leaves: &'a mut [Leaf],
    /// Those before this one lie behind in the telling.
    reached: usize,
    /// For turns that left no card and no word, each with the leaf that it goes before.
    added: Vec<(usize, Passage)>,
}

impl Stretches {
    /// Gives their spots to all of a tale's `leaves`. Returns those of its ending, if it `has_one`.
    ///
    /// A card has what led to it, so an interrupt has the teller who was cut short. What follows a
    /// teller's last card stays beside it, as their words do.
    pub fn place(&self, leaves: &mut Vec<Leaf>, has_ending: bool) -> Vec<Spot> {
        let concluding = if has_ending {
            self.concluding(leaves)
        } else {
            0
        };
        let (told, ending) = self.all.split_at(self.all.len() - concluding);
        let mut homes = HashMap::<CardId, VecDeque<usize>>::new();
        for (at, (_, passage)) in leaves.iter().enumerate() {
            (passage.marks.iter())
                .for_each(|mark| homes.entry(mark.card).or_default().push_back(at));
        }
        let mut placing = Placing {
            leaves,
            reached: 0,
            added: Vec::new(),
        };
        for run in told.split_inclusive(|stretch| stretch.card.is_some()) {
            let card = run.last().and_then(|last| last.card);
            placing.take_run(run, card.and_then(|card| homes.get_mut(&card)?.pop_front()));
        }
        for (before, passage) in placing.added.into_iter().rev() {
            leaves.insert(before, (None, passage));
        }
        kept(ending).map(Stretch::spot).collect()
    }

    /// How many of the last stretches are the ending's. If they have words on a page of their own,
    /// only the reading of the ending is.
    fn concluding(&self, leaves: &[Leaf]) -> usize {
        let seat = self.all.last().map(|last| last.seat);
        let has_own_page = (leaves.last())
            .is_some_and(|(_, last)| last.marks.is_empty() && Some(last.teller) == seat);
        let is_its = |stretch: &&Stretch| {
            Some(stretch.seat) == seat
                && stretch.card.is_none()
                && (stretch.concludes || !has_own_page)
        };
        self.all.iter().rev().take_while(is_its).count()
    }
}

impl Placing<'_> {
    /// The stretches up to a card, which is on the leaf `home`, or up to the end of the tale.
    fn take_run(&mut self, run: &[Stretch], home: Option<usize>) {
        let Some((home, last)) = home.zip(run.last()) else {
            return kept(run).for_each(|stretch| self.take_cardless(stretch, self.leaves.len()));
        };
        let (_, passage) = &mut self.leaves[home];
        // With no words to go by, it was put down to whoever played the card.
        if last.kept && passage.text.is_empty() && passage.marks.iter().all(|mark| mark.interrupt) {
            passage.teller = last.seat;
        }
        let others = run
            .iter()
            .rposition(|stretch| stretch.seat != passage.teller);
        let (earlier, own) = run.split_at(others.map_or(0, |at| at + 1));
        passage.spots.extend(kept(own).map(Stretch::spot));
        kept(earlier).for_each(|stretch| self.take_cardless(stretch, home));
        self.reached = self.reached.max(home + 1);
    }

    /// It joins its teller's page, if one is at hand before the leaf `limit`.
    fn take_cardless(&mut self, stretch: &Stretch, limit: usize) {
        let from = match self.added.last_mut() {
            Some((before, last)) if *before == self.reached => {
                if last.teller == stretch.seat {
                    return last.spots.push(stretch.spot());
                }
                self.reached
            }
            _ => self.reached.saturating_sub(1),
        };
        if let Some(at) = (from..limit).find(|&at| self.leaves[at].1.teller == stretch.seat) {
            self.leaves[at].1.spots.push(stretch.spot());
            self.reached = at + 1;
        } else {
            let mut passage = Passage::wordless(stretch.seat, None);
            passage.spots.push(stretch.spot());
            self.added.push((self.reached, passage));
        }
    }
}

fn kept(stretches: &[Stretch]) -> impl Iterator<Item = &Stretch> {
    stretches.iter().filter(|stretch| stretch.kept)
}
