use crate::{Deck, Fault, Photos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub deck: Deck,
    /// Only a bundle has a name.
    pub name: Option<String>,
    /// A bundle's pictures. They begin as JPEG does, and nothing more is known of them.
    pub photos: Photos,
    /// What was left out without changing which cards there are.
    pub warnings: Vec<Fault>,
}
