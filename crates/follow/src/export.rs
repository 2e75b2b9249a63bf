//! All that is kept about one child, as a zip: `child.json`, and each story as plain text, with
//! its voices and drawings.

use std::io::{self, Write};

use serde::Serialize;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use shelf::archive::zip_options;
use story::{ChildId, Page, StoryId};

use crate::Error;
use crate::child::{self, Child};
use crate::filed::{self, Filed, FiledStory};
use crate::group::Group;
use crate::records::Records;

#[derive(Serialize)]
struct Everything {
    version: u32,
    child: Child,
    /// Their titles alone: the other children in them are not this child's data.
    groups: Vec<String>,
    stories: Vec<Filed<FiledStory>>,
}

pub async fn child(
    records: &Records,
    id: &ChildId,
    file: impl Write + io::Seek,
) -> Result<(), Error> {
    let child = child::read(records, id).await?;
    let groups = records.entries::<Group>().await?.into_iter();
    let everything = Everything {
        version: 1,
        child,
        groups: groups
            .filter(|(_, group)| group.children.contains(id))
            .map(|(_, group)| group.title)
            .collect(),
        stories: filed::stories(records, id).await?,
    };
    let (mut zip, options) = (ZipWriter::new(file), zip_options(records.platform().date()));
    everything.write(&mut zip, options)?;
    for (number, filed) in (1..).zip(&everything.stories) {
        write_media(records, (number, &filed.id), &mut zip, options).await?;
    }
    zip.finish().map_err(io::Error::from)?;
    Ok(())
}

/// Their names put them in the order of the story's pages.
async fn write_media(
    records: &Records,
    (number, id): (u32, &StoryId),
    zip: &mut ZipWriter<impl Write + io::Seek>,
    options: SimpleFileOptions,
) -> Result<(), Error> {
    let (store, options) = (
        records.store(),
        options.compression_method(zip::CompressionMethod::Stored),
    );
    let mut media = store.media_of(id, Some(&records.shelf)).await?;
    let story = store.story(id).await?;
    media.sort_by_key(|medium| {
        match story.as_ref().and_then(|story| story.page_of(&medium.spot)) {
            Some(Page::Episode(position)) => position,
            _ => usize::MAX,
        }
    });
    for (position, medium) in (1..).zip(media) {
        if let Some(bytes) = store.medium(&medium.id).await? {
            let name = format!(
                "stories/{number:03}-{position:02}.{}",
                medium.kind.extension()
            );
            zip.start_file(name, options).map_err(io::Error::from)?;
            zip.write_all(&bytes)?;
        }
    }
    Ok(())
}

impl Everything {
    fn write(
        &self,
        zip: &mut ZipWriter<impl Write + io::Seek>,
        options: SimpleFileOptions,
    ) -> io::Result<()> {
        zip.start_file("child.json", options)?;
        zip.write_all(&serde_json::to_vec_pretty(self)?)?;
        for (number, Filed { story, .. }) in (1..).zip(&self.stories) {
            let text = story.latest_text();
            if !text.is_empty() {
                zip.start_file(format!("stories/{number:03}.txt"), options)?;
                writeln!(zip, "{text}")?;
            }
        }
        Ok(())
    }
}
