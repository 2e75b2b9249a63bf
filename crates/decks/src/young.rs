use crate::{Card, Kind, tale_cards};

impl Card {
    /// Whether a young teller may be dealt it (T34). Beside the marked cards, that is someone,
    /// something or somewhere that its author showed with any picture but that of an unmarked card.
    pub fn suits_young(&self) -> bool {
        let is_concrete = matches!(self.kind, Kind::Character | Kind::Item | Kind::Place);
        // It asks nothing of `art`, which would link both icon sets wherever cards are dealt.
        let is_plain = |picture: &str| {
            let ours = || tale_cards().filter(|ours| ours.picture.as_deref() == Some(picture));
            ours().next().is_none() || ours().any(|ours| ours.nameable)
        };
        !self.blank
            && (self.nameable || is_concrete && self.picture.as_deref().is_some_and(is_plain))
    }
}
