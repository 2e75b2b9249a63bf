//! The list of games. Their tables' code is generated here, so that it is optimised apart from the routes.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

use std::sync::Arc;

use room::Game;
use table::{Kind, KindOf, Surroundings};
use tale::TellerOptions;

pub trait GameVisitor {
    fn visit<G: Game>(&mut self, options: G::Options);
}

pub fn each_game(tellers: TellerOptions, visitor: &mut impl GameVisitor) {
    visitor.visit::<tale::Tale>(tellers);
    visitor.visit::<builder::Builder>(());
}

struct Kinds(Arc<Surroundings>, Vec<Box<dyn Kind>>);

impl GameVisitor for Kinds {
    fn visit<G: Game>(&mut self, options: G::Options) {
        let around = self.0.clone();
        self.1.push(Box::new(KindOf::<G> { around, options }));
    }
}

#[inline(never)]
pub fn all(around: Arc<Surroundings>, tellers: TellerOptions) -> Vec<Box<dyn Kind>> {
    let mut kinds = Kinds(around, Vec::new());
    each_game(tellers, &mut kinds);
    kinds.1
}

/// La Fabrique alone.
#[inline(never)]
pub fn starter(around: Arc<Surroundings>, _: TellerOptions) -> Vec<Box<dyn Kind>> {
    let mut kinds = Kinds(around, Vec::new());
    kinds.visit::<builder::Builder>(());
    kinds.1
}
