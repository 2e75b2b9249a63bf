//! An EPUB 3 of fixed pages, whose media overlays play each page's voice.

use std::collections::{HashMap, HashSet};
use std::io::{self, Seek, Write};

use super::markup::{self, escaped};
use super::package::{Package, clock};
use super::{Asset, Edition, PAGES_CSS, font_face, fonts, media_type, picture_file};
use crate::book::Book;
use crate::book::pages::{Clip, Part, Picture, PictureBook, Role};
use crate::theme::say;

const XHTML: &str = "application/xhtml+xml";
const VIEWPORT: &str = r#"<meta name="viewport" content="width=768, height=1024"/>"#;
const FIXED: &str =
    "html,body{margin:0}.picture-book .page{width:768px;height:1024px;font-size:35px}";

impl Book {
    pub async fn epub<E: From<io::Error>>(
        &self,
        file: impl Write + Seek,
        edition: &Edition,
        fetch: impl AsyncFn(Asset<'_>) -> Result<Option<Vec<u8>>, E>,
    ) -> Result<(), E> {
        let (book, mut package) = (self.pictured(), Package::begin(file)?);
        add_style(&mut package, &book)?;
        let (mut pictures, mut voices) = (HashMap::new(), HashSet::new());
        for (number, page) in (1..).zip(&book.pages) {
            let mut sources = Vec::new();
            for picture in &page.pictures {
                let (key, extension) = match picture {
                    Picture::Card(card) => ((Some(card.kind), card.picture.as_ref()), "svg"),
                    Picture::Drawing(id) => ((None, Some(id)), "jpg"),
                };
                if !pictures.contains_key(&key)
                    && let Some(bytes) = picture_file(book.game, picture, &fetch).await?
                {
                    let name = format!("picture-{}.{extension}", pictures.len() + 1);
                    let is_cover = number == 1 && sources.len() == page.pictures.len() / 2;
                    let role = if is_cover {
                        r#" properties="cover-image""#
                    } else {
                        ""
                    };
                    package.add(&name, media_type(picture), role, &bytes)?;
                    pictures.insert(key, name);
                }
                sources.extend(pictures.get(&key).map(|name| (picture, name.clone())));
            }
            for Clip { voice, .. } in page.clips.iter().filter(|clip| clip.from == 0) {
                if let Some(mp3) = fetch(Asset::Medium(voice)).await? {
                    package.add(&format!("voice-{voice}.mp3"), "audio/mpeg", "", &mp3)?;
                    voices.insert(voice);
                }
            }
            let clips = Vec::from_iter(
                page.clips
                    .iter()
                    .filter(|clip| voices.contains(&clip.voice)),
            );
            // An overlay names an element for each of its clips.
            let anchors: String = (0..clips.len())
                .map(|at| format!(r#"<span id="clip-{at}"></span>"#))
                .skip(1)
                .collect();
            let contents = markup::contents(&book, page, &sources);
            let (class, section) = (markup::book_class(book.game), markup::section(page));
            let body = format!(
                r#"<div id="clip-0" class="{class}">{section}{contents}{anchors}</section></div>"#
            );
            let head = format!(r#"{VIEWPORT}<link rel="stylesheet" href="book.css"/>"#);
            let name = format!("page-{number}.xhtml");
            let overlay = (!clips.is_empty()).then(|| overlay(&name, &clips));
            package.add_page(&name, &self.xhtml(&head, &body), overlay)?;
        }
        let contents = self.xhtml("", &table_of_contents(&book));
        package.add(
            "contents.xhtml",
            XHTML,
            r#" properties="nav""#,
            contents.as_bytes(),
        )?;
        Ok(package.finish(self, edition)?)
    }

    fn xhtml(&self, head: &str, body: &str) -> String {
        let (lang, title) = (markup::language(self.lang), escaped(&self.title));
        format!(
            r#"<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="{lang}" xml:lang="{lang}">
<head><title>{title}</title>{head}</head>
<body>{body}</body>
</html>
"#
        )
    }
}

fn add_style(package: &mut Package<impl Write + Seek>, book: &PictureBook) -> io::Result<()> {
    let ((family, fonts), mut style) = (fonts(book.game), String::new());
    for font in fonts {
        let name = format!("font-{}.woff2", font.weight);
        package.add(&name, "font/woff2", "", font.woff2)?;
        style += &font_face(family, font.weight, &name);
    }
    package.add(
        "book.css",
        "text/css",
        "",
        (style + PAGES_CSS + FIXED).as_bytes(),
    )
}

/// With how long it lasts.
fn overlay(page: &str, clips: &[&Clip]) -> (String, u32) {
    let pair = |(at, Clip { voice, from, to }): (usize, &&Clip)| {
        let (from, to) = (clock(*from), clock(*to));
        format!(
            r#"<par><text src="{page}#clip-{at}"/><audio src="voice-{voice}.mp3" clipBegin="{from}" clipEnd="{to}"/></par>"#
        )
    };
    let pairs: String = clips.iter().enumerate().map(pair).collect();
    let smil = format!(
        r#"<smil xmlns="http://www.w3.org/ns/SMIL" version="3.0"><body>{pairs}</body></smil>"#
    );
    (smil, clips.iter().map(|clip| clip.to - clip.from).sum())
}

fn table_of_contents(book: &PictureBook) -> String {
    let titles = (1..)
        .zip(&book.pages)
        .filter(|(_, page)| page.part == Part::Whole);
    let entries = titles.map(|(number, page)| {
        let title = page.lines.iter().find(|line| line.role == Role::Title);
        let title = title.map_or(say(book.lang, "Couverture", "Cover"), |line| &line.text);
        let teller = page.teller.as_ref().map(|name| format!(" ({name})"));
        let entry = escaped(&format!("{title}{}", teller.unwrap_or_default()));
        format!(r#"<li><a href="page-{number}.xhtml">{entry}</a></li>"#)
    });
    format!(
        r#"<nav epub:type="toc"><ol>{}</ol></nav>"#,
        String::from_iter(entries)
    )
}
