//! A card with its words, in the units of its picture.

use crate::drawing::{Art, Drawing, path, stroke};
use crate::paper::{Area, area};
use crate::theme::{RULED, say, theme};
use decks::art::{self, Ink};
use decks::{Card, GameKind, Kind};
use language::Lang;

pub const CARD: Area = area(0.0, 0.0, 252.0, 352.0);
const WHITE: &str = "#ffffff";

/// Draws the cards of one document.
#[derive(Clone, Copy)]
pub struct Cards {
    pub game: GameKind,
    pub lang: Lang,
    pub ink: Ink,
}

pub fn height(width: f32) -> f32 {
    width * CARD.height / CARD.width
}

impl Cards {
    pub fn put(self, page: &mut Drawing, card: &Card, corner: [f32; 2], width: f32) {
        page.place(self.face(card), corner, width / CARD.width);
    }

    pub fn face(self, card: &Card) -> Drawing {
        let Self { game, lang, ink } = self;
        let Card {
            kind, interrupt, ..
        } = *card;
        let mut face = Drawing::default();
        face.art(
            Art::Face {
                game,
                kind,
                interrupt,
                picture: card.picture.clone(),
                ink,
            },
            CARD,
        );
        let theme = theme(game);
        let bold = |size, leading| theme.heading(size).colour(theme.ink).leading(leading);
        let label = card.label.get(lang);
        if game == GameKind::Builder {
            let word = theme.heading(19.0).colour(self.on_frame(kind, WHITE));
            face.label(kind.name(lang), area(52.0, 10.0, 148.0, 31.0), word);
            face.label(label, area(18.0, 279.0, 216.0, 59.0), bold(24.0, 1.08));
            return face;
        }
        if kind != Kind::Ending {
            face.label(label, area(28.0, 258.0, 196.0, 44.0), bold(25.0, 1.0));
        } else if card.blank {
            let lines: String = (0..5)
                .map(|line| format!("M40 {}H212", 146 + 34 * line))
                .collect();
            face.shapes(CARD, &path(&lines, &stroke(RULED, 0.8)));
        } else if card.picture.as_deref().is_some_and(art::is_finale) {
            face.label(label, area(30.0, 217.0, 192.0, 80.0), bold(20.0, 1.05));
        } else {
            face.label(label, area(34.0, 114.0, 184.0, 176.0), bold(23.0, 1.15));
        }
        let (word, width) = match interrupt {
            true => (
                format!(
                    "{} · {}",
                    say(lang, "Interruption", "Interrupt"),
                    kind.name(lang)
                ),
                212.0,
            ),
            false => (kind.name(lang).to_owned(), 160.0),
        };
        let style = theme.body(14.0).colour(self.on_frame(kind, "#f6e2ab"));
        face.label(
            &word.to_uppercase(),
            CARD.band(313.0, 20.0).centred(width, 20.0),
            style,
        );
        face
    }

    /// Le Conte's story cards share one back, or a hand would give its families away.
    pub fn kind_of_back(self, kind: Kind) -> Kind {
        if self.game == GameKind::Tale && kind != Kind::Ending {
            Kind::Event
        } else {
            kind
        }
    }

    pub fn back(self, kind: Kind) -> Drawing {
        let Self { game, lang, ink } = self;
        let kind = self.kind_of_back(kind);
        let (mut back, theme, colour) = (Drawing::default(), theme(game), art::colour(game, kind));
        let word = match (game, kind) {
            (GameKind::Tale, Kind::Event) => game.title(),
            _ => kind.name(lang),
        };
        if ink == Ink::Full {
            back.art(Art::Back(game, kind), CARD);
            if game == GameKind::Builder {
                back.label(
                    word,
                    area(24.0, 282.0, 204.0, 46.0),
                    theme.heading(30.0).colour(WHITE),
                );
            }
            return back;
        }
        back.rectangle(CARD.inset(20.0), 12.0, &stroke(colour, 1.5));
        let icon = match (game, kind) {
            (GameKind::Tale, Kind::Event) => art::icon("game:campfire").unwrap_or_default(),
            _ => art::pictogram(game, kind),
        };
        let number = number(game, kind);
        let top = if number.is_some() { 166.0 } else { 116.0 };
        if let Some(number) = number {
            back.label(
                &number.to_string(),
                CARD.band(44.0, 116.0),
                theme.heading(96.0).colour(colour),
            );
        }
        back.icon(&icon, colour, CARD.band(top, 72.0).centred(72.0, 72.0));
        let place = CARD.inset(30.0).band(top + 84.0, 40.0);
        back.label(word, place, theme.heading(28.0).colour(colour));
        back
    }

    /// Words are pale on a coloured frame, and take its colour where there is none.
    pub fn on_frame(self, kind: Kind, pale: &'static str) -> &'static str {
        match self.ink {
            Ink::Full => pale,
            Ink::Low => art::colour(self.game, kind),
        }
    }
}

/// The number of one of La Fabrique's categories.
pub fn number(game: GameKind, kind: Kind) -> Option<usize> {
    let index = game.kinds()[..5]
        .iter()
        .position(|&category| category == kind)?;
    (game == GameKind::Builder).then_some(index + 1)
}
