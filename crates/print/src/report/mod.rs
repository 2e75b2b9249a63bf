//! One page about one child's storytelling, for parents or for the file.

mod charts;
mod grid;

use decks::{GameKind, Photos};
use language::Lang;
use measures::{DIVERSITY_WINDOW, Found, FoundError, STEADY_SAMPLE};

use crate::drawing::{Drawing, fill};
use crate::paper::{Area, MM, Paper, area};
use crate::pdf::{self, Error, Pdf};
use crate::text::{Style, Text};
use crate::theme::{Theme, say, theme};

/// Dates come worded, since only the caller knows the reader's time zone.
pub struct Report {
    pub lang: Lang,
    pub name: String,
    /// An SVG icon.
    pub picture: Option<String>,
    pub period: String,
    pub stories: usize,
    pub utterances: usize,
    pub words: usize,
    /// The cuts between utterances that nobody has confirmed.
    pub guessed_cuts: usize,
    /// Every target word, used or not.
    pub targets: Vec<Found>,
    pub errors: Vec<FoundError>,
    /// Up to eight.
    pub charts: Vec<Chart>,
    /// What a point of a chart stands for, if it is more than one story.
    pub stories_in_a_point: usize,
    /// The rows of the grid.
    pub parts: Vec<String>,
    /// Its columns, oldest first. The latest that fit are shown.
    pub marked: Vec<Marked>,
    /// The first story and the latest.
    pub excerpts: Vec<Excerpt>,
}

pub struct Chart {
    pub title: String,
    pub decimals: usize,
    /// Oldest first. A story with no value keeps its place, so that charts line up.
    pub points: Vec<Plotted>,
}

pub struct Plotted {
    pub date: String,
    pub value: Option<f64>,
    /// Whether it rests on guessed cuts.
    pub guessed: bool,
}

pub struct Marked {
    pub date: String,
    /// One for each part.
    pub marks: Vec<Option<Given>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    Absent,
    Helped,
    Alone,
}

pub struct Excerpt {
    pub title: String,
    pub text: String,
}

const THEME_OF: GameKind = GameKind::Builder;
/// After a figure that rests on guessed cuts.
const GUESSED: &str = "*";
const GAP: f32 = 12.0;
const WASH: &str = "#f6f3fa";
const RULES_HEIGHT: f32 = 52.0;
/// For each list of words. The half keeps rounding from taking a line.
const TARGET_LINES: f32 = 2.5;
/// More than a box can show, so that a long story is not shaped whole.
const LONGEST_EXCERPT: usize = 3_000;

impl Report {
    pub fn pdf(&self, paper: Paper) -> Result<Pdf, Error> {
        let (theme, frame) = (theme(THEME_OF), paper.page().inset(14.0 * MM));
        let mut page = Drawing::default();
        let below = |y: f32| frame.band(y + GAP, frame.bottom() - RULES_HEIGHT - y - 2.0 * GAP);
        let mut y = self.heading(&mut page, frame, &theme);
        y = charts::draw(&mut page, self, below(y), &theme);
        y = grid::draw(&mut page, self, below(y), &theme);
        y = self.word_lists(&mut page, below(y), &theme).unwrap_or(y);
        self.side_by_side(&mut page, below(y), &theme);
        let foot = frame.band(frame.bottom() - RULES_HEIGHT, RULES_HEIGHT);
        page.paragraph(&self.rules(), foot, theme.note(7.5).leading(1.3));
        pdf::write(&[page], &Photos::new(), paper, &self.name, self.lang)
    }

    fn heading(&self, page: &mut Drawing, frame: Area, theme: &Theme) -> f32 {
        let indent = if self.picture.is_some() { 58.0 } else { 0.0 };
        if let Some(picture) = &self.picture {
            page.icon(picture, theme.ink, area(frame.x, frame.y, 48.0, 48.0));
        }
        let beside = area(frame.x + indent, frame.y, frame.width - indent, 30.0);
        let (lines, style) = Text::new(&self.name, theme.bold).fit(beside, theme.heading(24.0));
        for (row, line) in lines.into_iter().enumerate() {
            let y = beside.y + row as f32 * style.line_height();
            page.line(line, beside.band(y, style.line_height()), style);
        }
        let about = say(
            self.lang,
            "Ses histoires au fil du temps",
            "Storytelling over time",
        );
        let about = format!("{about} · {}", self.period);
        page.paragraph(&about, beside.band(frame.y + 31.0, 16.0), theme.note(11.0));
        page.paragraph(
            &self.sample(),
            frame.band(frame.y + 56.0, 40.0),
            theme.body(9.5).leading(1.3),
        )
    }

    fn sample(&self) -> String {
        let count = |number: usize, fr: &str, en: [&str; 2]| match self.lang {
            Lang::Fr => format!("{number} {fr}{}", if number > 1 { "s" } else { "" }),
            Lang::En => format!("{number} {}", en[usize::from(number != 1)]),
        };
        let mut sample = format!(
            "{} {}, {}{}, {}. ",
            say(self.lang, "Échantillon\u{a0}:", "Sample:"),
            count(self.stories, "histoire", ["story", "stories"]),
            count(self.utterances, "énoncé", ["utterance", "utterances"]),
            if self.guessed_cuts > 0 { GUESSED } else { "" },
            count(self.words, "mot", ["word", "words"]),
        );
        sample += &match (self.utterances < STEADY_SAMPLE, self.lang) {
            (true, Lang::Fr) => format!(
                "C’est trop peu pour s’y fier\u{a0}: il faut environ {STEADY_SAMPLE} énoncés."
            ),
            (true, Lang::En) => {
                format!(
                    "That is too small to rely on: about {STEADY_SAMPLE} utterances are needed."
                )
            }
            (false, Lang::Fr) => {
                "Une histoire seule est un petit échantillon\u{a0}: regardez la tendance."
                    .to_owned()
            }
            (false, Lang::En) => "One story alone is a small sample: look at the trend.".to_owned(),
        };
        let pooled = self.stories_in_a_point;
        if pooled > 1 {
            sample += &say(
                self.lang,
                format!(" Chaque point est la moyenne de {pooled} histoires au plus."),
                format!(" Each point is the mean of up to {pooled} stories."),
            );
        }
        if self.guessed_cuts > 0 {
            sample += say(
                self.lang,
                " *\u{a0}Estimation, comme les points carrés\u{a0}: des coupes entre énoncés ont été devinées, et restent à confirmer.",
                " *\u{a0}An estimate, as are the square points: some cuts between utterances were guessed, and are not yet confirmed.",
            );
        }
        sample
    }

    /// The target words and the errors. Returns where they end, if there are any.
    fn word_lists(&self, page: &mut Drawing, room: Area, theme: &Theme) -> Option<f32> {
        let named = |found: &Found| match found.count {
            0 | 1 => found.word.clone(),
            count => format!("{}\u{a0}×{count}", found.word),
        };
        let (used, unused): (Vec<_>, Vec<_>) =
            self.targets.iter().partition(|found| found.count > 0);
        let lists = [
            (
                say(
                    self.lang,
                    "Mots visés employés\u{a0}:",
                    "Target words used:",
                ),
                used.into_iter().map(named).collect(),
            ),
            (
                say(
                    self.lang,
                    "Mots visés pas encore employés\u{a0}:",
                    "Target words not yet used:",
                ),
                unused.into_iter().map(named).collect(),
            ),
            (
                say(
                    self.lang,
                    "Erreurs relevées (et forme attendue)\u{a0}:",
                    "Errors marked (and their targets):",
                ),
                Vec::from_iter(self.errors.iter().map(FoundError::to_string)),
            ),
        ];
        let (style, mut end) = (theme.body(9.5).leading(1.3), None);
        for (title, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
            let text = format!("{title} {}.", list.join(", "));
            let place = room.band(end.unwrap_or(room.y), TARGET_LINES * style.line_height());
            end = Some(clipped(page, &text, place, style));
        }
        end
    }

    fn side_by_side(&self, page: &mut Drawing, room: Area, theme: &Theme) {
        let count = self.excerpts.len() as f32;
        let width = (room.width - GAP * (count - 1.0)) / count;
        for (column, excerpt) in self.excerpts.iter().enumerate() {
            let place = area(
                room.x + column as f32 * (width + GAP),
                room.y,
                width,
                room.height,
            );
            page.rectangle(place, 8.0, &fill(WASH));
            let inside = place.inset(9.0);
            let y = page.paragraph(&excerpt.title, inside, theme.heading(10.0)) + 4.0;
            let text = inside.band(y, inside.bottom() - y);
            clipped(page, &excerpt.text, text, theme.body(9.5).leading(1.3));
        }
    }

    fn rules(&self) -> String {
        match self.lang {
            Lang::Fr => format!(
                "Ce sont des observations\u{a0}: elles ne comparent à aucune norme et ne posent aucun diagnostic. \
                 Seul le texte corrigé est compté, sans les hésitations ni les relances de l’adulte. Un énoncé est \
                 une phrase ou une ligne, sauf si l’adulte l’a coupée ou jointe\u{a0}; s’il n’a pas été compris en entier, \
                 il reste hors de la moyenne. «\u{a0}L’ogre\u{a0}» fait deux mots, \
                 «\u{a0}aujourd’hui\u{a0}» un seul, et la ponctuation aucun. La diversité (MATTR) est la part de mots \
                 différents dans {DIVERSITY_WINDOW} mots qui se suivent, en moyenne. Les mots de liaison, d’émotion \
                 et de pensée sont repérés d’après des listes."
            ),
            Lang::En => format!(
                "These are observations: they are not compared with any norm, and are not a diagnosis. Only the \
                 corrected text is counted, without hesitations or the adult’s prompts. An utterance is a sentence or a line, unless \
                 the adult split or joined it; one that was not understood whole stays out of the mean. \
                 “Didn’t” is one word; in French “l’ogre” is two and “aujourd’hui” one; \
                 punctuation is not counted. Diversity (MATTR) is the share of different words in {DIVERSITY_WINDOW} \
                 running words, on average. Linking, feeling and thought words are found from lists."
            ),
        }
    }
}

/// As much of `text` as fits, with a mark if that is not all. Returns where it ends.
fn clipped(page: &mut Drawing, text: &str, place: Area, style: Style) -> f32 {
    let start: String = text.chars().take(LONGEST_EXCERPT).collect();
    let wrap = |text: &str| Text::new(text, style.font).wrap(place.width / style.size);
    let room = (place.height / style.line_height()) as usize;
    let mut lines = wrap(&start);
    if lines.len() > room || start.len() < text.len() {
        let cut_at = |end: usize| wrap(&format!("{} […]", start[..end].trim_end()));
        let ends = Vec::from_iter(start.char_indices().map(|(end, _)| end));
        let fitting = ends.partition_point(|end| cut_at(*end).len() <= room);
        let end = ends[..fitting].last().copied().unwrap_or(0);
        lines = cut_at(start[..end].rfind([' ', '\n']).unwrap_or(end));
    }
    let mut y = place.y;
    for line in lines {
        page.line(line, place.band(y, style.line_height()), style);
        y += style.line_height();
    }
    y
}
