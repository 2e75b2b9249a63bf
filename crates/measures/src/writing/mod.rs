//! A transcript as CHAT or SALT. What is written here reads back with the same measures.

mod chat;
mod salt;
mod spoken;

pub use chat::chat;
pub use salt::salt;
pub use spoken::{Day, Teller};
