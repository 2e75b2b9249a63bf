//! One page about one child's storytelling, for parents or for the file.

mod charts;
mod goals;
mod grid;
mod sample;

use decks::{GameKind, Photos};
use language::Lang;
use measures::{DIVERSITY_WINDOW, Found, FoundError};
use serde::Deserialize;

use crate::drawing::{Drawing, fill};
use crate::paper::{Area, MM, Paper, area};
use crate::pdf::{self, Error, Pdf};
use crate::text::{Style, Text};
use crate::theme::{Theme, say, theme};

/// Dates come worded, since only the caller knows the reader's time zone.
pub struct Report {
    pub lang: Lang,
    pub audience: Audience,
    pub name: String,
    /// An SVG icon.
    pub picture: Option<String>,
    pub period: String,
    /// How many stories there are of each kind, in words.
    pub tally: String,
    pub goals: Vec<Goal>,
    /// Two of up to three charts, or one of up to eight.
    pub series: Vec<Series>,
    /// Every target word, used or not.
    pub targets: Vec<Found>,
    pub errors: Vec<FoundError>,
    /// The rows of the grid.
    pub parts: Vec<String>,
    /// Its columns, oldest first. The latest that fit are shown.
    pub marked: Vec<Marked>,
    /// The first story and the latest.
    pub excerpts: Vec<Excerpt>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    Parents,
    #[default]
    Therapist,
}

pub struct Goal {
    pub aim: String,
    /// The latest, oldest first.
    pub tries: Vec<Given>,
    pub standing: String,
}

/// The stories of one kind. No figure mixes two.
pub struct Series {
    pub title: String,
    pub stories: usize,
    pub utterances: usize,
    pub words: usize,
    /// The cuts between utterances that nobody has confirmed.
    pub guessed_cuts: usize,
    /// None where they would show a trend that the sample cannot bear.
    pub charts: Vec<Chart>,
    /// What a point of a chart stands for, if it is more than one story.
    pub stories_in_a_point: usize,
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
    pub kind: String,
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
/// A title and a line.
const SHORTEST_EXCERPT: f32 = 50.0;

/// A page for each.
pub fn pdf(reports: &[Report], title: &str, paper: Paper, lang: Lang) -> Result<Pdf, Error> {
    let pages = Vec::from_iter(reports.iter().map(|report| report.page(paper)));
    pdf::write(&pages, &Photos::new(), paper, title, lang)
}

impl Report {
    fn page(&self, paper: Paper) -> Drawing {
        let (theme, frame) = (theme(THEME_OF), paper.page().inset(14.0 * MM));
        let mut page = Drawing::default();
        let below = |y: f32| frame.band(y + GAP, frame.bottom() - RULES_HEIGHT - y - 2.0 * GAP);
        let mut y = self.heading(&mut page, frame, &theme);
        y = goals::draw(&mut page, self, below(y), &theme);
        for series in &self.series {
            y = sample::draw(&mut page, self, series, below(y), &theme);
            y = charts::draw(&mut page, series, self.lang, below(y - GAP / 2.0), &theme).max(y);
        }
        y = grid::draw(&mut page, self, below(y), &theme);
        y = self.word_lists(&mut page, below(y), &theme).unwrap_or(y);
        self.side_by_side(&mut page, below(y), &theme);
        let foot = frame.band(frame.bottom() - RULES_HEIGHT, RULES_HEIGHT);
        page.paragraph(&self.rules(), foot, theme.note(7.5).leading(1.3));
        page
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
        page.paragraph(&about, beside.band(frame.y + 29.0, 14.0), theme.note(10.0));
        page.paragraph(
            &self.tally,
            beside.band(frame.y + 42.0, 14.0),
            theme.body(9.5),
        )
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
        if room.height < SHORTEST_EXCERPT {
            return;
        }
        let count = self.excerpts.len() as f32;
        let width = (room.width - GAP * (count - 1.0)) / count;
        let place = |column: usize, height: f32| {
            area(
                room.x + column as f32 * (width + GAP),
                room.y,
                width,
                height,
            )
        };
        let (mut words, mut end) = (Drawing::default(), room.y);
        for (column, excerpt) in self.excerpts.iter().enumerate() {
            let inside = place(column, room.height).inset(9.0);
            let y = words.paragraph(&excerpt.title, inside, theme.heading(10.0)) + 4.0;
            let (text, style) = (inside.band(y, inside.bottom() - y), theme.body(9.5));
            end = end.max(clipped(&mut words, &excerpt.text, text, style.leading(1.3)));
        }
        for column in 0..self.excerpts.len() {
            page.rectangle(place(column, end + 9.0 - room.y), 8.0, &fill(WASH));
        }
        page.place(words, [0.0, 0.0], 1.0);
    }

    fn rules(&self) -> String {
        if self.audience == Audience::Parents {
            return say(
                self.lang,
                "Ce sont des observations\u{a0}: elles ne comparent à aucune norme et ne posent aucun diagnostic. \
                 Dans un rappel, l’enfant raconte une histoire déjà entendue\u{a0}; dans une invention, c’est la sienne. \
                 Un énoncé est à peu près une phrase. Une histoire racontée en montrant des images compte comme \
                 une histoire, mais ses mots ne sont pas comptés.",
                "These are observations: they are not compared with any norm, and are not a diagnosis. In a retelling, \
                 the child tells a story that they have heard; in an invention, it is their own. An utterance is \
                 roughly a sentence. A story told by pointing counts as a story, but its words are not counted.",
            )
            .to_owned();
        }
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
