//! A story as utterances, with the adult's marks. It is stored: add defaulted fields only.

use language::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::words::{List, Mark, MarkedText, Word};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "StoryTranscript")]
pub struct Transcript {
    pub lang: Lang,
    pub utterances: Vec<Utterance>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "UtteranceSpeaker")]
pub enum Speaker {
    #[default]
    Child,
    Adult,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "StoryUtterance")]
pub struct Utterance {
    pub speaker: Speaker,
    /// One word each, with the punctuation, notes and spaces around it. End to end, they are the text.
    pub pieces: Vec<String>,
    /// The positions of the pieces that are hesitations, in order.
    pub hesitations: Vec<usize>,
    /// Those of the hesitations that the rules took for repeated starts. They are looked for anew
    /// at each correction.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<usize>>", optional)]
    pub repeats: Vec<usize>,
    /// The pieces that count, though the rules would take them for hesitations.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<usize>>", optional)]
    pub meant: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<WordError>>", optional)]
    pub errors: Vec<WordError>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Struck>>", optional)]
    pub struck: Vec<Struck>,
    /// Whether the cut before it is a guess that nobody has confirmed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub guessed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct WordError {
    /// The position of its piece.
    pub word: usize,
    /// What should have been said. It may be empty.
    pub target: String,
}

/// A match that the adult has struck out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "StruckMatch")]
pub struct Struck {
    /// The position of its first piece.
    pub word: usize,
    pub list: List,
}

impl Transcript {
    /// What the child said, hesitations included, as running text.
    pub fn child_text(&self) -> String {
        let told = self.utterances.iter();
        let told = told.filter(|utterance| utterance.speaker == Speaker::Child);
        told.map(Utterance::text).collect::<Vec<_>>().join(" ")
    }
}

impl Utterance {
    pub fn text(&self) -> String {
        self.pieces.concat()
    }

    /// None if there is no word.
    pub(crate) fn of(speaker: Speaker, guessed: bool, words: Vec<Word>) -> Option<Self> {
        let mut utterance = Self {
            speaker,
            guessed,
            ..Self::default()
        };
        for (word, mut marked) in words.into_iter().enumerate() {
            utterance.pieces.push(marked.piece);
            utterance
                .hesitations
                .extend(marked.hesitation.then_some(word));
            utterance.repeats.extend(marked.repeat.then_some(word));
            utterance.meant.extend(marked.meant.then_some(word));
            utterance
                .errors
                .extend(marked.error.map(|target| WordError { word, target }));
            marked.struck.sort();
            utterance
                .struck
                .extend(marked.struck.into_iter().map(|list| Struck { word, list }));
        }
        let last = utterance.pieces.last_mut()?;
        last.truncate(last.trim_end().len());
        Some(utterance)
    }

    /// A piece may hold any number of words, and they take its marks.
    pub(crate) fn words(&self, lang: Lang) -> Vec<Word> {
        let mut text = String::new();
        let mut spans = Vec::new();
        for piece in &self.pieces {
            spans.push(text.len()..text.len() + piece.len());
            text += piece;
        }
        let flags = [
            (&self.hesitations, Mark::Hesitation),
            (&self.repeats, Mark::Repeat),
            (&self.meant, Mark::Meant),
        ];
        let flags = flags
            .iter()
            .flat_map(|(words, mark)| words.iter().map(|&word| (word, mark.clone())));
        let errors = self
            .errors
            .iter()
            .map(|error| (error.word, Mark::Error(error.target.clone())));
        let struck = self
            .struck
            .iter()
            .map(|struck| (struck.word, Mark::Struck(struck.list)));
        let marks = flags.chain(errors).chain(struck);
        let marks = marks
            .filter_map(|(word, mark)| Some((spans.get(word)?.clone(), mark)))
            .collect();
        MarkedText { text, marks }.words(lang)
    }
}
