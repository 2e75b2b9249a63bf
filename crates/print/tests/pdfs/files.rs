use std::io::{self, Cursor, Read};
use std::process::Command;

use futures_util::FutureExt;
use print::{Asset, Body, Book, Edition, Media, StoryMedia};

use crate::pages::voiced;
use crate::samples;

const MARKUP: &str = "</title></p><script>alert(\"&amp;\")</script>]]>\u{ffff}";

/// With markup wherever people's text goes, two voices on a page, one over several, and one that is gone.
fn class() -> Book {
    let mut book = samples::class();
    (book.title, book.date, book.tellers[0]) = (MARKUP.into(), Some(MARKUP.into()), MARKUP.into());
    if let Body::Builder { stories } = &mut book.body {
        let story = &mut stories[0];
        (story.teller, story.title, story.text) =
            (MARKUP.into(), Some(MARKUP.into()), MARKUP.into());
        story.cards[0].label.fr = MARKUP.into();
    }
    let drawn = Media {
        drawing: Some("d1".into()),
        ..voiced(&[("gone", 700)])
    };
    let episodes = vec![voiced(&[("a1", 1500), ("a2", 61_250)]), drawn];
    let whole = voiced(&[("b1", 12_000)]);
    book.media = vec![
        StoryMedia {
            episodes,
            ..StoryMedia::default()
        },
        StoryMedia {
            whole,
            ..StoryMedia::default()
        },
    ];
    book
}

async fn fetch(asset: Asset<'_>) -> io::Result<Option<Vec<u8>>> {
    let mut jpeg = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut jpeg);
    encoder.encode_image(&image::RgbImage::new(8, 6)).unwrap();
    Ok(match asset {
        Asset::Medium("d1") => Some(jpeg),
        Asset::Medium("gone") | Asset::Photo(_) => None,
        Asset::Medium(id) => Some(format!("ID3{id}.").into()),
    })
}

#[test]
fn the_web_page_holds_each_voice_once_and_peoples_text_as_text() {
    let mut file = Vec::new();
    class()
        .html(&mut file, fetch)
        .now_or_never()
        .unwrap()
        .unwrap();
    let html = String::from_utf8(file).unwrap();
    assert_eq!(
        (
            html.matches("<script").count(),
            html.matches("</title>").count()
        ),
        (1, 1)
    );
    assert!(html.contains("&lt;script&gt;alert(&quot;&amp;amp;&quot;)"));
    let voices = html.split("<audio id=\"voice-").skip(1);
    assert_eq!(
        Vec::from_iter(voices.map(|rest| &rest[..2])),
        ["a1", "a2", "b1"]
    );
    for start in ["src=\"", "href=\"", "url("] {
        assert!(
            html.split(start)
                .skip(1)
                .all(|rest| rest.starts_with("data:")),
            "{start}"
        );
    }
}

#[test]
fn epubcheck_accepts_the_epub_whose_overlays_play_each_pages_voice() {
    let (mut file, edition) = (
        Cursor::new(Vec::new()),
        Edition {
            id: "1".into(),
            changed_at: 0,
        },
    );
    class()
        .epub(&mut file, &edition, fetch)
        .now_or_never()
        .unwrap()
        .unwrap();
    let saved = tempfile::Builder::new().suffix(".epub").tempfile().unwrap();
    std::fs::write(&saved, file.get_ref()).unwrap();
    // Debian's command is the jar itself. Java starts sooner without its second compiler.
    let mut epubcheck = Command::new("java");
    epubcheck.args([
        "-XX:TieredStopAtLevel=1",
        "-Xss2m",
        "-jar",
        "/usr/bin/epubcheck",
    ]);
    let checked = epubcheck.arg(saved.path()).arg("--failonwarnings").output();
    let checked = checked.expect("scripts/install-test-tools installs it");
    assert!(
        checked.status.success(),
        "{}",
        String::from_utf8_lossy(&checked.stderr)
    );

    let mut zip = zip::ZipArchive::new(file).unwrap();
    let mut read = |name: &str| {
        let mut text = String::new();
        zip.by_name(name)
            .unwrap()
            .read_to_string(&mut text)
            .unwrap();
        text
    };
    let second = r#"<audio src="voice-a2.mp3" clipBegin="0:00:00.000" clipEnd="0:01:01.250"/>"#;
    assert!(read("book/page-3.smil").contains(second));
    assert_eq!(read("book/voice-a2.mp3"), "ID3a2.");
    assert!(read("book/package.opf").contains(r#"<meta property="media:duration">0:01:14.750<"#));
}
