//! All that is kept about one child, as a zip: `child.json`, and each story as plain text.

use std::io::{self, Write};

use serde::Serialize;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use shelf::archive::zip_options;
use story::ChildId;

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
    Ok(everything.zip(file, zip_options(records.platform().date()))?)
}

impl Everything {
    fn zip(&self, file: impl Write + io::Seek, options: SimpleFileOptions) -> io::Result<()> {
        let mut zip = ZipWriter::new(file);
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
