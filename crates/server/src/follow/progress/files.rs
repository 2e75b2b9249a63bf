//! A child's stories as a file to save.

use std::io::Write;

use axum::response::Response;
use language::{Day, Lang, Teller, Transcript};
use print::{Paper, Pdf};
use serde::Deserialize;

use super::scope::Scope;
use super::wording::Reader;
use super::{report, spreadsheet};
use crate::follow::child::Child;
use crate::follow::follower::Follower;
use crate::follow::story::{Filed, FiledStory};
use crate::http::{Path, Query};
use crate::problem::Problem;
use crate::shelf::{Spool, download, failed, name_missing, unprintable};

const TEXT: &str = "text/plain; charset=utf-8";

#[derive(Deserialize)]
pub(super) struct Wanted {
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

pub(super) async fn send(
    follower: Follower,
    Path(id): Path<String>,
    Query(scope): Query<Scope>,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Problem> {
    let child = follower.child(&id).await?;
    let Wanted {
        format,
        lang,
        offset,
        paper,
    } = wanted;
    let stories = scope.stories(&follower, &id).await?;
    let reader = Reader { lang, offset };
    let mut spool = Spool::new(&follower.app).await?;
    let making = follower.app.heavy.run(move || {
        let transcript = |write: Writer| transcripts(&child, &stories, reader, write).into_bytes();
        let (bytes, media_type, missing) = match format {
            Format::Csv => {
                let sheet = spreadsheet::write(&child, &stories, reader);
                (sheet, "text/csv; charset=utf-8", Vec::new())
            }
            Format::Chat => (transcript(language::chat), TEXT, Vec::new()),
            Format::Salt => (transcript(language::salt), TEXT, Vec::new()),
            Format::Pdf => {
                let report = report::of(&child, &stories, reader);
                let Pdf { bytes, missing } = report.pdf(paper).map_err(unprintable)?;
                (bytes, "application/pdf", missing)
            }
        };
        spool.file.write_all(&bytes).map_err(failed)?;
        Ok(name_missing(download(spool, media_type)?, &missing))
    });
    making.await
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
