use rules::{CardId, Seat};

use super::card::FACES;
use super::{Action, Actor, Board, Game, Phase, Picture};

impl Game {
    /// Everything that this device may do now.
    pub(super) fn offers(&self, by: &Actor) -> Vec<Action> {
        let seats = self.state.seats();
        let mut offers = match self.state.phase {
            Phase::PickCommon => self.common_cards(),
            Phase::Roll { .. } | Phase::RollOff { .. } => {
                let rolls = seats.iter().map(|&seat| Action::Roll { seat });
                rolls.chain([Action::RollAll]).collect()
            }
            Phase::Choose { seat, .. } => self.moves(seat),
            Phase::Tell { seat } => self.tellings(seat),
            Phase::Gallery { .. } => {
                let choices = seats.iter().map(|&seat| vec![seat]).chain([Vec::new()]);
                choices
                    .map(|seats| Action::NameBest { seats })
                    .chain([Action::OpenVote])
                    .collect()
            }
            Phase::Vote { .. } => {
                let ballots = |&seat| seats.iter().map(move |&best| Action::Vote { seat, best });
                seats
                    .iter()
                    .flat_map(ballots)
                    .chain([Action::CloseVote])
                    .collect()
            }
        };
        for &seat in &seats {
            offers.extend(FACES.map(|face| Action::EnterRoll { seat, face }));
            offers.push(Action::ChooseTeller { seat });
            offers.extend(self.telling_choices(seat));
        }
        offers.push(Action::Undo);
        offers.retain(|action| self.check(by, action).is_ok());
        offers
    }

    fn common_cards(&self) -> Vec<Action> {
        let mut cards = self.state.piles.concat();
        // The order of the piles is secret.
        cards.sort_unstable();
        cards
            .into_iter()
            .map(|card| Action::PickCommon { card })
            .collect()
    }

    fn moves(&self, seat: Seat) -> Vec<Action> {
        let others = self.state.boards.iter().filter(|board| board.seat != seat);
        let in_sight: Vec<CardId> = self
            .state
            .showing()
            .chain(others.flat_map(Board::cards))
            .collect();
        let takes = in_sight.iter().map(|&card| Action::Take { card });
        let trades_of = |give| {
            in_sight
                .iter()
                .map(move |&take| Action::Trade { give, take })
        };
        let trades = self.state.board(seat).cards().flat_map(trades_of);
        takes.chain(trades).chain([Action::Keep]).collect()
    }

    fn tellings(&self, seat: Seat) -> Vec<Action> {
        let board = self.state.board(seat);
        let ticks = board.cards().map(|card| Action::Tick {
            card,
            used: !board.ticked.contains(&card),
        });
        let prompts = board.path.iter().map(|stop| Action::TickPart {
            part: stop.part,
            used: !board.prompted.contains(&stop.part),
        });
        ticks
            .chain(prompts)
            .chain(board.cards().map(|card| Action::TryFirst { card }))
            .chain(
                self.deal
                    .feelings
                    .iter()
                    .map(|&card| Action::PickFeeling { card }),
            )
            .chain([
                Action::NameFeeling {
                    words: String::new(),
                },
                Action::EndStory,
                Action::SkipStory,
                Action::TakeBack,
            ])
            .chain(board.cards().map(|card| Action::Point {
                picture: Picture::Card(card),
            }))
            .collect()
    }
}
