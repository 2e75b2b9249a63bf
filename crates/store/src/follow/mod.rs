//! The follow-up of children. It is kept apart from a shelf's items, so that nothing which lists,
//! shares or exports those can reach it.

mod access;
mod erasure;
mod moving;
mod rows;
mod stories;

pub use access::LockCode;
pub use erasure::Erased;
pub use moving::IdUse;
pub(crate) use rows::row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FollowKind {
    Child,
    Group,
    Lesson,
    /// A model story of the adult's own. Its body has the ids of the photos that it holds, one to a line.
    Model,
    Retention,
    /// A table at which children of the shelf sit. Its parent is the table's code, and its body is
    /// what each of its stories' rows starts with.
    Table,
    /// What the adult noted about a story. It has that story's id, and its parent is its child.
    Story,
    /// The same, before anything is noted. It counts only once its story is told.
    Unmarked,
    /// A deletion that has begun, and must be finished whatever happens.
    Erasure,
}

impl FollowKind {
    /// Those that can go to the bin.
    const BINNED: [Self; 6] = [
        Self::Child,
        Self::Group,
        Self::Lesson,
        Self::Model,
        Self::Story,
        Self::Unmarked,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Child => "child",
            Self::Group => "group",
            Self::Lesson => "lesson",
            Self::Model => "model",
            Self::Retention => "retention",
            Self::Table => "table",
            Self::Story => "story",
            Self::Unmarked => "unmarked",
            Self::Erasure => "erasure",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FollowRow {
    pub kind: FollowKind,
    pub id: String,
    pub parent: String,
    /// Milliseconds since 1970.
    pub at: i64,
    /// 0 until it is saved, and one more at each save.
    pub revision: u32,
    pub summary: String,
    pub body: String,
}

/// How far a table's log has got. One that was deleted has no records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogEnd {
    pub records: u32,
    pub at: i64,
}
