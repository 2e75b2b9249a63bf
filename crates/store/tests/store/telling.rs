//! What a table would write.

use std::time::Duration;

use serde_json::{from_value, json};
use store::{Error, Store};
use story::{Change, Episode, Opening, Reader, Readers, Writing};

use crate::ids::{code, key};

/// The first story of a table's first game. The device `adult` is owed its book.
pub fn begin(story: &str, child: Option<&str>, words: &[&str]) -> Writing {
    let mut writing = go_on(story, 0, words);
    let head = json!({
        "game": "builder", "lang": "fr", "tellers": ["Léa"], "ending": null,
        "stage": "told", "finished": false, "under_way": true,
    });
    writing.changes[0].head = Some(from_value(head).unwrap());
    writing.changes[0].opening = Some(Opening {
        game: 1,
        place: 0,
        child: child.map(Into::into),
    });
    let adult = Reader {
        device: key("adult"),
        unasked: true,
    };
    writing.readers = Some(Readers {
        inside: None,
        game: 1,
        devices: vec![adult],
    });
    writing
}

/// An episode for each of `words`, in place of those from position `from` on.
pub fn go_on(story: &str, from: usize, words: &[&str]) -> Writing {
    let episode = |&words: &&str| Episode {
        words: words.into(),
        ..Episode::default()
    };
    let change = Change {
        story: story.into(),
        opening: None,
        head: None,
        episodes: Some((from, words.iter().map(episode).collect())),
    };
    Writing {
        changes: vec![change],
        readers: None,
    }
}

pub async fn try_to_tell(
    store: &Store,
    table: &str,
    seq: u32,
    writing: Writing,
) -> Result<(), Error> {
    store
        .append_within(Duration::ZERO, code(table), seq, 0, "move".into(), writing)
        .await
}

pub async fn tell(store: &Store, table: &str, seq: u32, writing: Writing) {
    try_to_tell(store, table, seq, writing).await.unwrap();
}

/// By episode. `None` if there is no such story.
pub async fn words(store: &Store, story: &str) -> Option<Vec<String>> {
    let episodes = store.story(&story.into()).await.unwrap()?.episodes;
    Some(episodes.into_iter().map(|episode| episode.words).collect())
}
