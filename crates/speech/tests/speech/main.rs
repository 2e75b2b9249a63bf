//! The crate as its callers see it, with a real model and a real voice.

mod detecting;
mod hearing;
mod reading;
mod sounds;
