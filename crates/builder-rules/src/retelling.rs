//! Models, retellings and their fading (B22, B23). A retelling is a game with nothing to gather.

use rules::{Fading, Seat, Telling};

use super::{
    Action, Actor, Card, Deal, Event, Game, Mode, Parts, Phase, Refusal, Retelling, Rules, Setup,
    SetupError, Variant,
};

impl Retelling {
    /// Only the seats and the feelings come from `setup` and `cards`.
    pub fn deal(self, setup: &Setup, cards: &[Card]) -> Result<Deal, SetupError> {
        setup.check_seats()?;
        Ok(Deal {
            rules: Rules {
                mode: Mode::Deal,
                variants: vec![Variant::NoTrading],
                rounds: 1,
                parts: Parts::default(),
            },
            seats: setup.seats.clone(),
            first: setup.first,
            piles: Default::default(),
            feelings: setup.kept(cards, Card::Feeling),
            opening: vec![Event::StoryOpened { seat: setup.first }],
            retelling: Some(self),
        })
    }
}

impl Game {
    pub fn is_retelling(&self) -> bool {
        self.deal.retelling.is_some()
    }

    /// While it is told, or in the gallery, where a story can still be typed.
    pub(super) fn choose_telling(
        &self,
        by: &Actor,
        seat: Seat,
        telling: Telling,
    ) -> Result<Event, Refusal> {
        by.must_be_adult()?;
        let is_in_hand = match self.state.phase {
            Phase::Tell { seat: teller } => teller == seat,
            Phase::Gallery { .. } => self.state.seats().contains(&seat),
            _ => return Err(Refusal::NotNow),
        };
        if !is_in_hand || self.state.hidden.contains(&seat) {
            return Err(Refusal::NoSuchStory { seat });
        }
        match self.tellings_allowed().contains(&telling) {
            true => Ok(Event::TellingChosen { seat, telling }),
            false => Err(Refusal::NotNow),
        }
    }

    /// Those that would change this board's story.
    pub(super) fn telling_choices(&self, seat: Seat) -> impl Iterator<Item = Action> {
        let now = self.state.board(seat).telling;
        let others = self.tellings_allowed().into_iter();
        others
            .filter(move |&telling| telling != now)
            .map(move |telling| Action::ChooseTelling { seat, telling })
    }

    fn tellings_allowed(&self) -> Vec<Telling> {
        let mut tellings = vec![Telling::Model];
        match self.is_retelling() {
            true => tellings.extend(Fading::ALL.map(|fading| Telling::Retelling { fading })),
            false => tellings.push(Telling::Invention),
        }
        tellings
    }
}
