//! Checks that the workspace keeps its shape. Each returns its breaches as sentences, and this
//! crate's tests ask that there be none. Nothing here is shipped.

pub mod cycles;
pub mod effects;
pub mod games;
pub mod layers;
pub mod size;
pub mod workspace;
