//! The follow-up of children. It is kept apart from a shelf's items, so that nothing which lists,
//! shares or exports those can reach it.

mod access;
mod books;
mod rows;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FollowKind {
    Child,
    Group,
    Lesson,
    Retention,
    /// A table at which children of the shelf sit. Its parent is the table's code.
    Table,
    /// Its parent is its child.
    Story,
    /// A board that a child was dealt, and has not told from. Its parent is its child.
    Untold,
    /// A deletion that has begun, and must be finished whatever happens.
    Erasure,
}

impl FollowKind {
    fn name(self) -> &'static str {
        match self {
            Self::Child => "child",
            Self::Group => "group",
            Self::Lesson => "lesson",
            Self::Retention => "retention",
            Self::Table => "table",
            Self::Story => "story",
            Self::Untold => "untold",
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
    /// Empty in a list.
    pub body: String,
}

/// How far a table's log has got. One that was deleted has no records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogEnd {
    pub records: u32,
    pub at: i64,
}
