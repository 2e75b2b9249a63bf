//! Books for the tests and for the `samples` example.

use decks::{Card, Kind, built_in};
use language::Lang;
use print::{Body, Book, Chapter, Passage};

/// The first card of a built-in deck with this picture.
pub fn card(deck: &str, picture: &str) -> Card {
    let mut cards = built_in(deck).unwrap().cards.iter();
    cards
        .find(|card| card.picture.as_deref() == Some(picture))
        .expect(picture)
        .clone()
}

#[rustfmt::skip]
pub const TALE: [(&str, &str, &[&str]); 6] = [
    ("Zoé", "Il était une fois une princesse qui s'ennuyait dans une tour sans escalier. Chaque soir, elle comptait les étoiles, et chaque soir il en manquait une.", &["princess"]),
    ("Zoé", "« Qui donc me les vole ? » demanda-t-elle enfin. Alors elle noua ses draps, descendit jusqu'à la forêt et y trouva une clé encore tiède.", &["forest", "key"]),
    ("Grand-père", "Or cette clé appartenait à un loup. Ce n'était pas un loup ordinaire : il avait peur du noir, et il décrochait les étoiles une à une pour s'en faire des veilleuses. Il en avait déjà 1 000, rangées dans des pots à confiture.\n— Rends-les ! dit la princesse.\n— Jamais ! répondit le loup, qui tremblait de tous ses poils. Peut-être qu'il aurait fini par céder, s'il n'avait pas entendu, au même instant, un très grand bruit d'ailes au-dessus de sa tanière. Il souffla sur la chandelle, ce qui ne servit à rien, avec toutes ces étoiles.", &["wolf"]),
    ("Inès", "C'était un dragon 🐉, qui avait perdu son chemin dans la tempête. Il les emmena tous les deux en voyage, dans un bateau qu'il tenait entre ses griffes.", &["dragon", "storm", "journey", "boat"]),
    ("Léo", "Ils remirent les étoiles à leur place, sauf une.", &[]),
    ("Inès", "Celle-là, une fée l'accrocha au cou du loup, qui n'eut plus jamais peur.", &["fairy"]),
];

fn book(title: &str, tellers: &[&str], body: Body) -> Book {
    Book {
        lang: Lang::Fr,
        title: title.into(),
        tellers: tellers.iter().map(|&name| name.into()).collect(),
        date: Some("24 décembre 2026".into()),
        body,
        media: Vec::new(),
    }
}

pub fn tale(written: bool) -> Book {
    let passage = |(teller, text, cards): (&str, &str, &[&str])| Passage {
        interrupters: Vec::new(),
        teller: Some(teller.into()),
        text: if written { text } else { "" }.into(),
        cards: cards.iter().map(|picture| card("tale", picture)).collect(),
    };
    let body = Body::Tale {
        passages: TALE.map(passage).into(),
        ending: Some(card("tale", "ending-road")),
    };
    book(
        "Le loup qui volait les étoiles",
        &["Zoé", "Grand-père", "Inès", "Léo"],
        body,
    )
}

pub fn class() -> Book {
    let deck = built_in("builder").unwrap();
    let nth = |kind, n| {
        deck.cards
            .iter()
            .filter(|card| card.kind == kind)
            .nth(n)
            .unwrap()
            .clone()
    };
    let story = |n, teller: &str, title: Option<&str>, text: &str| Chapter {
        teller: teller.into(),
        title: title.map(Into::into),
        cards: deck.game.kinds()[..5]
            .iter()
            .map(|&kind| nth(kind, n))
            .collect(),
        text: text.into(),
        pointed: Vec::new(),
        feeling: Some(nth(Kind::Feeling, n)),
        finished: !text.is_empty(),
        favourite: n == 0,
    };
    let short = "Un matin, il s'est réveillé et tout avait disparu ! Alors il a cherché partout, même sous le lit. À la fin il a demandé de l'aide, et il était très fier.";
    let mut stories = vec![
        story(0, "Maël", Some("La grande aventure"), short),
        story(5, "Aïcha", None, ""),
        story(
            9,
            "Jeanne",
            Some("Deux idées valent mieux qu’une"),
            TALE[2].1,
        ),
    ];
    stories[2].cards.push(nth(Kind::Solution, 2));
    book(
        "Les histoires de la grande section",
        &["Maël", "Aïcha", "Jeanne"],
        Body::Builder { stories },
    )
}
