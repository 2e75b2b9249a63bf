//! Properties of seeded random play. The games are played once, and every test reads them.

mod cards;
mod ledger;
mod moves;
mod offers;
mod play;
mod progress;
mod replay;
mod secrets;
