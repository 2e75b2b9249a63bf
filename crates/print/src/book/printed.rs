//! The picture book on paper: each page's picture as large as its words allow.

use decks::{GameKind, art};

use super::border;
use super::pages::{Line, Page, Part, Picture, PictureBook, Role, Size};
use crate::card::Cards;
use crate::cover;
use crate::drawing::{Art, Drawing, Mark, fill, path, sparkle, stroke};
use crate::paper::{Area, MM, Paper, area};
use crate::text::{Style, Text};
use crate::theme::theme;

const GAP: f32 = 9.0 * MM;
/// Of a page's height: the most that a picture takes, and the most that its words do.
const PICTURE: f32 = 0.7;
const WORDS: f32 = 0.62;
const SHRINK: f32 = 0.92;

/// All but the cover.
pub fn set(book: &PictureBook, paper: Paper, look: Cards) -> Vec<Drawing> {
    let pages = book.pages.iter().enumerate().skip(1);
    let draw = |(number, page)| {
        let mut sheet = border::numbered(paper, book.game, number);
        fill_in(&mut sheet, border::frame(paper), look, page);
        sheet
    };
    pages.map(draw).collect()
}

fn fill_in(sheet: &mut Drawing, frame: Area, look: Cards, page: &Page) {
    let game = look.game;
    let has_picture = !page.pictures.is_empty();
    let room = frame.height * if has_picture { WORDS } else { 1.0 };
    let mut scale = 1.0;
    let (blocks, words) = loop {
        let block = |line| Block::of(line, style(game, line.role, page.size, scale), frame.width);
        let blocks: Vec<Block> = page.lines.iter().map(block).collect();
        let height: f32 = blocks.iter().map(|block| block.height).sum();
        if height <= room {
            break (blocks, height);
        }
        scale *= SHRINK;
    };
    let (picture, gap) = match has_picture {
        true => (
            (frame.height - words - GAP).min(PICTURE * frame.height),
            GAP,
        ),
        false => (0.0, 0.0),
    };
    let mut y = frame.y + (frame.height - picture - gap - words) / 2.0;
    let is_title = page.part == Part::Whole;
    let top = if is_title { y + words + gap } else { y };
    let cards = page.pictures.iter().filter_map(|picture| match picture {
        Picture::Card(card) => Some(card),
        Picture::Drawing(_) => None,
    });
    match Vec::from_iter(cards) {
        hand if is_title && !hand.is_empty() => {
            cover::draw(sheet, frame.band(top, picture), look, &hand)
        }
        _ => pictures(sheet, frame.band(top, picture), game, &page.pictures),
    }
    y += if is_title { 0.0 } else { picture + gap };
    for block in blocks {
        let place = frame.band(y, block.height);
        match block.role {
            Role::Words if page.size != Size::Short => {
                sheet.paragraph(&block.text, place, block.style);
            }
            _ => sheet.label(&block.text, place, block.style),
        }
        if block.role == Role::End {
            flourishes(sheet, place, theme(game).trim);
        }
        y = place.bottom();
    }
}

struct Block {
    role: Role,
    text: String,
    style: Style,
    height: f32,
}

impl Block {
    fn of(Line { role, text }: &Line, style: Style, width: f32) -> Self {
        let text = match role {
            Role::Favourite => format!("❤️ {text}"),
            _ => text.clone(),
        };
        let lines = Text::new(&text, style.font).wrap(width / style.size).len();
        let spacing = if *role == Role::End { 1.2 } else { 0.45 };
        Self {
            role: *role,
            height: lines as f32 * style.line_height() + spacing * style.size,
            text,
            style,
        }
    }
}

fn style(game: GameKind, role: Role, size: Size, scale: f32) -> Style {
    let theme = theme(game);
    let style = match (role, size) {
        (Role::Title, _) => theme.heading(44.0),
        (Role::Label, Size::Short) | (Role::End, _) => theme.heading(36.0),
        (Role::Label, _) => theme.heading(28.0),
        (Role::Favourite, _) => theme.heading(22.0),
        (Role::Byline, _) => theme.body(24.0),
        (Role::Teller, _) => Style::new(theme.aside, 19.0, theme.accent),
        (Role::Words, Size::Short) => theme.body(34.0).leading(1.3),
        (Role::Words, Size::Medium) => theme.body(29.0).leading(1.4),
        (Role::Words, Size::Long) => theme.body(25.0).leading(1.45),
        (Role::Note | Role::Credit, _) => theme.note(16.0),
    };
    let size = style.size * scale;
    Style { size, ..style }
}

/// In centred rows.
fn pictures(sheet: &mut Drawing, place: Area, game: GameKind, pictures: &[Picture]) {
    let in_a_row = match pictures.len() {
        0 | 1 => 1,
        2..=4 => 2,
        _ => 3,
    };
    let rows = pictures.len().div_ceil(in_a_row) as f32;
    let width = place.width / in_a_row as f32;
    let height = (place.height / rows).min(width * 1.2);
    let top = place.y + (place.height - rows * height) / 2.0;
    for (row, pictures) in (0_u8..).zip(pictures.chunks(in_a_row)) {
        let left = place.middle() - pictures.len() as f32 * width / 2.0;
        for (column, picture) in (0_u8..).zip(pictures) {
            let (x, y) = (
                left + f32::from(column) * width,
                top + f32::from(row) * height,
            );
            let cell = area(x, y, width, height).inset(MM);
            match picture {
                Picture::Drawing(id) => sheet.0.push(Mark::Photo(id.clone(), cell)),
                Picture::Card(card) => {
                    let [wide, high] =
                        art::illustration_size(game, card.kind, card.picture.as_deref());
                    let art = Art::Illustration(game, card.kind, card.picture.clone());
                    sheet.art(art, cell.fitting(wide, high));
                }
            }
        }
    }
}

/// On either side of the last word.
pub fn flourishes(sheet: &mut Drawing, place: Area, colour: &str) {
    let (x, y) = (place.middle(), place.y + place.height / 2.0);
    let rules = format!("M{} {y}h-70M{} {y}h70", x - 100.0, x + 100.0);
    let stars = sparkle(x - 88.0, y, 7.0) + &sparkle(x + 88.0, y, 7.0);
    let shapes = path(&rules, &stroke(colour, 0.7)) + &path(&stars, &fill(colour));
    sheet.shapes(place, &shapes);
}
