//! When a line may be told, and what it changes.

use super::Word;

#[derive(Clone, Default)]
pub(crate) struct Rule {
    /// Any scene, if empty.
    pub scenes: Vec<Word>,
    pub conditions: Vec<Condition>,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy)]
pub(crate) struct Condition {
    pub test: Test,
    pub wanted: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Test {
    /// `foe`: somebody has this role.
    Cast(Word),
    /// `foe.beast`.
    Tagged(Word, Word),
    /// `+stolen`.
    Flag(Word),
    /// `?ripe`: the planner's own sense of timing, which a reader takes on trust.
    Timing(Word),
}

#[derive(Clone, Copy)]
pub(crate) enum Effect {
    /// `it=foe`.
    Role(Word, Word),
    /// `hero+lost`, `hero-lost`.
    Tag(Word, Word, bool),
    /// `+stolen`, `-stolen`.
    Flag(Word, bool),
    /// `@road`.
    Scene(Word),
    /// The enemy at hand is beaten.
    Overcome,
}

impl Rule {
    /// Reads `conditions > effects`.
    pub fn parse(source: Word) -> Self {
        let (conditions, effects) = source.split_once('>').unwrap_or((source, ""));
        let mut rule = Self {
            effects: effects.split_whitespace().map(effect).collect(),
            ..Self::default()
        };
        for word in conditions.split_whitespace() {
            match word.strip_prefix('@') {
                Some(scenes) => rule.scenes.extend(scenes.split(',')),
                None => rule.conditions.push(Condition::parse(word)),
            }
        }
        rule
    }

    /// Both rules together. A line's own scenes replace its move's.
    pub fn with(&self, mut own: Self) -> Self {
        if own.scenes.is_empty() {
            own.scenes.clone_from(&self.scenes);
        }
        own.conditions.extend(&self.conditions);
        own.effects.extend(&self.effects);
        own
    }

    pub fn suits(&self, scene: Word) -> bool {
        self.scenes.is_empty() || self.scenes.contains(&scene)
    }
}

impl Condition {
    pub fn parse(word: Word) -> Self {
        let rest = word.trim_start_matches(['!', '+', '-', '?']);
        let test = match rest.split_once('.') {
            _ if word.starts_with(['+', '-']) => Test::Flag(rest),
            _ if word.starts_with('?') => Test::Timing(rest),
            Some((role, tag)) => Test::Tagged(role, tag),
            None => Test::Cast(rest),
        };
        let wanted = !word.starts_with(['!', '-']);
        Self { test, wanted }
    }
}

fn effect(word: Word) -> Effect {
    if word == "overcome" {
        return Effect::Overcome;
    }
    let at = word
        .find(['=', '+', '-', '@'])
        .unwrap_or_else(|| panic!("{word} is no effect"));
    match (&word[..at], &word[at..=at], &word[at + 1..]) {
        (_, "@", scene) => Effect::Scene(scene),
        (who, "=", role) => Effect::Role(who, role),
        ("", sign, flag) => Effect::Flag(flag, sign == "+"),
        (who, sign, tag) => Effect::Tag(who, tag, sign == "+"),
    }
}
