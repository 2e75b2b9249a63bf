use platform::{BoxFuture, Fault};
use story::{PackId, Story, StoryId};

/// What a game may ask of the store, which it does not know.
pub trait Library: Send + Sync {
    /// Its cards, as JSON.
    fn pack<'a>(&'a self, id: &'a PackId) -> BoxFuture<'a, Result<Option<String>, Fault>>;

    /// A pack of what players have `written` goes when its table does. Any other is kept for good.
    fn save_pack<'a>(
        &'a self,
        id: &'a PackId,
        cards: &'a str,
        written: bool,
    ) -> BoxFuture<'a, Result<(), Fault>>;

    /// `None` once it has been erased.
    fn story<'a>(&'a self, id: &'a StoryId) -> BoxFuture<'a, Result<Option<Story>, Fault>>;
}
