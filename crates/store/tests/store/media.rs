use store::{Error, Maker, NewMedium, NotAdded, Quota, Store};
use story::{Medium, MediumKind, Page, Writing, voices_on};

use crate::ids::{code, key};
use crate::place::Place;
use crate::telling::{begin, go_on, tell};

on_all!(
    a_voice_follows_its_card_when_episodes_are_rewritten,
    a_voice_weighs_on_its_shelves_and_goes_with_them,
);

/// The table `A` has the story `s`, and Ana's shelf has its book.
async fn told(place: &Place) -> Store {
    let store = place.store().await;
    for shelf in ["ana", "bob"] {
        store
            .create_shelf(&shelf.into(), key(shelf), Quota::NONE)
            .await
            .unwrap();
    }
    store
        .append(code("A"), 0, 0, "opened".into())
        .await
        .unwrap();
    store
        .link_shelf(&"ana".into(), code("A"), key("adult"), 0)
        .await
        .unwrap();
    tell(
        &store,
        "A",
        1,
        with_spots(begin("s", None, &["wolf", "hut"])),
    )
    .await;
    store
}

/// Each episode's spot is its words.
fn with_spots(mut writing: Writing) -> Writing {
    for episode in &mut writing.changes[0].episodes.as_mut().unwrap().1 {
        episode.spots = vec![episode.words.clone().into()];
    }
    writing
}

fn voice(spot: &str, shelf: Option<&str>) -> NewMedium {
    let at_table = Maker::Table {
        code: code("A"),
        host: Some(key("adult")),
        keepers: vec![key("child")],
    };
    NewMedium {
        story: "s".into(),
        medium: Medium {
            id: spot.into(),
            kind: MediumKind::Voice,
            spot: spot.to_owned().into(),
            seat: None,
            at: 0,
            millis: 1000,
            size: 4000,
        },
        bytes: vec![7; 4000],
        maker: shelf.map_or(at_table, |shelf| Maker::Shelf(shelf.into())),
        replaces: Vec::new(),
    }
}

async fn a_voice_follows_its_card_when_episodes_are_rewritten(place: Place) {
    let store = told(&place).await;
    store
        .add_medium(voice("wolf", None), 0, Quota::NONE)
        .await
        .unwrap()
        .unwrap();
    let rewritings = [
        (["hut", "wolf"], [0, 1]),
        (["hut", "fox"], [0, 0]),
        (["wolf", "hut"], [1, 0]),
    ];
    for (seq, (cards, voices)) in (2..).zip(rewritings) {
        tell(&store, "A", seq, with_spots(go_on("s", 0, &cards))).await;
        let story = store.story(&"s".into()).await.unwrap().unwrap();
        let media = store.media_of(&story.id, None).await.unwrap();
        assert_eq!(
            [0, 1].map(|at| voices_on(&story, &media, Page::Episode(at)).len()),
            voices
        );
    }
}

async fn a_voice_weighs_on_its_shelves_and_goes_with_them(place: Place) {
    let (store, story) = (told(&place).await, "s".into());
    let [ana, bob] = ["ana", "bob"].map(Into::into);
    let size = async |shelf| {
        store
            .shelf_with_key(key(shelf))
            .await
            .unwrap()
            .unwrap()
            .size
    };
    let quota = Quota {
        shelf: size("ana").await + 9000,
        ..Quota::NONE
    };
    let add = async |spot, shelf| store.add_medium(voice(spot, shelf), 0, quota).await;
    assert_eq!(
        [add("wolf", None).await, add("hut", Some("ana")).await],
        [Ok(Ok(())), Ok(Ok(()))]
    );
    assert_eq!(
        add("whole", None).await,
        Err(Error::ShelfFull { max: quota.shelf })
    );
    let book = store
        .items(&ana, Vec::new())
        .await
        .unwrap()
        .remove(0)
        .entry
        .id;
    assert_eq!(store.media_of_book(&book).await.unwrap()[&story].len(), 2);
    assert!(store.holding(&ana, &story).await.unwrap().in_a_book);
    assert!(store.is_told_at(&story, code("A")).await.unwrap());

    store.copy_media(&book, &bob, true, quota).await.unwrap();
    assert_eq!(store.media_of(&story, Some(&bob)).await.unwrap().len(), 1);
    store.merge_shelves(&bob, &ana, quota).await.unwrap();
    assert_eq!(
        store
            .media_kept_by(&story, "bob".into())
            .await
            .unwrap()
            .len(),
        2
    );
    assert_eq!(size("bob").await, quota.shelf - 1000);
    store.withdraw_medium(&"wolf".into()).await.unwrap();
    assert_eq!(size("bob").await, quota.shelf - 5000);
    assert_eq!(add("wolf", None).await, Ok(Err(NotAdded::IdTaken)));
    store.delete_item(&bob, &book).await.unwrap();
    assert_eq!(store.medium(&"hut".into()).await, Ok(None));
}
