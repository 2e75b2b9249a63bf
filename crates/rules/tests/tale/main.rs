//! The rules of Le Conte, a file for each group. A test's name opens with the number of its rule.

mod challenge;
mod curtain;
mod ending;
mod hold;
mod host;
mod interrupt_by_family;
mod interrupt_by_mention;
mod one_against_one;
mod piles;
mod presence;
mod random;
mod setup;
mod shares;
mod show_of_hands;
mod silence;
mod simulate;
mod six_seats;
mod table;
mod telling;
mod together;
mod undo;
mod variants;
mod vote;
mod voters;
mod young;
