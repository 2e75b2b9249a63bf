//! The list of games.

use room::Game;

use crate::Settings;

pub trait GameVisitor {
    fn visit<G: Game>(&mut self, options: G::Options);
}

pub fn each_game(settings: &Settings, visitor: &mut impl GameVisitor) {
    visitor.visit::<tale::Tale>(settings.tellers.clone());
    starter_game(settings, visitor);
}

pub(crate) fn starter_game(_: &Settings, visitor: &mut impl GameVisitor) {
    visitor.visit::<builder::Builder>(());
}
