//! Every icon of game-icons and Fluent Emoji Flat, packed by the build script.

/// A set of icons. `game:NAME` and `emoji:NAME` choose one, as some names are in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Set {
    /// game-icons: silhouettes that take the current colour.
    Game,
    /// Fluent Emoji Flat, in full colour.
    Emoji,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon {
    pub set: Set,
    pub name: &'static str,
    /// The side of the square that it is drawn in.
    pub side: u32,
    /// SVG elements, without the `<svg>` around them.
    pub body: &'static str,
}

struct Pack {
    side: u32,
    index: &'static [(&'static str, usize, usize)],
    bodies: &'static str,
}

static GAME: Pack = include!(concat!(env!("OUT_DIR"), "/game-icons.rs"));
static EMOJI: Pack = include!(concat!(env!("OUT_DIR"), "/fluent-emoji-flat.rs"));
static CHARACTERS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/emoji.rs"));

impl Set {
    /// The names of all its icons, sorted.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.pack().index.iter().map(|entry| entry.0)
    }

    pub fn get(self, name: &str) -> Option<Icon> {
        let pack = self.pack();
        let found = pack.index.binary_search_by_key(&name, |entry| entry.0);
        let (name, start, end) = pack.index[found.ok()?];
        Some(Icon {
            set: self,
            name,
            side: pack.side,
            body: &pack.bodies[start..end],
        })
    }

    fn pack(self) -> &'static Pack {
        match self {
            Self::Game => &GAME,
            Self::Emoji => &EMOJI,
        }
    }
}

/// Finds `game:NAME`, `emoji:NAME`, an emoji character, or a bare name, in `preferred` first.
pub fn find(name: &str, preferred: Set) -> Option<Icon> {
    match name.split_once(':') {
        Some(("game", name)) => Set::Game.get(name),
        Some(("emoji", name)) => Set::Emoji.get(name),
        _ => [preferred, Set::Game, Set::Emoji]
            .into_iter()
            .find_map(|set| set.get(name))
            .or_else(|| for_emoji(name)),
    }
}

fn for_emoji(emoji: &str) -> Option<Icon> {
    let bare = emoji.replace('\u{fe0f}', "");
    let found = CHARACTERS.binary_search_by_key(&bare.as_str(), |entry| entry.0);
    Set::Emoji.get(CHARACTERS[found.ok()?].1)
}
