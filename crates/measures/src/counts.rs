//! The figures, for one story or several pooled.

use language::Lang;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::matches::{Finder, is_same};
use crate::spelling::spelling;
use crate::transcript::{Speaker, Transcript};
use crate::vocabulary::is_unclear;
use crate::words::{List, Word};

/// The number of words in the moving window of MATTR.
pub const DIVERSITY_WINDOW: usize = 50;
/// A sample with fewer utterances than this is too small to lean on.
pub const STEADY_SAMPLE: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "StoryCounts")]
pub struct Counts {
    pub utterances: usize,
    pub words: usize,
    pub different_words: usize,
    /// Words for each utterance that was understood whole. Zero if there is none.
    pub mean_length: f64,
    /// From 0 to 1. None if there are too few words to fill one window.
    pub mattr: Option<f64>,
    pub time_links: usize,
    pub cause_links: usize,
    pub feeling_words: usize,
    pub thought_words: usize,
    /// How many of the target words were used at least once.
    pub targets_used: usize,
    pub targets_set: usize,
    pub small_sample: bool,
    /// The cuts that nobody has confirmed. With any, `utterances` and `mean_length` are estimates.
    pub guessed_cuts: usize,
    /// Those with "xxx", which stay out of the mean.
    pub unclear_utterances: usize,
    /// The words that the adult marked as errors.
    pub errors: usize,
}

impl Counts {
    /// The mean length, if any utterance was understood whole.
    pub fn known_length(&self) -> Option<f64> {
        (self.utterances > self.unclear_utterances).then_some(self.mean_length)
    }
}

/// A word as it was said, what it should have been, and how often.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FoundError {
    pub word: String,
    pub target: String,
    pub count: usize,
}

impl std::fmt::Display for FoundError {
    /// "prendu (pris) ×2".
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.word)?;
        if !self.target.is_empty() {
            write!(formatter, " ({})", self.target)?;
        }
        if self.count > 1 {
            write!(formatter, "\u{a0}×{}", self.count)?;
        }
        Ok(())
    }
}

/// A word as its list gives it, and how often it was used in any form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FoundWord")]
pub struct Found {
    pub word: String,
    pub count: usize,
}

/// The counts, with the words behind them in the order of their first use.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[ts(rename = "StoryMeasures")]
pub struct Measures {
    #[serde(flatten)]
    pub counts: Counts,
    pub time: Vec<Found>,
    pub cause: Vec<Found>,
    pub feelings: Vec<Found>,
    pub thoughts: Vec<Found>,
    /// Every target word, used or not.
    pub targets: Vec<Found>,
    pub error_words: Vec<FoundError>,
}

impl Transcript {
    pub fn measures(&self, targets: &[String]) -> Measures {
        let mut sample = Sample::default();
        sample.add(self, targets);
        sample.measures()
    }
}

/// Stories pooled: they are measured as one text, in the order in which they were added.
#[derive(Default)]
pub struct Sample {
    found: Measures,
    /// Those of the utterances that were understood whole.
    clear_words: usize,
    /// Each word, as its number in `numbers`.
    words: Vec<usize>,
    numbers: FxHashMap<String, usize>,
    /// Positions in `found.error_words`.
    errors: FxHashMap<(String, String), usize>,
}

impl Sample {
    /// A target word is looked for only in the stories that it was set for.
    pub fn add(&mut self, transcript: &Transcript, targets: &[String]) {
        let lang = transcript.lang;
        let finder = Finder::new(targets, lang);
        for target in finder.targets() {
            tally(&mut self.found.targets, target, 0);
        }
        let utterances = transcript.utterances.iter();
        for utterance in utterances.filter(|utterance| utterance.speaker == Speaker::Child) {
            let words = utterance.words(lang);
            self.found.counts.guessed_cuts += usize::from(utterance.guessed);
            self.count(&words, lang);
            for found in finder.find(&words) {
                let list = match found.list {
                    list if words[found.word].struck.contains(&list) => continue,
                    List::Time => &mut self.found.time,
                    List::Cause => &mut self.found.cause,
                    List::Feeling => &mut self.found.feelings,
                    List::Thought => &mut self.found.thoughts,
                    List::Target => &mut self.found.targets,
                };
                tally(list, &found.name, 1);
            }
        }
    }

    fn count(&mut self, utterance: &[Word], lang: Lang) {
        let before = self.words.len();
        for word in utterance.iter().filter(|word| !word.hesitation) {
            let (spelt, next) = (spelling(word.text(), lang), self.numbers.len());
            if let Some(target) = &word.error {
                self.count_error(spelt.clone(), word, target);
            }
            self.words.push(*self.numbers.entry(spelt).or_insert(next));
        }
        let (length, counts) = (self.words.len() - before, &mut self.found.counts);
        counts.utterances += usize::from(length > 0);
        if utterance
            .iter()
            .any(|word| word.hesitation && is_unclear(word.text()))
        {
            counts.unclear_utterances += usize::from(length > 0);
        } else {
            self.clear_words += length;
        }
    }

    fn count_error(&mut self, spelt: String, word: &Word, target: &str) {
        let list = &mut self.found.error_words;
        let at = *self
            .errors
            .entry((spelt, target.to_lowercase()))
            .or_insert(list.len());
        if at == list.len() {
            let (word, target) = (word.text().to_owned(), target.to_owned());
            list.push(FoundError {
                word,
                target,
                count: 0,
            });
        }
        list[at].count += 1;
        self.found.counts.errors += 1;
    }

    pub fn measures(self) -> Measures {
        let total = |list: &[Found]| list.iter().map(|found| found.count).sum();
        let found = &self.found;
        let clear_utterances = found.counts.utterances - found.counts.unclear_utterances;
        let counts = Counts {
            words: self.words.len(),
            different_words: self.numbers.len(),
            mean_length: self.clear_words as f64 / clear_utterances.max(1) as f64,
            mattr: self.mattr(),
            time_links: total(&found.time),
            cause_links: total(&found.cause),
            feeling_words: total(&found.feelings),
            thought_words: total(&found.thoughts),
            targets_used: found
                .targets
                .iter()
                .filter(|target| target.count > 0)
                .count(),
            targets_set: found.targets.len(),
            small_sample: found.counts.utterances < STEADY_SAMPLE,
            ..found.counts
        };
        Measures {
            counts,
            ..self.found
        }
    }

    /// The share of different words in a window, averaged over every place that it can take.
    fn mattr(&self) -> Option<f64> {
        let windows = self.words.len().checked_sub(DIVERSITY_WINDOW)? + 1;
        let mut inside = vec![0_usize; self.numbers.len()];
        let (mut different, mut sum) = (0, 0);
        for (at, &word) in self.words.iter().enumerate() {
            different += usize::from(inside[word] == 0);
            inside[word] += 1;
            if let Some(first) = (at + 1).checked_sub(DIVERSITY_WINDOW) {
                sum += different;
                inside[self.words[first]] -= 1;
                different -= usize::from(inside[self.words[first]] == 0);
            }
        }
        Some(sum as f64 / (windows * DIVERSITY_WINDOW) as f64)
    }
}

fn tally(list: &mut Vec<Found>, word: &str, count: usize) {
    match list.iter_mut().find(|found| is_same(&found.word, word)) {
        Some(found) => found.count += count,
        None => list.push(Found {
            word: word.to_owned(),
            count,
        }),
    }
}
