//! What goes on a child's report. The adult's notes do not: it may be handed to parents.

use measures::{Counts, Sample};
use print::report::{Audience, Chart, Excerpt, Given, Goal, Marked, Plotted, Report, Series};

use super::goals::GoalProgress;
use super::trend::{self, Figure, Point};
use super::wording::Reader;
use crate::child::Child;
use crate::filed::{Filed, FiledStory};
use crate::kind::StoryKind;
use crate::notes::{Mark, StoryPart};

/// Those that need no explaining.
const FOR_PARENTS: [Figure; 3] = [Figure::Words, Figure::MeanLength, Figure::Links];

pub(super) struct Subject<'a> {
    pub child: &'a Child,
    pub stories: &'a [Filed<FiledStory>],
    pub goals: &'a [GoalProgress],
    pub audience: Audience,
    pub reader: Reader,
}

/// The stories of one kind whose words were written down.
struct Written<'a> {
    kind: StoryKind,
    stories: Vec<(&'a Filed<FiledStory>, Counts)>,
}

impl Subject<'_> {
    /// One for parents. For a therapist, one for each kind of story.
    pub fn pages(&self) -> Vec<Report> {
        let mut kinds = StoryKind::COUNTED.to_vec();
        kinds.retain(|kind| self.of_kinds(&[*kind]).next().is_some());
        match self.audience == Audience::Parents || kinds.is_empty() {
            true => vec![self.page(&StoryKind::COUNTED)],
            false => kinds.iter().map(|kind| self.page(&[*kind])).collect(),
        }
    }

    fn of_kinds(&self, kinds: &[StoryKind]) -> impl Iterator<Item = &Filed<FiledStory>> {
        (self.stories.iter()).filter(|filed| kinds.contains(&filed.story.manner.kind))
    }

    fn page(&self, kinds: &[StoryKind]) -> Report {
        let Self {
            child,
            audience,
            reader,
            ..
        } = *self;
        let written = kinds.iter().map(|kind| self.written(*kind));
        let written = Vec::from_iter(written.filter(|written| !written.stories.is_empty()));
        let mut said = Sample::default();
        for (Filed { story, .. }, _) in written.iter().flat_map(|written| &written.stories) {
            said.add(&story.transcribed(), &story.notes.targets);
        }
        let said = said.measures();
        let marked = self
            .of_kinds(kinds)
            .filter(|filed| !filed.story.notes.marks.is_empty());
        let fullest = written.iter().max_by_key(|written| written.stories.len());
        Report {
            lang: reader.lang,
            audience,
            name: child.name.clone(),
            picture: decks::art::icon(&format!("emoji:{}", child.picture)),
            period: period(self.stories, reader),
            tally: reader.tally(
                self.stories
                    .iter()
                    .map(|filed| filed.story.manner)
                    .collect(),
            ),
            goals: self
                .goals
                .iter()
                .map(|progress| goal(progress, reader))
                .collect(),
            series: written.iter().map(|written| self.series(written)).collect(),
            targets: said.targets,
            errors: match audience {
                Audience::Parents => Vec::new(),
                Audience::Therapist => said.error_words,
            },
            parts: StoryPart::ALL.map(|part| reader.part(part)).into(),
            marked: marked.map(|filed| column(filed, reader)).collect(),
            excerpts: fullest
                .map_or_else(|| self.lines(kinds), |written| excerpts(written, reader)),
        }
    }

    /// For a child who only points: the first line of pictures and the latest, as they are read aloud.
    fn lines(&self, kinds: &[StoryKind]) -> Vec<Excerpt> {
        let reader = self.reader;
        let mut pointed = self
            .of_kinds(kinds)
            .filter(|filed| filed.story.manner.pointed);
        let ends = [pointed.next(), pointed.last()].into_iter().flatten();
        let excerpt = |filed: &Filed<FiledStory>| {
            let labels = filed
                .story
                .line
                .iter()
                .map(|card| card.label.get(reader.lang).as_str());
            let how = reader.say("En montrant des images", "By pointing at pictures");
            Excerpt {
                title: format!("{how} · {}", reader.date(filed.at)),
                text: Vec::from_iter(labels).join("\u{a0}· "),
            }
        };
        ends.map(excerpt).collect()
    }

    fn written(&self, kind: StoryKind) -> Written<'_> {
        let all = self
            .stories
            .iter()
            .filter(|filed| filed.story.manner.kind == kind);
        let counted = all.map(|filed| (filed, filed.story.transcribed().measures(&[]).counts));
        let stories = counted.filter(|(_, counts)| counts.words > 0).collect();
        Written { kind, stories }
    }

    fn series(&self, Written { kind, stories }: &Written) -> Series {
        let dated = Vec::from_iter(stories.iter().map(|(filed, counts)| (filed.at, *counts)));
        let total =
            |of: fn(&Counts) -> usize| dated.iter().map(|(_, counts)| of(counts)).sum::<usize>();
        let (points, mut figures) = match self.audience {
            Audience::Parents => (trend::steady(&dated, &FOR_PARENTS), FOR_PARENTS.to_vec()),
            Audience::Therapist => (trend::of(dated.iter().copied()), Figure::ALL.to_vec()),
        };
        let has_errors = total(|counts| counts.errors) > 0;
        figures.retain(|figure| !points.is_empty() && (has_errors || *figure != Figure::Errors));
        Series {
            title: self.reader.series(*kind),
            stories: stories.len(),
            utterances: total(|counts| counts.utterances),
            words: total(|counts| counts.words),
            guessed_cuts: total(|counts| counts.guessed_cuts),
            charts: figures
                .iter()
                .map(|figure| chart(*figure, &points, self.reader))
                .collect(),
            stories_in_a_point: points.last().map_or(1, |point| point.stories),
        }
    }
}

/// The first and the latest.
fn excerpts(Written { kind, stories }: &Written, reader: Reader) -> Vec<Excerpt> {
    let titles = match kind {
        StoryKind::Retelling => [
            ("Premier rappel", "First retelling"),
            ("Dernier rappel", "Latest retelling"),
        ],
        _ => [
            ("Première invention", "First invention"),
            ("Dernière invention", "Latest invention"),
        ],
    };
    let ends = stories
        .iter()
        .take(1)
        .chain(stories.iter().skip(1).next_back());
    let excerpts = ends.zip(titles).map(|((filed, _), (fr, en))| Excerpt {
        title: format!("{} · {}", reader.say(fr, en), reader.date(filed.at)),
        text: filed.story.transcribed().child_text(),
    });
    excerpts.collect()
}

fn goal(progress: &GoalProgress, reader: Reader) -> Goal {
    Goal {
        aim: reader.goal(&progress.goal),
        tries: progress.tries.iter().map(|one| given(&one.mark)).collect(),
        standing: match (progress.reached, progress.tries.is_empty()) {
            (true, _) => reader.say("Atteint", "Reached"),
            (false, true) => reader.say("Pas encore observé", "Not observed yet"),
            (false, false) => reader.say("En cours", "In progress"),
        },
    }
}

fn given(mark: &Mark) -> Given {
    match mark {
        Mark::Absent => Given::Absent,
        Mark::Helped => Given::Helped,
        Mark::Alone => Given::Alone,
    }
}

fn period(stories: &[Filed<FiledStory>], reader: Reader) -> String {
    let [first, last] =
        [stories.first(), stories.last()].map(|end| end.map(|filed| reader.date(filed.at)));
    match first.zip(last) {
        None => reader.say("pas encore d’histoire", "no story yet"),
        Some((first, last)) if first == last => first,
        Some((first, last)) => reader.say(
            &format!("du {first} au {last}"),
            &format!("{first} to {last}"),
        ),
    }
}

fn chart(figure: Figure, points: &[Point], reader: Reader) -> Chart {
    let plotted = |point: &Point| Plotted {
        date: reader.date(point.to),
        value: point.figures.get(&figure).copied(),
        guessed: point.guessed && figure == Figure::MeanLength,
    };
    let points: Vec<Plotted> = points.iter().map(plotted).collect();
    let mut values = points.iter().filter_map(|point| point.value);
    Chart {
        title: reader.figure(figure),
        decimals: match figure {
            Figure::Mattr => 2,
            _ => usize::from(values.any(|value| value.fract() != 0.0)),
        },
        points,
    }
}

fn column(filed: &Filed<FiledStory>, reader: Reader) -> Marked {
    Marked {
        date: reader.date(filed.at),
        kind: reader.kind(filed.story.manner.kind, 1),
        marks: StoryPart::ALL
            .map(|part| filed.story.notes.marks.get(&part).map(given))
            .into(),
    }
}
