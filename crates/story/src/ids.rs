//! Each is 128 bits in hexadecimal, random or a hash. One that a client sends may be any text.

use sha2::{Digest, Sha256};

/// Declares a type of id.
#[macro_export]
macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, ts_rs::TS)]
        pub struct $name(String);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }

            /// Whether it could be one of ours.
            pub fn is_well_formed(&self) -> bool {
                self.0.len() == 32 && self.0.bytes().all(|byte| byte.is_ascii_hexdigit())
            }
        }

        impl From<String> for $name {
            fn from(text: String) -> Self {
                Self(text)
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.into())
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }
    };
}

id!(
    /// It opens nothing, so a book may show it to anyone.
    StoryId
);
id!(ShelfId);
id!(
    /// A deck or a book on a shelf.
    ItemId
);
id!(
    /// A child who is followed.
    ChildId
);
id!(
    /// The hash of a frozen deck.
    PackId
);
id!(
    /// The hash of an uploaded photo, which only someone who has seen it can know.
    PictureId
);
id!(
    /// A voice or a drawing. The device that makes it chooses it.
    MediumId
);

fn hash(content: impl AsRef<[u8]>) -> String {
    hex::encode(&Sha256::digest(content)[..16])
}

impl StoryId {
    /// That of its copy as it stood at a revision. A story and all its copies lie between those of
    /// 0 and of `u32::MAX`, where no other story does.
    pub fn frozen_at(&self, revision: u32) -> Self {
        Self(format!("{:.24}{revision:08x}", self.0))
    }
}

impl ItemId {
    /// For a book that is made where no random number can be drawn. A shelf's id is never shown.
    pub fn derived(shelf: &ShelfId, origin: &str) -> Self {
        Self(hash(format!("{}/{origin}", shelf.0)))
    }
}

impl PackId {
    pub fn of(content: &str) -> Self {
        Self(hash(content))
    }
}

impl PictureId {
    pub fn of(jpeg: &[u8]) -> Self {
        Self(hash(jpeg))
    }

    /// The uploaded photos on these cards, each once.
    pub fn all_on<'a>(cards: impl IntoIterator<Item = &'a decks::Card>) -> Vec<Self> {
        let id = |card: &decks::Card| Some(decks::upload_of(card.picture.as_deref()?)?.into());
        let mut ids: Vec<Self> = cards.into_iter().filter_map(id).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }
}
