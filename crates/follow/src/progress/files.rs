//! A child's stories as a file to save.

use language::Lang;
use measures::{Day, Teller, Transcript};
use print::{Paper, Pdf};
use serde::Deserialize;

use shelf::files::File;
use story::ChildId;

use super::scope::Scope;
use super::wording::Reader;
use super::{report, spreadsheet};
use crate::Error;
use crate::child::{self, Child};
use crate::filed::{Filed, FiledStory};
use crate::records::Records;

const TEXT: &str = "text/plain; charset=utf-8";

#[derive(Deserialize)]
pub struct Wanted {
    format: Format,
    /// Of the headings and the report.
    #[serde(default)]
    lang: Lang,
    /// The reader's time zone, in minutes east of Greenwich.
    #[serde(default)]
    offset: i16,
    #[serde(default)]
    paper: Paper,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Csv,
    Chat,
    Salt,
    Pdf,
}

pub async fn make(
    records: &Records,
    id: &ChildId,
    scope: Scope,
    wanted: Wanted,
) -> Result<File, Error> {
    let child = child::read(records, id).await?;
    let Wanted {
        format,
        lang,
        offset,
        paper,
    } = wanted;
    let stories = scope.stories(records, id).await?;
    let reader = Reader { lang, offset };
    let transcript = |write: Writer| transcripts(&child, &stories, reader, write).into_bytes();
    let (bytes, media_type, missing) = match format {
        Format::Csv => {
            let sheet = spreadsheet::write(&child, &stories, reader);
            (sheet, "text/csv; charset=utf-8", Vec::new())
        }
        Format::Chat => (transcript(measures::chat), TEXT, Vec::new()),
        Format::Salt => (transcript(measures::salt), TEXT, Vec::new()),
        Format::Pdf => {
            let report = report::of(&child, &stories, reader);
            let Pdf { bytes, missing } = report.pdf(paper)?;
            (bytes, "application/pdf", missing)
        }
    };
    Ok(File {
        bytes,
        media_type,
        missing,
    })
}

type Writer = fn(Teller<'_>, &[(Option<Day>, &Transcript)]) -> String;

fn transcripts(
    child: &Child,
    stories: &[Filed<FiledStory>],
    reader: Reader,
    write: Writer,
) -> String {
    let all = stories
        .iter()
        .map(|filed| (filed.at, filed.story.transcribed()));
    let written: Vec<_> = all
        .filter(|(_, story)| !story.utterances.is_empty())
        .collect();
    let teller = Teller {
        name: Some(&child.name),
        age_in_months: written
            .first()
            .and_then(|(at, _)| reader.age_in_months(child, *at)),
    };
    let dated = written
        .iter()
        .map(|(at, story)| (Some(reader.day(*at)), story.as_ref()));
    write(teller, &dated.collect::<Vec<_>>())
}
