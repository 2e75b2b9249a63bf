//! The picture on a first page: a hand of cards in a landscape.

use crate::card::{self, Cards};
use crate::drawing::{Drawing, fill, path, rectangle, sparkle, stroke};
use crate::paper::{Area, area};
use decks::art::{self, Ink};
use decks::{Card, GameKind, Kind};

const SCENE: Area = area(0.0, 0.0, 480.0, 400.0);
const ARCH: &str = "M8 392V190C8 90 140 62 240 14C340 62 472 90 472 190V392Z";
const MOST_CARDS: usize = 3;
const CARD_WIDTH: f32 = 126.0;

/// Draws the picture as large as it fits in the middle of `place`.
pub fn draw(page: &mut Drawing, place: Area, cards: Cards, hand: &[&Card]) {
    let mut scene = Drawing::default();
    match (cards.ink, cards.game) {
        (Ink::Low, _) => {}
        (Ink::Full, GameKind::Tale) => night(&mut scene),
        (Ink::Full, GameKind::Builder) => day(&mut scene),
    }
    fan(&mut scene, cards, hand);
    scene.make_ornament();
    let place = place.fitting(SCENE.width, SCENE.height);
    page.place(scene, [place.x, place.y], place.width / SCENE.width);
}

/// The first card of each kind, then others, so that the hand has many colours.
pub fn hand<'a>(cards: impl Iterator<Item = &'a Card>) -> Vec<&'a Card> {
    let (mut hand, mut others) = (Vec::<&Card>::new(), Vec::new());
    for card in cards.filter(|card| !card.blank) {
        let is_new = hand.iter().all(|held| held.kind != card.kind);
        if is_new { &mut hand } else { &mut others }.push(card);
    }
    hand.extend(others);

    // A character is the likeliest hero, so it goes in the middle.
    let hero = hand
        .iter()
        .position(|card| card.kind == Kind::Character)
        .map(|index| hand.remove(index));
    hand.truncate(MOST_CARDS - usize::from(hero.is_some()));
    if let Some(hero) = hero {
        hand.insert(hand.len() / 2, hero);
    }
    hand
}

/// The middle card is laid last, so that it is whole.
fn fan(scene: &mut Drawing, cards: Cards, hand: &[&Card]) {
    let middle = (hand.len() as f32 - 1.0) / 2.0;
    let mut order: Vec<_> = hand
        .iter()
        .zip(0_u8..)
        .map(|(card, index)| (card, f32::from(index) - middle))
        .collect();
    order.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    let top = if cards.ink == Ink::Low { 100.0 } else { 166.0 };
    for (card, offset) in order {
        let place = SCENE
            .band(top, card::height(CARD_WIDTH))
            .centred(CARD_WIDTH, card::height(CARD_WIDTH));
        let mut one = Drawing::default();
        let edge = match (cards.ink, cards.game) {
            (Ink::Low, _) => r##"fill="#fff" stroke="#b9b2c0" stroke-width=".6""##.to_owned(),
            (Ink::Full, GameKind::Tale) => fill("#f8edd2"),
            (Ink::Full, GameKind::Builder) => fill("#fff"),
        };
        one.rectangle(
            place.inset(-2.0),
            if cards.game == GameKind::Tale {
                8.5
            } else {
                12.5
            },
            &edge,
        );
        cards.put(&mut one, card, [place.x, place.y], CARD_WIDTH);
        scene.place(
            one.turned(offset * 9.0, [SCENE.middle(), top + 960.0]),
            [0.0, 0.0],
            1.0,
        );
    }
}

fn sky(colours: [&str; 3]) -> String {
    let [top, middle, bottom] = colours;
    format!(
        r#"<linearGradient id="sky" x2="0" y2="1"><stop stop-color="{top}"/><stop offset=".6" stop-color="{middle}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>"#
    ) + &rectangle(SCENE, 0.0, &fill("url(#sky)"))
}

fn disc(x: f32, y: f32, radius: f32, paint: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
}

#[rustfmt::skip]
fn night(scene: &mut Drawing) {
    const STARS: [[f32; 3]; 14] = [
        [240.0, 44.0, 8.0], [176.0, 72.0, 4.0], [308.0, 76.0, 5.0], [118.0, 104.0, 7.0], [366.0, 112.0, 7.0],
        [70.0, 138.0, 4.0], [416.0, 142.0, 4.0], [38.0, 180.0, 6.0], [444.0, 184.0, 6.0], [146.0, 138.0, 3.0],
        [336.0, 146.0, 3.0], [98.0, 168.0, 3.0], [386.0, 170.0, 3.0], [206.0, 54.0, 2.5],
    ];
    let stars: String = STARS.iter().map(|&[x, y, radius]| sparkle(x, y, radius)).collect();
    let halo = [112.0, 94.0, 78.0].map(|radius| disc(240.0, 150.0, radius, r##"fill="#fff1c4" opacity=".1""##));
    let inside = sky(["#150c2c", "#5b3585", "#f5a560"])
        + &halo.concat()
        + &disc(240.0, 150.0, 64.0, &fill("#fff1c4"))
        + &path(&stars, &fill("#fff1c4"))
        + &path("M0 330Q110 280 240 330T480 310V400H0Z", &fill("#503283"))
        + &path("M0 362Q140 330 260 356T480 350V400H0Z", &fill("#150c2c"));
    let gold = path(ARCH, &stroke("#c39a45", 4.0)) + &path(&sparkle(240.0, 13.0, 13.0), &fill("#c39a45"));
    let clip = path(ARCH, "");
    scene.shapes(SCENE, &format!(r#"<clipPath id="c">{clip}</clipPath><g clip-path="url(#c)">{inside}</g>{gold}"#));
}

fn day(scene: &mut Drawing) {
    let sky = sky(["#7fcdf5", "#d6f1ff", "#fff5dc"]);
    let ground = path("M0 300Q120 240 260 300T480 270V400H0Z", &fill("#b9e483"))
        + &path("M0 350Q140 310 270 346T480 330V400H0Z", &fill("#79c957"));
    let colours = [
        "#f0413c", "#ff9130", "#ffd23f", "#4cb944", "#2f9be8", "#8d5fd3",
    ];
    let rainbow: String = (colours.iter().zip(0_u8..))
        .map(|(colour, band)| {
            disc(
                240.0,
                300.0,
                226.0 - 13.0 * f32::from(band),
                &stroke(colour, 13.5),
            )
        })
        .collect();
    let clip = rectangle(SCENE, 28.0, "");
    scene.shapes(
        SCENE,
        &format!(
            r#"<clipPath id="c">{clip}</clipPath><g clip-path="url(#c)">{sky}{rainbow}{ground}</g>"#
        ),
    );
    for (name, x, y, side) in [
        ("emoji:sun-with-face", 384.0, 14.0, 82.0),
        ("emoji:butterfly", 34.0, 44.0, 44.0),
        ("emoji:tulip", 186.0, 360.0, 30.0),
        ("emoji:lady-beetle", 230.0, 366.0, 22.0),
        ("emoji:sunflower", 266.0, 360.0, 30.0),
    ] {
        scene.icon(
            &art::icon(name).unwrap_or_default(),
            "#000",
            area(x, y, side, side),
        );
    }
}
