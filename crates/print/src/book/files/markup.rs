//! A page as HTML that is well-formed XML too. The client's `Leaf.svelte` draws the same elements.

use decks::GameKind;
use language::{Lang, tidy_line};

use crate::book::pages::{Line, Page, Part, Picture, PictureBook, Role};
use crate::theme::say;

/// People's text, for an element or an attribute.
pub fn escaped(text: &str) -> String {
    // XML has no way to write these two.
    let text = tidy_line(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    quick_xml::escape::escape(&text).into_owned()
}

pub fn language(lang: Lang) -> &'static str {
    say(lang, "fr", "en")
}

pub fn book_class(game: GameKind) -> &'static str {
    match game {
        GameKind::Tale => "picture-book tale",
        GameKind::Builder => "picture-book builder",
    }
}

/// The start tag.
pub fn section(page: &Page) -> String {
    let mut tag = format!(r#"<section class="page {}""#, page.look);
    if let Some(chapter) = page.chapter {
        let episode = match page.part {
            Part::Whole => "whole".into(),
            Part::Ending => "ending".into(),
            Part::Episode(position) => position.to_string(),
        };
        tag += &format!(r#" data-chapter="{chapter}" data-episode="{episode}""#);
    }
    if let Some(teller) = &page.teller {
        tag += &format!(r#" data-teller="{}""#, escaped(teller));
    }
    let clips = page.clips.iter();
    let clips = clips.map(|clip| format!("{},{},{}", escaped(&clip.voice), clip.from, clip.to));
    let (clips, rest) = (Vec::from_iter(clips).join(" "), page.rest);
    tag + &format!(r#" data-clips="{clips}" data-rest="{rest}">"#)
}

/// `sources` has an address for each picture that could be read.
pub fn contents(book: &PictureBook, page: &Page, sources: &[(&Picture, String)]) -> String {
    let picture = |(picture, source): &(&Picture, String)| {
        let (class, name) = match picture {
            Picture::Card(card) => ("card", card.label.get(book.lang).as_str()),
            Picture::Drawing(_) => ("drawing", say(book.lang, "Un dessin", "A drawing")),
        };
        let name = escaped(name);
        format!(r#"<div class="picture"><img class="{class}" alt="{name}" src="{source}"/></div>"#)
    };
    let mut markup: String = sources.iter().map(picture).collect();
    if !markup.is_empty() {
        markup = format!(r#"<div class="pictures">{markup}</div>"#);
    }
    let line = |Line { role, text }: &Line| {
        let tag = match role {
            Role::Title if std::ptr::eq(page, &book.pages[0]) => "h1",
            Role::Title => "h2",
            _ => "p",
        };
        let (class, text) = (<&str>::from(role), escaped(text));
        format!(r#"<{tag} class="{class}" dir="auto">{text}</{tag}>"#)
    };
    let lines: Vec<String> = page.lines.iter().map(line).collect();
    markup + &format!(r#"<div class="lines">{}</div>"#, lines.join("\n"))
}
