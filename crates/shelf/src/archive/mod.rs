//! A shelf as one file: a zip of `veillee-shelf.json`, `works/N.json`, `pictures/ID.jpg` and
//! [`media/`](media). One that holds a follow-up too is [sealed](seal) with the shelf's passphrase.

mod media;
mod packing;
pub mod seal;
mod unpacking;

use serde::{Deserialize, Serialize};
use story::ItemId;

pub use packing::{Packing, zip_options};
pub use unpacking::{Unpacked, Unpacking};

use crate::classes::Class;

const MANIFEST: &str = "veillee-shelf.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    works: usize,
    /// One for each work.
    #[serde(default)]
    places: Vec<Place>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    classes: Vec<Class>,
}

/// What a work was on the shelf that it comes from.
#[derive(Clone, Serialize, Deserialize)]
struct Place {
    id: ItemId,
    changed_at: i64,
}
