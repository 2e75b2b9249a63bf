use print::{Body, Book, Chapter, Media, Page, StoryMedia, Voice};

use crate::samples;

pub fn voiced(voices: &[(&str, u32)]) -> Media {
    let voice = |&(id, millis): &(&str, u32)| Voice {
        id: id.into(),
        millis,
    };
    Media {
        voices: voices.iter().map(voice).collect(),
        ..Media::default()
    }
}

/// Maël's story alone.
fn story(change: impl FnOnce(&mut Chapter), media: StoryMedia) -> Vec<Page> {
    let mut book = Book {
        media: vec![media],
        ..samples::class()
    };
    if let Body::Builder { stories } = &mut book.body {
        stories.truncate(1);
        change(&mut stories[0]);
    }
    book.pictured().pages
}

fn lines<'a>(page: &'a Page, role: &str) -> Vec<&'a str> {
    let lines = page
        .lines
        .iter()
        .filter(|line| <&str>::from(line.role) == role);
    lines.map(|line| &*line.text).collect()
}

fn clips(page: &Page) -> Vec<(&str, u32, u32)> {
    page.clips
        .iter()
        .map(|clip| (&*clip.voice, clip.from, clip.to))
        .collect()
}

#[test]
fn a_spoken_tale_has_a_picture_on_every_page_and_none_for_a_turn_that_left_nothing() {
    let mut book = samples::tale(false);
    let pages = book.pictured().pages;
    assert_eq!(pages.len(), 1 + 5 + 1);
    assert_eq!(lines(&pages[2], "label"), ["Une forêt\u{a0}· Une clé"]);

    let mut episodes = vec![Media::default(); 4];
    episodes.push(voiced(&[("a", 900), ("b", 300)]));
    book.media = vec![StoryMedia {
        episodes,
        ..StoryMedia::default()
    }];
    let pages = book.pictured().pages;
    assert_eq!(lines(&pages[5], "teller"), ["Léo"]);
    assert_eq!(clips(&pages[5]), [("a", 0, 900), ("b", 0, 300)]);
    assert!(pages.iter().all(|page| !page.pictures.is_empty()));
}

#[test]
fn only_a_finished_story_has_the_end_and_only_a_favourite_its_mark() {
    let pages = samples::class().pictured().pages;
    let with = |role| {
        let pages = pages.iter().filter(|page| !lines(page, role).is_empty());
        Vec::from_iter(pages.flat_map(|page| page.teller.as_deref()))
    };
    assert_eq!(with("end"), ["Maël", "Jeanne"]);
    assert_eq!(with("favourite"), ["Maël"]);
    let alone = story(|_| (), StoryMedia::default());
    assert_eq!(lines(&alone[0], "favourite"), ["Notre coup de cœur"]);
}

#[test]
fn a_paragraph_for_each_card_goes_beside_it() {
    let pages = story(
        |story| story.text = "Un.\nDeux.\n\nTrois.\nQuatre.\nCinq.".into(),
        StoryMedia::default(),
    );
    let words = Vec::from_iter(pages.iter().map(|page| lines(page, "words").concat()));
    assert_eq!(
        words,
        ["", "Un.", "Deux.", "Trois.", "Quatre.", "Cinq.", ""]
    );
}

#[test]
fn long_words_go_on_over_pages_with_none_lost_and_their_voice_with_them() {
    let texts = [
        "Le loup dit : « Encore ! » Puis il rit. ".repeat(60),
        "et puis ".repeat(300),
        "é".repeat(2000),
        "Oui.\n".repeat(200),
    ];
    for text in texts {
        let mut episodes = vec![Media::default(); 5];
        episodes.push(voiced(&[("a", 40_000), ("b", 25_000)]));
        let media = StoryMedia {
            episodes,
            ..StoryMedia::default()
        };
        let pages = story(|story| story.text.clone_from(&text), media);
        let words = Vec::from_iter(pages.iter().map(|page| lines(page, "words").concat()));
        assert_eq!(
            words.concat().replace(' ', ""),
            text.replace([' ', '\n'], "")
        );
        assert!(
            words
                .iter()
                .all(|page| page.chars().count() <= 440 && !page.starts_with(['!', '»']))
        );

        let mut heard: Vec<(&str, u32)> = Vec::new();
        for (voice, from, to) in pages.iter().flat_map(clips) {
            if heard.last().is_none_or(|last| last.0 != voice) {
                heard.push((voice, 0));
            }
            assert_eq!(
                std::mem::replace(&mut heard.last_mut().unwrap().1, to),
                from
            );
        }
        assert_eq!(heard, [("a", 40_000), ("b", 25_000)]);
    }
}

#[test]
fn a_voice_note_runs_through_the_pages_unless_they_have_their_own() {
    let mut media = StoryMedia {
        whole: voiced(&[("note", 6000)]),
        ..StoryMedia::default()
    };
    let pages = story(|story| story.text.clear(), media.clone());
    assert_eq!(
        (clips(&pages[0]), clips(&pages[2])),
        (vec![], vec![("note", 1000, 2000)])
    );

    media.episodes = vec![voiced(&[("own", 500)])];
    let pages = story(|story| story.text.clear(), media);
    assert_eq!(
        [&pages[0], &pages[1]].map(clips),
        [[("note", 0, 6000)], [("own", 0, 500)]]
    );
}
