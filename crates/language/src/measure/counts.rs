//! The figures, for one story or several pooled.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::phrases::{spelling, whole};
use super::target::Target;
use super::vocabulary::{Sort, Vocabulary};
use super::{Speaker, Transcript};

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
    /// Words for each utterance. Zero if there is none.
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
}

/// A word as its list gives it, and how often it was used in any form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FoundWord")]
pub struct Found {
    pub word: String,
    pub count: usize,
}

impl Found {
    /// Adds its count to that of the same word in `list`, or joins the list.
    pub fn add_to(&self, list: &mut Vec<Self>) {
        tally(list, &self.word, self.count);
    }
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
    utterances: usize,
    /// Each word, as its number in `numbers`.
    words: Vec<usize>,
    numbers: FxHashMap<String, usize>,
}

impl Sample {
    /// A target word is looked for only in the stories that it was set for.
    pub fn add(&mut self, transcript: &Transcript, targets: &[String]) {
        let lang = transcript.lang;
        let mut told: Vec<Vec<String>> = Vec::new();
        let utterances = transcript.utterances.iter();
        for utterance in utterances.filter(|utterance| utterance.speaker == Speaker::Child) {
            let text = utterance.text();
            let mut keys = Vec::new();
            for word in utterance
                .words(&text, lang)
                .iter()
                .filter(|word| !word.hesitation)
            {
                let (spelt, next) = (spelling(word.text), self.numbers.len());
                keys.push(whole(&spelt, lang));
                self.words.push(*self.numbers.entry(spelt).or_insert(next));
            }
            self.utterances += usize::from(!keys.is_empty());
            self.find_listed(&keys, Vocabulary::of(lang));
            told.push(keys);
        }
        for (index, word) in targets.iter().enumerate() {
            if targets[..index]
                .iter()
                .any(|earlier| is_same(earlier, word))
            {
                continue;
            }
            let target = Target::new(word, lang);
            let uses = told.iter().map(|keys| target.count(keys)).sum();
            tally(&mut self.found.targets, word, uses);
        }
    }

    fn find_listed(&mut self, mut keys: &[String], vocabulary: &Vocabulary) {
        while !keys.is_empty() {
            let Some(entry) = vocabulary.opening(keys) else {
                keys = &keys[1..];
                continue;
            };
            keys = &keys[entry.phrase.length()..];
            let list = match entry.sort {
                Sort::Time => &mut self.found.time,
                Sort::Cause => &mut self.found.cause,
                Sort::Feeling => &mut self.found.feelings,
                Sort::Thought => &mut self.found.thoughts,
                Sort::Filler | Sort::Other => continue,
            };
            tally(list, entry.name, 1);
        }
    }

    pub fn measures(self) -> Measures {
        let total = |list: &[Found]| list.iter().map(|found| found.count).sum();
        let found = &self.found;
        let counts = Counts {
            utterances: self.utterances,
            words: self.words.len(),
            different_words: self.numbers.len(),
            mean_length: self.words.len() as f64 / self.utterances.max(1) as f64,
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
            small_sample: self.utterances < STEADY_SAMPLE,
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

fn is_same(one: &str, other: &str) -> bool {
    let lower = |word| str::chars(word).flat_map(char::to_lowercase);
    lower(one).eq(lower(other))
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
