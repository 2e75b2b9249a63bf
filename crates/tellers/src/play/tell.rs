//! A teller's own turn.

use rand::seq::IndexedRandom;
use rules::tale::{Action, Phase, Presence};
use rules::{CardId, Millis, Seat};

use super::{Move, Sight, Teller};
use crate::Tale;
use crate::plan::{Plan, Planner};

/// Letters go out a few at a time, which reads as typing and spares the network.
const BURST: usize = 3;
/// Between sentences: the others' chance to cut in.
const BREATH: u64 = 1700;
/// Here the next teller is free to take the tale anywhere.
const GOOD_MOMENTS: [&str; 6] = ["home", "wronged", "road", "ambush", "caught", "peace"];

/// A sentence on its way to the page.
pub(super) struct Draft {
    pub words: String,
    pub typed: usize,
    pub card: Option<CardId>,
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
            self.draft = Some(draft);
            return None;
        }
        if draft.typed < draft.words.len() {
            let rest = &draft.words[draft.typed..];
            let letters: String = rest.chars().take(BURST).collect();
            let lingers = if letters.contains([',', ':', ';']) {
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
        self.pause(now, BREATH);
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
        if (sight.hand.cards.is_empty() && next.is_some()) || self.has_had_its_say(tale, sight) {
            return give_up_floor();
        }
        let mut planner = Planner {
            view: sight.view,
            hand: sight.hand,
            text: sight.text,
            persona: self.persona,
            strength: self.strength,
            rng: &mut self.rng,
        };
        match planner.next(tale) {
            Plan::Stuck => give_up_floor(),
            Plan::End(card) => offered(Action::PlayEnding { turn, card }),
            Plan::Say { words, card, whole } => {
                self.said += 1;
                let waits = whole && self.pace.patience > Millis(0);
                self.draft = Some(Draft {
                    words,
                    typed: 0,
                    card,
                    open_until: waits.then_some(now + self.pace.patience),
                    briefed: false,
                });
                self.wait(now, 100);
                None
            }
        }
    }

    fn has_had_its_say(&self, tale: &mut Tale, sight: Sight) -> bool {
        let (habits, cards) = (self.strength.habits(), sight.hand.cards.len());
        let has_played = self.run >= habits.run && cards > 1;
        let has_talked = habits.sentences.is_some_and(|most| self.said >= most) && cards > 0;
        if !has_played && !has_talked {
            return false;
        }
        let scene = tale.follow(sight.text).0.scene;
        GOOD_MOMENTS.contains(&scene) && (scene != "peace" || cards > 1)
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
