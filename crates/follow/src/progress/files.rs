//! A child's stories as a file to save.

use language::Lang;
use measures::{Day, Teller, Transcript};
use print::report::{Audience, Report};
use print::{Paper, Pdf};
use serde::Deserialize;

use shelf::files::File;
use story::{ChildId, require};

use super::report::Subject;
use super::scope::{Scope, of_one_kind};
use super::wording::Reader;
use super::{goals, grid, spreadsheet};
use crate::child::{self, Child};
use crate::filed::{self, Filed, FiledStory};
use crate::group::GroupId;
use crate::records::Records;
use crate::{Error, Refusal};

/// Safari and Chrome on Android would add ".txt" to the name of a file of plain text.
const TRANSCRIPT: &str = "application/octet-stream";

/// Whom a file is for, and on what paper.
#[derive(Clone, Copy, Deserialize)]
pub struct Wanted {
    /// Of the headings and the report.
    #[serde(default)]
    lang: Lang,
    /// The reader's time zone, in minutes east of Greenwich.
    #[serde(default)]
    offset: i16,
    #[serde(default)]
    paper: Paper,
    #[serde(default)]
    audience: Audience,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(tag = "format", rename_all = "lowercase")]
pub enum Format {
    Csv,
    Chat,
    Salt,
    Pdf,
}

impl Wanted {
    fn reader(self) -> Reader {
        let Self { lang, offset, .. } = self;
        Reader { lang, offset }
    }

    fn pdf(self, pages: &[Report], title: &str) -> Result<File, Error> {
        let Pdf { bytes, missing } = print::report::pdf(pages, title, self.paper, self.lang)?;
        Ok(File {
            bytes,
            media_type: "application/pdf",
            missing,
        })
    }
}

pub async fn make(
    records: &Records,
    id: &ChildId,
    scope: Scope,
    format: Format,
    wanted: Wanted,
) -> Result<File, Error> {
    let (child, reader) = (child::read(records, id).await?, wanted.reader());
    let stories = || scope.stories(records, id);
    let transcript = |stories, write: Writer| {
        transcripts(&child, &of_one_kind(stories), reader, write).into_bytes()
    };
    let (bytes, media_type) = match format {
        Format::Csv => (
            spreadsheet::write(&child, &stories().await?, reader),
            "text/csv; charset=utf-8",
        ),
        Format::Chat => (transcript(stories().await?, measures::chat), TRANSCRIPT),
        Format::Salt => (transcript(stories().await?, measures::salt), TRANSCRIPT),
        Format::Pdf => {
            let pages = report(records, (id, &child), &scope, wanted).await?;
            return wanted.pdf(&pages, &child.name);
        }
    };
    Ok(File {
        bytes,
        media_type,
        missing: Vec::new(),
    })
}

/// Every child's report, by name, each of their stories in the language of their latest.
pub async fn of_group(records: &Records, id: &GroupId, wanted: Wanted) -> Result<File, Error> {
    let (title, members) = grid::members(records, id).await?;
    require(!members.is_empty(), Refusal::EmptyGroup)?;
    let mut pages = Vec::new();
    for (id, child) in &members {
        let (lang, _) = filed::in_one_language(filed::summaries(records, id).await?, None);
        pages.extend(report(records, (id, child), &Scope::all_told_in(lang), wanted).await?);
    }
    wanted.pdf(&pages, &title)
}

async fn report(
    records: &Records,
    (id, child): (&ChildId, &Child),
    scope: &Scope,
    wanted: Wanted,
) -> Result<Vec<Report>, Error> {
    let stories = scope.stories(records, id).await?;
    let goals = goals::read(records, id, scope.told_in).await?;
    let subject = Subject {
        child,
        stories: &stories,
        goals: &goals,
        audience: wanted.audience,
        reader: wanted.reader(),
    };
    Ok(subject.pages())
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
