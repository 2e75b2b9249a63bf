//! All that is kept about one child, as a zip: `child.json`, and each story as plain text.

use std::io::{self, Write};

use axum::response::Response;
use serde::Serialize;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::child::Child;
use super::follower::Follower;
use super::group::Group;
use super::story::{Filed, FiledStory};
use crate::http::Path;
use crate::problem::Problem;
use crate::shelf::{Spool, download, failed};

#[derive(Serialize)]
struct Everything {
    version: u32,
    child: Child,
    /// Their titles alone: the other children in them are not this child's data.
    groups: Vec<String>,
    stories: Vec<Filed<FiledStory>>,
}

pub(super) async fn child(follower: Follower, Path(id): Path<String>) -> Result<Response, Problem> {
    let child = follower.child(&id).await?;
    let groups = follower.entries::<Group>().await?.into_iter();
    let everything = Everything {
        version: 1,
        child,
        groups: groups
            .filter(|(_, group)| group.children.contains(&id))
            .map(|(_, group)| group.title)
            .collect(),
        stories: follower.stories(&id).await?,
    };
    let mut spool = Spool::new(&follower.app).await?;
    let zipping = follower.app.heavy.run(move || {
        everything.zip(&mut spool.file).map_err(failed)?;
        download(spool, "application/zip")
    });
    zipping.await
}

impl Everything {
    fn zip(&self, file: impl Write + io::Seek) -> io::Result<()> {
        let (mut zip, options) = (ZipWriter::new(file), SimpleFileOptions::default());
        zip.start_file("child.json", options)?;
        zip.write_all(&serde_json::to_vec_pretty(self)?)?;
        for (number, Filed { story, .. }) in (1..).zip(&self.stories) {
            let text = story.latest_text();
            if !text.is_empty() {
                zip.start_file(format!("stories/{number:03}.txt"), options)?;
                writeln!(zip, "{text}")?;
            }
        }
        zip.finish()?;
        Ok(())
    }
}
