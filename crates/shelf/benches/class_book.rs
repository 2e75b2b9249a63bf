//! The memory that exporting a book takes, for 3 and for 30 stories of five minutes each.

use std::io::{Seek, Write};

use peak_alloc::PeakAlloc;
use serde_json::{from_value, json};
use shelf::files::Export;
use shelf::reading::Way;
use store::{Content, Item, ItemKind, Maker, NewMedium, Quota, Store};
use story::{Episode, Medium, MediumKind, Page, ShelfId, Story, TokenHash};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// Five minutes at 32 kbit/s. Nothing decodes them, so any bytes will do.
const VOICE: usize = 1_200_000;
const ROOM: Quota = Quota {
    shelf: 1 << 30,
    all: 1 << 30,
};

fn story(id: String, number: usize) -> Story {
    let deck = decks::built_in("builder").unwrap();
    let episode = |kind| {
        let cards = deck.cards.iter().filter(|card| card.kind == kind).cycle();
        Episode {
            cards: cards.skip(number).take(1).cloned().collect(),
            ..Episode::default()
        }
    };
    let head = json!({
        "game": "builder", "lang": "fr", "tellers": [format!("Enfant {number}")], "ending": null,
        "stage": "told", "finished": true, "under_way": false,
    });
    Story {
        id: id.into(),
        date: 0,
        changed_at: 0,
        revision: 0,
        filed: None,
        head: from_value(head).unwrap(),
        episodes: deck.game.kinds().into_iter().take(5).map(episode).collect(),
    }
}

async fn book(store: &Store, shelf: &ShelfId, length: usize) -> Item {
    let stories =
        Vec::from_iter((0..length).map(|at| story(format!("{length:016}{at:08}00000000"), at)));
    let content = Content {
        body: "{}".into(),
        chapters: stories
            .iter()
            .map(|story| (story.id.clone(), String::new()))
            .collect(),
        stories: stories.clone(),
        ..Content::default()
    };
    let id = length.to_string().into();
    store
        .add_item(shelf, (ItemKind::Book, &id), content, 0, ROOM)
        .await
        .unwrap();
    for story in stories {
        let medium = Medium {
            id: story.id.as_str().into(),
            kind: MediumKind::Voice,
            spot: story.spot_of(Page::Whole),
            seat: None,
            at: 0,
            millis: 300_000,
            size: VOICE as u32,
        };
        let (bytes, maker) = (vec![7; VOICE], Maker::Shelf(shelf.clone()));
        let new = NewMedium {
            story: story.id,
            medium,
            bytes,
            maker,
            replaces: Vec::new(),
        };
        store.add_medium(new, 0, ROOM).await.unwrap().unwrap();
    }
    store.item(shelf, &id).await.unwrap().unwrap()
}

/// The file's size, and the most that the heap grew by, in megabytes.
async fn export(store: &Store, item: &Item, format: &str) -> [f64; 2] {
    let (mut file, wanted) = (
        tempfile::tempfile().unwrap(),
        from_value(json!({ "format": format })).unwrap(),
    );
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let export = Export::of(store, item, Way::Direct, wanted).await.unwrap();
    let rest = export.write(store, &mut file).await.unwrap();
    file.write_all(&rest.bytes).unwrap();
    [
        file.stream_position().unwrap() as usize,
        HEAP.peak_usage() - before,
    ]
    .map(|bytes| bytes as f64 / 1e6)
}

#[tokio::main]
async fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (store, shelf) = (Store::open(folder.path()).unwrap(), "shelf".into());
    let key = TokenHash::of(&"0".repeat(32)).unwrap();
    store.create_shelf(&shelf, key, ROOM).await.unwrap();
    let (short, long) = (
        book(&store, &shelf, 3).await,
        book(&store, &shelf, 30).await,
    );
    for format in ["html", "epub"] {
        // The first loads the cards' scenes, which stay.
        export(&store, &short, format).await;
        let [file, heap] = export(&store, &short, format).await;
        let [long_file, long_heap] = export(&store, &long, format).await;
        println!(
            "{format}: file {file:.1} → {long_file:.1} MB (× {:.1}), memory {heap:.2} → {long_heap:.2} MB (× {:.2})",
            long_file / file,
            long_heap / heap,
        );
    }
}
