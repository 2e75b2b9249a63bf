//! A row for each story.

use decks::sheet::{csv, text_cell};
use language::Lang;
use measures::{Counts, Day};

use super::wording::Reader;
use crate::child::Child;
use crate::filed::{Filed, FiledStory};
use crate::kind::Manner;
use crate::notes::StoryPart;

pub(super) fn write(child: &Child, stories: &[Filed<FiledStory>], reader: Reader) -> Vec<u8> {
    let mut headings = vec![
        reader.say("enfant", "child"),
        reader.say("date", "date"),
        reader.say("âge en mois", "age in months"),
        reader.say("séance", "lesson"),
        reader.say("langue", "language"),
    ];
    headings.extend(Counts::headings(reader.lang));
    headings.push(reader.say("mots visés trouvés", "target words found"));
    headings.extend(StoryPart::ALL.map(|part| reader.part(part).to_lowercase()));
    headings.push(reader.say("note", "note"));
    headings.extend(Counts::closing_headings(reader.lang));
    headings.push(reader.say("erreurs relevées", "errors marked"));
    headings.push(reader.say("type de récit", "kind of story"));
    headings.push(reader.say("support du rappel", "support for retelling"));
    headings.push(reader.say("raconté", "told"));
    let rows = stories.iter().map(|filed| row(child, filed, reader));
    csv([headings].into_iter().chain(rows), reader.lang)
}

fn row(child: &Child, Filed { at, story, .. }: &Filed<FiledStory>, reader: Reader) -> Vec<String> {
    let Day { year, month, day } = reader.day(*at);
    let age = reader.age_in_months(child, *at);
    let mut row = vec![
        text_cell(&child.name),
        format!("{year}-{month:02}-{day:02}"),
        age.map(|months| months.to_string()).unwrap_or_default(),
        text_cell(story.notes.lesson.as_deref().unwrap_or_default()),
        if story.lang == Lang::Fr { "fr" } else { "en" }.to_owned(),
    ];
    let measures = story.transcribed().measures(&story.notes.targets);
    let mut figures = measures.counts.cells(reader.lang);
    let mut closing = measures.counts.closing_cells();
    // Zeros for a story that nobody wrote down would drag a spreadsheet's averages down.
    if measures.counts.words == 0 {
        figures.fill(String::new());
        closing.fill(String::new());
    }
    row.extend(figures);
    let found = measures.targets.iter().filter(|target| target.count > 0);
    let found: Vec<&str> = found.map(|target| target.word.as_str()).collect();
    row.push(text_cell(&found.join(", ")));
    let marks =
        StoryPart::ALL.map(|part| story.notes.marks.get(&part).map(|&mark| reader.mark(mark)));
    row.extend(marks.map(Option::unwrap_or_default));
    row.push(text_cell(&story.notes.note));
    row.extend(closing);
    let errors = Vec::from_iter(measures.error_words.iter().map(ToString::to_string));
    row.push(text_cell(&errors.join(", ")));
    let Manner {
        kind,
        fading,
        pointed,
    } = story.manner;
    row.push(reader.kind(kind, 1));
    row.push(
        fading
            .map(|fading| reader.fading(fading))
            .unwrap_or_default(),
    );
    row.push(match pointed {
        true => reader.say("en montrant", "by pointing"),
        false => reader.say("en parlant", "in speech"),
    });
    row
}
