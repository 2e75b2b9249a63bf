//! What a seat may do now.

use super::game::Seated;
use super::{Action, Game, InterruptBy, Reason};

impl Game {
    pub(super) fn offers(&self, seated: &Seated) -> Vec<Action> {
        let (turn, vote) = (self.turn, self.votes_called);
        let with_a_card = seated
            .hand
            .iter()
            .chain(&self.shared_ending)
            .flat_map(|&card| {
                [
                    Action::PlayCard { turn, card },
                    Action::PlayEnding { turn, card },
                    Action::TradeEnding { turn, card },
                    Action::Discard { card },
                    Action::Interrupt {
                        turn,
                        card,
                        by: InterruptBy::Family,
                    },
                    Action::Interrupt {
                        turn,
                        card,
                        by: InterruptBy::Mention,
                    },
                ]
            });
        let others = [
            Action::Pass { turn },
            Action::KeepCards,
            Action::Object { turn },
            Action::Applaud { turn },
            Action::GiveIn { turn },
            Action::Vote {
                vote,
                overturn: true,
            },
            Action::Vote {
                vote,
                overturn: false,
            },
            Action::Withdraw { vote },
            Action::GiveUp { turn },
        ];
        let takers = self.present().take_while(|_| self.shared_ending.is_some());
        with_a_card
            .chain(others)
            .chain(Reason::ALL.map(|reason| Action::Challenge { turn, reason }))
            .chain(takers.map(|player| Action::HandOn {
                turn,
                to: player.seat,
            }))
            .filter(|&action| self.check(seated.player.seat, action).is_ok())
            .collect()
    }
}
