//! A sentence cut into words, each with its classes from `cues.txt`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use language::{Lang, fold, words};
use lexicon::VerbForm;

/// A word of one of these classes is never part of a noun or a name.
const SMALL: [&str; 18] = [
    "might",
    "one",
    "several",
    "the",
    "own",
    "subject",
    "speaker",
    "object",
    "clitic",
    "self",
    "who",
    "and",
    "of",
    "to",
    "preposition",
    "like",
    "not",
    "other",
];
/// A sentence is read no further than this many words, which bounds the time that it takes.
const LONGEST: usize = 80;

type Cues = BTreeMap<&'static str, Vec<&'static str>>;

fn cues(lang: Lang) -> &'static Cues {
    static BOTH: LazyLock<[Cues; 2]> = LazyLock::new(|| {
        let mut both = [Cues::new(), Cues::new()];
        let rows = include_str!("../../cues.txt").lines();
        for (class, columns) in rows.filter_map(|row| row.split_once(':')) {
            for (cues, column) in both.iter_mut().zip(columns.split('|')) {
                for word in column
                    .split_whitespace()
                    .filter(|_| !class.starts_with('#'))
                {
                    cues.entry(word).or_default().push(class);
                }
            }
        }
        both
    });
    &BOTH[usize::from(lang == Lang::En)]
}

struct Word {
    range: Range<usize>,
    folded: String,
    classes: Vec<&'static str>,
    forms: Vec<VerbForm>,
    /// It ended in "’s", which `range` leaves out.
    owns: bool,
}

pub struct Text {
    pub lang: Lang,
    text: String,
    words: Vec<Word>,
}

impl Word {
    fn new(text: &str, mut range: Range<usize>, lang: Lang) -> Self {
        let whole = &text[range.clone()];
        let owner = (whole
            .strip_suffix("’s")
            .or_else(|| whole.strip_suffix("'s")))
        .filter(|_| lang == Lang::En);
        let said = owner.unwrap_or(whole);
        range.end = range.start + said.len();
        let of = |word: &str, prefix: &'static str| {
            let classes = cues(lang).get(fold(word).as_str()).into_iter().flatten();
            classes.filter(move |class| class.starts_with(prefix))
        };
        let verbs = lexicon::verbs(said, lang);
        let mut classes: Vec<_> = of(said, "").copied().collect();
        classes.extend(verbs.iter().flat_map(|verb| of(&verb.infinitive, "to-")));
        classes.extend(
            lexicon::noun(said, lang)
                .iter()
                .flat_map(|noun| of(&noun.lemma, "a-")),
        );
        // Folding has made one word of "à" and "a".
        match said {
            "a" if lang == Lang::Fr => classes.retain(|class| *class != "to"),
            "à" | "À" => classes.retain(|class| *class != "to-have"),
            "même" | "Même" => classes.retain(|class| *class != "a-parent"),
            "là" | "dès" => classes = vec!["other"],
            _ => {}
        }
        Self {
            range,
            folded: fold(said),
            classes,
            forms: verbs.iter().map(|verb| verb.form).collect(),
            owns: owner.is_some(),
        }
    }
}

/// Any position may be asked about: past either end there is an empty word of no class.
impl Text {
    pub fn new(sentence: &str, lang: Lang) -> Self {
        let text = if sentence.contains(char::is_lowercase) {
            sentence.to_owned()
        } else {
            sentence.to_lowercase()
        };
        let ranges = words(&text, lang).into_iter().take(LONGEST);
        let words = ranges.map(|range| Word::new(&text, range, lang)).collect();
        Self { lang, text, words }
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    pub fn said(&self, at: usize) -> &str {
        (self.words.get(at)).map_or("", |word| &self.text[word.range.clone()])
    }

    /// The words from `start` up to `end`, as written.
    pub fn span(&self, start: usize, end: usize) -> String {
        self.text[self.words[start].range.start..self.words[end - 1].range.end].replace('\'', "’")
    }

    pub fn folded(&self, at: usize) -> &str {
        self.words.get(at).map_or("", |word| &word.folded)
    }

    pub fn is(&self, at: usize, class: &str) -> bool {
        (self.words.get(at)).is_some_and(|word| word.classes.contains(&class))
    }

    pub fn is_any(&self, at: usize, classes: &[&str]) -> bool {
        classes.iter().any(|class| self.is(at, class))
    }

    /// Whether the word before `at` is of one of these classes.
    pub fn follows(&self, at: usize, classes: &[&str]) -> bool {
        self.is_any(at.wrapping_sub(1), classes)
    }

    pub fn has(&self, class: &str) -> bool {
        (0..self.word_count()).any(|at| self.is(at, class))
    }

    pub fn is_small(&self, at: usize) -> bool {
        at >= self.word_count()
            || self.is_any(at, &SMALL)
            || ["a", "est", "etait"].contains(&self.folded(at))
    }

    pub fn is_form(&self, at: usize, form: VerbForm) -> bool {
        // The lexicon has English participles among the past forms.
        let form = if (self.lang, form) == (Lang::En, VerbForm::Participle) {
            VerbForm::Past
        } else {
            form
        };
        (self.words.get(at)).is_some_and(|word| word.forms.contains(&form))
    }

    pub fn is_verb(&self, at: usize) -> bool {
        (self.words.get(at)).is_some_and(|word| !word.forms.is_empty())
    }

    pub fn owns(&self, at: usize) -> bool {
        self.words.get(at).is_some_and(|word| word.owns)
    }

    pub fn is_capital(&self, at: usize) -> bool {
        self.said(at).starts_with(char::is_uppercase)
    }

    /// The marks between this word and the one before.
    pub fn marks_before(&self, at: usize) -> &str {
        match (self.words.get(at.wrapping_sub(1)), self.words.get(at)) {
            (Some(last), Some(word)) => self.text[last.range.end..word.range.start].trim(),
            _ => ".",
        }
    }

    /// Whether the word at `at` could go on a phrase that the one before is in.
    pub fn goes_on(&self, at: usize) -> bool {
        self.marks_before(at).is_empty() && !self.is_small(at)
    }

    pub fn position(&self, byte: usize) -> usize {
        self.words.partition_point(|word| word.range.end <= byte)
    }
}
