//! What goes on the one-page report. The adult's notes do not: it may be handed to parents.

use measures::{Counts, Sample, Transcript};
use print::report::{Chart, Excerpt, Given, Marked, Plotted, Report};

use super::trend::{self, Figure, Point};
use super::wording::Reader;
use crate::child::Child;
use crate::filed::{Filed, FiledStory};
use crate::notes::{Mark, StoryPart};

pub(super) fn of(child: &Child, stories: &[Filed<FiledStory>], reader: Reader) -> Report {
    let mut written: Vec<(i64, Counts)> = Vec::new();
    let mut ends: Vec<(i64, Transcript)> = Vec::new();
    let mut pooled = Sample::default();
    for Filed { at, story, .. } in stories {
        let transcript = story.transcribed();
        let counts = transcript.measures(&[]).counts;
        pooled.add(&transcript, &story.notes.targets);
        if counts.words > 0 {
            written.push((*at, counts));
            ends.truncate(1);
            ends.push((*at, transcript.into_owned()));
        }
    }
    let points = trend::of(written.iter().copied());
    let pooled = pooled.measures();
    let is_charted = |figure: &Figure| *figure != Figure::Errors || pooled.counts.errors > 0;
    let charted = Figure::ALL.into_iter().filter(is_charted);
    let marked = stories
        .iter()
        .filter(|filed| !filed.story.notes.marks.is_empty());
    let titles = [
        reader.say("Première histoire", "First story"),
        reader.say("Dernière histoire", "Latest story"),
    ];
    let excerpt = |((at, transcript), title): (&(i64, Transcript), String)| Excerpt {
        title: format!("{title} · {}", reader.date(*at)),
        text: transcript.child_text(),
    };
    Report {
        lang: reader.lang,
        name: child.name.clone(),
        picture: decks::art::icon(&format!("emoji:{}", child.picture)),
        period: period(stories, reader),
        stories: written.len(),
        utterances: pooled.counts.utterances,
        words: pooled.counts.words,
        guessed_cuts: pooled.counts.guessed_cuts,
        charts: charted
            .map(|figure| chart(figure, &points, reader))
            .collect(),
        targets: pooled.targets,
        errors: pooled.error_words,
        stories_in_a_point: points.last().map_or(1, |point| point.stories),
        parts: StoryPart::ALL.map(|part| reader.part(part)).into(),
        marked: marked.map(|filed| column(filed, reader)).collect(),
        excerpts: ends.iter().zip(titles).map(excerpt).collect(),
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
    let given = |mark: &Mark| match mark {
        Mark::Absent => Given::Absent,
        Mark::Helped => Given::Helped,
        Mark::Alone => Given::Alone,
    };
    Marked {
        date: reader.date(filed.at),
        marks: StoryPart::ALL
            .map(|part| filed.story.notes.marks.get(&part).map(given))
            .into(),
    }
}
