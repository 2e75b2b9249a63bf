//! What is in the file, and how to print it.

use super::{BOARDS, sheets};
use crate::card::Cards;
use crate::cover;
use crate::drawing::{Drawing, path, stroke};
use crate::paper::{Area, MM, Paper};
use crate::theme::{GREY, say, theme};
use decks::{Card, GameKind};

pub fn draw(paper: Paper, cards: Cards, all: &[&Card]) -> Drawing {
    let (lang, theme) = (cards.lang, theme(cards.game));
    let inner = paper.page().inset(18.0 * MM);
    let band = |top: f32, height: f32| inner.band(inner.y + top * MM, height * MM);
    let mut page = Drawing::default();
    page.label(cards.game.title(), band(0.0, 22.0), theme.heading(50.0));
    let subtitle = say(
        lang,
        "Un jeu Veillée à imprimer et à découper",
        "A Veillée game to print and cut out",
    );
    page.label(subtitle, band(22.0, 9.0), theme.note(16.0));
    let steps_top = inner.bottom() - 88.0 * MM;
    let picture = inner.band(inner.y + 35.0 * MM, steps_top - inner.y - 42.0 * MM);
    cover::draw(&mut page, picture, cards, &cover::hand(all.iter().copied()));

    let size = if cards.game == GameKind::Tale {
        13.5
    } else {
        11.5
    };
    let mut y = steps_top;
    let text = Area {
        x: inner.x + 16.0 * MM,
        width: inner.width - 24.0 * MM,
        ..inner
    };
    for (step, number) in steps(cards, all.len()).iter().zip(1..) {
        let margin = Area {
            x: inner.x + 8.0 * MM,
            ..inner.band(y, 0.0)
        };
        page.paragraph(
            &format!("{number}."),
            margin,
            theme.heading(size).leading(1.3),
        );
        y = page.paragraph(step, text.band(y, 0.0), theme.body(size).leading(1.3)) + 1.5 * MM;
    }
    ruler(
        &mut page,
        cards,
        inner.band(inner.bottom() - 24.0 * MM, 4.0 * MM),
    );
    let credits = say(
        lang,
        "Images : game-icons.net (Lorc, Delapouite et d’autres, CC BY 3.0, recolorées) et Fluent Emoji (Microsoft, MIT).",
        "Pictures: game-icons.net (Lorc, Delapouite and others, CC BY 3.0, recoloured) and Fluent Emoji (Microsoft, MIT).",
    );
    page.label(
        credits,
        inner.band(inner.bottom() - 6.0 * MM, 6.0 * MM),
        theme.note(8.0),
    );
    page
}

fn steps(cards: Cards, count: usize) -> Vec<String> {
    let lang = cards.lang;
    let last = 2 + 2 * count.div_ceil(sheets::CARDS);
    let mut steps = vec![say(
        lang,
        "Imprimez en taille réelle (100 %, sans « ajuster »), recto verso, en retournant sur le bord long. Un papier épais, de 200 g ou plus, fait de vraies cartes.",
        "Print at actual size (100%, not “fit”), on both sides, flipping on the long edge. Thick paper, 200 gsm or more, makes real cards.",
    )
    .to_owned()];
    if count > 0 {
        steps.push(say(
            lang,
            format!("Les cartes vont de la page 3 à la page {last} : les faces sur les pages impaires, leurs dos sur les pages paires. Essayez d’abord une feuille, puis coupez côté face, le long des repères."),
            format!("The cards are on pages 3 to {last}: faces on odd pages, their backs on even ones. Try one sheet first, then cut from the face side, along the marks."),
        ));
    }
    if cards.game == GameKind::Builder {
        let (five, six, die) = (last + 1, last + 2, last + 2 * BOARDS + 1);
        steps.push(say(
            lang,
            format!("Suivent {BOARDS} plateaux, à cinq cases d’un côté et six de l’autre (pour en avoir plus, réimprimez les pages {five} et {six}), puis le dé, page {die}."),
            format!("Then come {BOARDS} boards, with five slots on one side and six on the other (for more, print pages {five} and {six} again), and the die on page {die}."),
        ));
    }
    steps
}

/// Printers shrink pages unasked, and this shows it.
fn ruler(page: &mut Drawing, cards: Cards, strip: Area) {
    let ruler = strip.centred(50.0 * MM, strip.height);
    let ticks: String = (0..=5_u8)
        .map(|tick| {
            format!(
                "M{} {}v-5",
                ruler.x + f32::from(tick) * 10.0 * MM,
                ruler.bottom()
            )
        })
        .collect();
    let line = format!("M{} {}h{}{ticks}", ruler.x, ruler.bottom(), ruler.width);
    page.shapes(ruler.inset(-2.0), &path(&line, &stroke(GREY, 0.7)));
    let caption = say(
        cards.lang,
        "À la bonne taille, ce trait mesure 5 cm.",
        "At the right size, this line is 5 cm long.",
    );
    page.label(
        caption,
        strip.band(strip.bottom() + MM, 6.0 * MM),
        theme(cards.game).note(10.0),
    );
}
