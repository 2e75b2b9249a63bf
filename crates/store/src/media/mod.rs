//! Adding a story's voices and drawings, and reading them.

mod adding;
mod reading;

pub use adding::{Maker, NewMedium, NotAdded};
pub use reading::{Holding, SILENT};
