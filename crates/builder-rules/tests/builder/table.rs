//! A table that reads like the rules.

use builder_rules::{
    Action, Actor, Board, Card, Category, Deal, Face, Game, Input, Mode, Parts, Phase, Refusal,
    Retelling, Rules, Setup, Variant, View, deal,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rules::{CardId, Fading, Part, Seat};

pub const A: Seat = Seat(0);
pub const B: Seat = Seat(1);
pub const C: Seat = Seat(2);
pub const D: Seat = Seat(3);
pub const HAPPY: CardId = CardId(120);

/// 24 cards of each category, then 12 feelings.
pub fn deck() -> Vec<Card> {
    let parts = Category::ALL
        .into_iter()
        .flat_map(|category| [Card::Part(category); 24]);
    parts.chain([Card::Feeling; 12]).collect()
}

pub fn setup(mode: Mode, boards: u16, variants: &[Variant]) -> Setup {
    Setup {
        rules: Rules {
            mode,
            variants: variants.to_vec(),
            rounds: 2,
            parts: Parts::default(),
        },
        seats: (0..boards).map(Seat).collect(),
        first: A,
        set_aside: Vec::new(),
    }
}

/// A model whose goal has no picture.
pub const MODEL: [(Part, Option<CardId>); 4] = [
    (Part::Character, Some(CardId(48))),
    (Part::Problem, Some(CardId(72))),
    (Part::Goal, None),
    (Part::Solution, Some(CardId(96))),
];

pub fn retelling(boards: u16, fading: Fading) -> Deal {
    let parts = MODEL.to_vec();
    let deal = Retelling { parts, fading }.deal(&setup(Mode::Draft, boards, &[]), &deck());
    deal.unwrap()
}

#[derive(Clone)]
pub struct Table {
    pub game: Game,
    pub deal: Deal,
    rng: ChaCha8Rng,
}

impl Table {
    pub fn new(setup: &Setup) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(7);
        let deal = deal(setup, &deck(), &mut rng).unwrap();
        Self {
            game: Game::new(deck(), deal.clone()),
            deal,
            rng,
        }
    }

    pub fn of_parts(parts: u8, mode: Mode, boards: u16, variants: &[Variant]) -> Self {
        let mut setup = setup(mode, boards, variants);
        setup.rules.parts = Parts(parts);
        Self::new(&setup)
    }

    pub fn retelling(boards: u16, fading: Fading) -> Self {
        let deal = retelling(boards, fading);
        Self {
            game: Game::new(deck(), deal.clone()),
            deal,
            rng: ChaCha8Rng::seed_from_u64(7),
        }
    }

    pub fn draft(boards: u16, variants: &[Variant]) -> Self {
        Self::new(&setup(Mode::Draft, boards, variants))
    }

    pub fn dealt(boards: u16, variants: &[Variant]) -> Self {
        Self::new(&setup(Mode::Deal, boards, variants))
    }

    pub fn send(&mut self, input: Input) -> Result<(), Refusal> {
        let events = self.game.decide(input, &mut self.rng)?;
        events.iter().for_each(|event| self.game.apply(event));
        Ok(())
    }

    pub fn attempt(&mut self, by: Actor, action: Action) -> Result<(), Refusal> {
        self.send(Input {
            by,
            step: self.view().step,
            action,
        })
    }

    #[track_caller]
    pub fn play(&mut self, seat: Seat, action: Action) -> &mut Self {
        self.attempt(Actor::child(seat), action).unwrap();
        self
    }

    #[track_caller]
    pub fn adult(&mut self, action: Action) -> &mut Self {
        self.attempt(Actor::ADULT, action).unwrap();
        self
    }

    #[track_caller]
    pub fn refusal(&self, seat: Seat, action: Action) -> Refusal {
        assert!(!self.offers(seat).contains(&action));
        self.clone()
            .attempt(Actor::child(seat), action)
            .unwrap_err()
    }

    #[track_caller]
    pub fn rolls(&mut self, seat: Seat, face: Face) -> &mut Self {
        self.adult(Action::EnterRoll { seat, face })
    }

    /// This seat wins the roll for who starts.
    pub fn starts(&mut self, winner: Seat) -> &mut Self {
        for seat in self.deal.seats.clone() {
            self.rolls(seat, if seat == winner { 6 } else { 1 });
        }
        self
    }

    /// Takes the first face-up card of a category.
    #[track_caller]
    pub fn takes(&mut self, seat: Seat, category: Category) -> &mut Self {
        self.play(
            seat,
            Action::Take {
                card: self.face_up(category)[0],
            },
        )
    }

    #[track_caller]
    pub fn gathers(&mut self, seat: Seat, category: Category) -> &mut Self {
        self.rolls(seat, category.number()).takes(seat, category)
    }

    /// A turn that changes nothing, once this seat has a time card.
    #[track_caller]
    pub fn idles(&mut self, seat: Seat) -> &mut Self {
        self.rolls(seat, 1).play(seat, Action::Keep)
    }

    #[track_caller]
    pub fn tells(&mut self, seat: Seat) -> &mut Self {
        self.play(seat, Action::PickFeeling { card: HAPPY })
            .play(seat, Action::EndStory)
    }

    pub fn view(&self) -> View {
        self.game.view(&Actor::default())
    }

    pub fn offers(&self, seat: Seat) -> Vec<Action> {
        self.game.view(&Actor::child(seat)).offers
    }

    pub fn phase(&self) -> Phase {
        self.game.phase().clone()
    }

    pub fn board(&self, seat: Seat) -> Board {
        self.game.boards()[usize::from(seat.0)].clone()
    }

    #[track_caller]
    pub fn card(&self, seat: Seat, category: Category) -> CardId {
        let board = self.board(seat);
        let found = board.parts().find(|(part, _)| *part == category.part());
        found.unwrap().1.unwrap()
    }

    pub fn face_up(&self, category: Category) -> Vec<CardId> {
        let mut columns = self.view().columns.into_iter();
        columns
            .find(|column| column.category == category)
            .unwrap()
            .face_up
    }

    pub fn top_of_pile(&self, category: Category) -> CardId {
        self.deal.piles[category as usize][self.view().columns[category as usize].in_pile - 1]
    }

    /// This seat's card for another's, of the same category.
    pub fn swap(&self, seat: Seat, with: Seat, category: Category) -> Action {
        Action::Trade {
            give: self.card(seat, category),
            take: self.card(with, category),
        }
    }
}

pub fn choosing(seat: Seat, category: impl Into<Option<Category>>) -> Phase {
    Phase::Choose {
        seat,
        category: category.into(),
    }
}
