//! The rules of Le Conte, a file for each group. A test's name opens with the number of its rule.

mod challenge;
mod ending;
mod host;
mod interrupt_by_family;
mod interrupt_by_mention;
mod piles;
mod presence;
mod random;
mod setup;
mod shares;
mod silence;
mod simulate;
mod six_seats;
mod table;
mod telling;
mod variants;
mod vote;
mod voters;
