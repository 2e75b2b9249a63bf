//! A teller's own turn.

use rand::seq::IndexedRandom;
use rules::tale::{Action, Phase, Presence};
use rules::{CardId, Millis, Seat};

use super::{Move, Sight, Teller};
use crate::Tale;
use crate::plan::{Cue, Plan, Planner};

/// Letters go out a few at a time, which reads as typing and spares the network.
const BURST: usize = 3;
/// Between sentences: the others' chance to cut in.
const BREATH: u64 = 1100;
/// Between two bursts, on average.
const TICK: u64 = 170;
/// The hero is in a fix here, so a teller who has set one of these scenes asks at once.
const FIXES: [&str; 8] = [
    "face", "wronged", "meet", "bar", "ambush", "caught", "fight", "trial",
];

/// A sentence on its way to the page.
pub(super) struct Draft {
    pub words: String,
    pub typed: usize,
    pub card: Option<CardId>,
    /// How long typing it may take. From its first letter on, when it is to be finished.
    due: Millis,
    /// Until when a language model may still reword it.
    pub open_until: Option<Millis>,
    pub briefed: bool,
}

impl Draft {
    pub fn has_begun(&self) -> bool {
        self.typed > 0
    }
}

/// All together, the first on its left who has a card to play (T35).
fn next_with_cards(Sight { view, hand, .. }: Sight) -> Option<Seat> {
    view.together.as_ref()?;
    let round = view
        .players
        .iter()
        .cycle()
        .skip_while(|player| player.seat != hand.seat);
    (round.take(view.players.len()).skip(1))
        .find(|player| player.cards > 0 && player.presence == Presence::Present)
        .map(|player| player.seat)
}

impl Teller {
    pub(super) fn tell(&mut self, tale: &mut Tale, sight: Sight, now: Millis) -> Option<Move> {
        if !matches!(sight.view.phase, Phase::Telling | Phase::Interrupt { .. }) {
            return None;
        }
        let on_the_page = |draft: &Draft| {
            sight
                .text
                .trim_end()
                .ends_with(draft.words[..draft.typed].trim())
        };
        let Some(mut draft) = self.draft.take().filter(on_the_page) else {
            return self.plan(tale, sight, now);
        };
        if draft.open_until.is_some_and(|until| now < until) {
            // A language model's time is not the turn's.
            self.share.ends = self.share.ends + self.scaled(super::GLANCE);
            self.draft = Some(draft);
            return None;
        }
        if draft.typed < draft.words.len() {
            if !draft.has_begun() {
                draft.due = now + draft.due;
            }
            let rest = &draft.words[draft.typed..];
            let ticks = draft.due.0.saturating_sub(now.0) / self.scaled(TICK).0;
            let burst = rest
                .len()
                .div_ceil(usize::try_from(ticks).unwrap_or(usize::MAX).max(1));
            let letters: String = rest.chars().take(burst.clamp(BURST, 5 * BURST)).collect();
            let lingers = if burst < BURST && letters.contains([',', ':', ';']) {
                250
            } else {
                0
            };
            self.pause(now, 145 + lingers);
            draft.typed += letters.len();
            draft.open_until = None;
            self.draft = Some(draft);
            return Some(Move::Type(letters));
        }
        let turn = sight.view.turn;
        let card = draft.card.filter(|card| sight.hand.cards.contains(card));
        let play = card.map(|card| Action::PlayCard { turn, card });
        if play.is_some_and(|play| !sight.hand.offers.contains(&play)) {
            self.draft = Some(draft);
            return None;
        }
        self.run += usize::from(play.is_some());
        self.pause(
            now,
            if self.said < self.share.sentences {
                BREATH
            } else {
                BREATH / 2
            },
        );
        play.map(Move::Act)
    }

    fn plan(&mut self, tale: &mut Tale, sight: Sight, now: Millis) -> Option<Move> {
        let turn = sight.view.turn;
        let offered = |action: Action| {
            sight
                .hand
                .offers
                .contains(&action)
                .then_some(Move::Act(action))
        };
        let next = next_with_cards(sight);
        let give_up_floor = || {
            let handed_on = next.and_then(|to| offered(Action::HandOn { turn, to }));
            handed_on.or_else(|| offered(Action::Pass { turn }))
        };
        let is_closing = sight.hand.cards.is_empty();
        let (world, fragment) = tale.follow(sight.text);
        if is_closing && next.is_some() || !is_closing && self.said >= self.share.sentences {
            return give_up_floor();
        }
        let is_a_fix = self.said > 0
            && FIXES.contains(&world.scene)
            && world
                .moves
                .last()
                .is_some_and(|last| !["heard", "pick", "mourn", "weave", "react"].contains(last));
        let asks = self.share.is_last
            && !is_closing
            && fragment.is_none()
            && (is_a_fix || self.said + 1 == self.share.sentences);
        if asks {
            tale.wait.is_asked = true;
            self.share.sentences = self.said + 1;
        }
        // Its last card is followed by a link to the ending, which must fit in the turn too.
        let has_room = sight.hand.cards.len() > 1 || self.said < 2;
        let mut planner = Planner {
            cue: Cue {
                with_people: sight.has_people(),
                before_a_person: self.share.is_last,
                asks,
                may_play: has_room && self.run < self.strength.habits().run,
            },
            view: sight.view,
            hand: sight.hand,
            text: sight.text,
            persona: self.persona,
            strength: self.strength,
            rng: &mut self.rng,
        };
        match planner.next(tale) {
            Plan::Stuck if self.share.is_last && !asks && !is_closing && fragment.is_none() => {
                // It has nothing to add, but can still ask.
                self.share.sentences = self.said + 1;
                self.wait(now, 100);
                None
            }
            Plan::Stuck => give_up_floor(),
            Plan::End(card) => offered(Action::PlayEnding { turn, card }),
            Plan::Say { words, card, whole } => {
                self.said += 1;
                let waits = whole && self.pace.patience > Millis(0);
                self.draft = Some(Draft {
                    words,
                    typed: 0,
                    card,
                    due: self
                        .time_for_a_sentence(card.is_some() && sight.hand.cards.len() == 1, now),
                    open_until: waits.then_some(now + self.pace.patience),
                    briefed: false,
                });
                self.wait(now, 100);
                None
            }
        }
    }

    /// For the one that it has just begun. A question is half as long as the others.
    fn time_for_a_sentence(&self, then_links: bool, now: Millis) -> Millis {
        let later = self.share.sentences.saturating_sub(self.said) as u64;
        let halves = if then_links {
            2
        } else {
            (2 * later).saturating_sub(u64::from(self.share.is_last))
        };
        let breaths = self.scaled(BREATH * 7 / 6).0 * (halves.div_ceil(2) + 1);
        Millis(self.share.ends.0.saturating_sub(now.0 + breaths) * 2 / (halves + 2))
    }

    /// After a pass, it gives up a card whose element has had its day, or else any.
    pub(super) fn discard(&mut self, tale: &mut Tale, sight: Sight) -> Option<Action> {
        sight
            .hand
            .offers
            .contains(&Action::KeepCards)
            .then_some(())?;
        let (world, _) = tale.follow(sight.text);
        let cards = &sight.hand.cards;
        if cards.len() == 1 {
            // With no card left it could add only two sentences, too few to wind the tale up.
            return Some(Action::KeepCards);
        }
        let is_stale = |card: &&CardId| {
            tale.noun(**card)
                .is_none_or(|noun| world.find(noun).is_some())
        };
        let card = cards
            .iter()
            .find(is_stale)
            .or_else(|| cards.choose(&mut self.rng))?;
        Some(Action::Discard { card: *card })
    }
}
