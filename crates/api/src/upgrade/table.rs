//! A table's log is played once more, by today's games, for the stories that they would have written.

use std::collections::{BTreeMap, HashMap};

use builder::Builder;
use platform::Fault;
use room::{Game, Services};
use story::{Change, Code, Opening, Readers, Stage, Story, StoryId, TokenHash};
use tale::Tale;

use super::records::Rewriter;

pub(super) struct Converted {
    pub records: Vec<String>,
    pub stories: Vec<(Opening, Story)>,
    pub readers: Vec<Readers<TokenHash>>,
}

/// `None` for a log that cannot be read.
pub(super) async fn convert(
    services: &Services,
    code: Code,
    log: &[(i64, String)],
) -> Result<Option<Converted>, store::Error> {
    let mut rewriter = Rewriter::new(&services.platform);
    let records = log.iter().map(|(_, record)| rewriter.rewrite(record));
    let Some(records) = records.collect::<Option<Vec<String>>>() else {
        return Ok(None);
    };
    let replayed = match records
        .first()
        .and_then(|first| table::game_of(first))
        .as_deref()
    {
        Some(Tale::NAME) => {
            table::replay_stories::<Tale>(code, &records, Default::default(), services).await
        }
        _ => table::replay_stories::<Builder>(code, &records, (), services).await,
    };
    let (records, writings): (Vec<_>, Vec<_>) = match replayed {
        Ok(moves) => moves.into_iter().unzip(),
        Err(Fault::TableDamaged) => return Ok(None),
        Err(fault) => return Err(store::Error::Failed(format!("{fault:?}"))),
    };
    let (mut stories, mut readers) = (HashMap::new(), BTreeMap::new());
    for (writing, (at, _)) in writings.into_iter().zip(log) {
        writing
            .changes
            .into_iter()
            .for_each(|change| take(&mut stories, change, *at));
        readers.extend(writing.readers.map(|readers| (readers.game, readers)));
    }
    for (id, text) in rewriter.texts {
        if let Some((_, Story { head, episodes, .. })) = stories.get_mut(&id)
            && let Some(last) = episodes.last_mut()
        {
            head.stage = if text.trim().is_empty() {
                head.stage
            } else {
                Stage::Told
            };
            last.words = text;
        }
    }
    Ok(Some(Converted {
        records,
        stories: stories.into_values().collect(),
        readers: readers.into_values().collect(),
    }))
}

/// Its revision stays 0, so that those of its books and of its notes stay as they were.
fn take(stories: &mut HashMap<StoryId, (Opening, Story)>, change: Change, at: i64) {
    if let Some(opened) = change.opened(at) {
        stories.insert(change.story.clone(), opened);
    }
    let Some((_, story)) = stories.get_mut(&change.story) else {
        return;
    };
    story.changed_at = at;
    if let Some(head) = change.head {
        story.head = head;
    }
    if let Some((from, episodes)) = change.episodes {
        story.episodes.truncate(from);
        story.episodes.extend(episodes);
    }
}
