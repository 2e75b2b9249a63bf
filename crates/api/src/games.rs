//! The list of games.

use room::Game;

use crate::Settings;

pub trait GameVisitor {
    fn visit<G: Game>(&mut self, options: G::Options);
}

pub fn each_game(settings: &Settings, visitor: &mut impl GameVisitor) {
    visitor.visit::<tale::Tale>(settings.tellers.clone());
    visitor.visit::<builder::Builder>(());
}
