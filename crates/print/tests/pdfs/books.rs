use crate::poppler::{self, one_line, pages, words};
use crate::samples::{self, TALE};
use decks::Photos;
use print::{Body, Book, Layout, Paper, Passage, Pdf};

fn pdf(book: &Book) -> Pdf {
    book.pdf(&Photos::new(), Paper::A4, Layout::Pages).unwrap()
}

fn worksheet(book: &Book) -> Pdf {
    book.pdf(&Photos::new(), Paper::A4, Layout::Worksheet)
        .unwrap()
}

fn of_text(text: &str) -> Book {
    let passage = Passage {
        interrupters: Vec::new(),
        teller: None,
        text: text.into(),
        cards: vec![],
    };
    let body = Body::Tale {
        passages: vec![passage],
        ending: None,
    };
    Book {
        body,
        ..samples::tale(true)
    }
}

#[test]
fn a_tale_holds_its_title_tellers_passages_and_ending_as_text_in_embedded_fonts() {
    let pdf = worksheet(&samples::tale(true));
    let text = pages(&pdf).join(" ");
    let ending = samples::card("tale", "ending-road").label.fr;
    let own = [
        "Le loup qui volait les étoiles",
        "Zoé, Grand-père, Inès et Léo",
        &ending,
        "Une princesse · Une forêt",
    ];
    for part in TALE.iter().map(|passage| passage.1).chain(own) {
        assert!(text.contains(&one_line(part)), "{part}\n{text}");
    }
    assert_eq!(pdf.missing, [""; 0]);
    let fonts = poppler::said(&pdf, "pdffonts", &[]);
    assert!(fonts.contains("Alegreya"));
    assert!(
        fonts
            .lines()
            .skip(2)
            .all(|font| font.contains("yes yes yes")),
        "{fonts}"
    );
}

#[test]
fn a_long_story_runs_over_pages_with_no_word_lost_and_no_french_mark_stranded() {
    let sentence = |n: usize| {
        format!(
            "« Est-ce toi, M. Loup{} ? » dit-elle ; il rit : « Peut-être ! » ",
            "o".repeat(n % 13)
        )
    };
    let story: String = (0..90).map(sentence).collect();
    for pdf in [pdf, worksheet].map(|layout| layout(&of_text(&story))) {
        let pages = pages(&pdf);
        assert!(pages.len() > 3);
        assert_eq!(pages[1..].join(" "), one_line(&story));
        for line in poppler::said(&pdf, "pdftotext", &["-f", "2", "-raw"]).lines() {
            assert!(!line.starts_with(['?', '!', ';', ':', '»']), "{line}");
            assert!(!line.ends_with('«') && !line.ends_with("M."), "{line}");
        }
    }
}

#[test]
fn a_word_longer_than_a_line_stays_inside_the_margins() {
    let scream = format!("A{}h", "a".repeat(400));
    let words = words(&worksheet(&of_text(&scream)), 2);
    assert_eq!(
        words
            .iter()
            .map(|word| word.text.as_str())
            .collect::<String>(),
        scream
    );
    assert!(
        words
            .iter()
            .all(|word| word.left > 20.0 && word.right < 190.0)
    );
}

#[test]
fn other_scripts_and_emoji_are_drawn_and_what_no_font_has_is_reported() {
    let pdf = pdf(&of_text("Ζωή Ваня Nguyễn ليلى 🧙‍♀️ ❤️ 龍 <b>&"));
    assert_eq!(pdf.missing, ["龍"]);
    let text = pages(&pdf).join(" ");
    for word in ["Ζωή", "Ваня", "Nguyễn", "ليلى", "🧙", "龍", "<b>&"] {
        assert!(text.contains(word), "{word} in {text}");
    }
    let [marked, blank] =
        ["龍龍龍龍龍龍", "......"].map(|text| poppler::darkness(&self::pdf(&of_text(text)), 2));
    assert!(marked > blank, "the mark is visible");
}

#[test]
fn a_spoken_tale_shows_its_cards_in_order() {
    let book = samples::tale(false);
    let text = pages(&pdf(&book))[1..].join(" ");
    let mut rest = text.as_str();
    for picture in TALE.iter().flat_map(|passage| passage.2) {
        let label = samples::card("tale", picture).label.fr;
        rest = rest.split_once(&label).expect(&label).1;
    }
    assert!(
        book.text()
            .contains("\n\n[Une princesse]\n\n[Une forêt] [Une clé]\n\n")
    );
}

#[test]
fn each_child_has_one_sheet_to_write_on() {
    let book = samples::class();
    let Body::Builder { stories } = &book.body else {
        unreachable!()
    };
    let (pages, plain) = (pages(&worksheet(&book)), one_line(&book.text()));
    assert_eq!(pages.len(), 1 + stories.len());
    for (story, page) in stories.iter().zip(&pages[1..]) {
        for part in [
            &story.teller,
            &story.text,
            &story.feeling.as_ref().unwrap().label.fr,
        ] {
            assert!(
                page.contains(&one_line(part)) && plain.contains(&one_line(part)),
                "{part}"
            );
        }
    }
}

#[test]
fn plain_text_is_the_story_in_paragraphs() {
    let mut book = of_text("Un.\r\n\r\nDeux.");
    book.tellers.truncate(1);
    book.lang = language::Lang::En;
    assert_eq!(
        book.text(),
        "Le loup qui volait les étoiles\n\nTold by Zoé\n\n24 décembre 2026\n\nUn.\n\nDeux.\n"
    );
}

#[test]
fn an_empty_book_is_its_cover() {
    for body in [of_text("").body, Body::Builder { stories: vec![] }] {
        let book = Book {
            title: String::new(),
            tellers: vec![],
            body,
            ..samples::class()
        };
        assert_eq!(pages(&pdf(&book)).len(), 1);
    }
}

#[test]
fn a_tales_text_names_each_teller_as_they_take_over() {
    let text = samples::tale(true).text();
    let names = Vec::from_iter(text.lines().filter_map(|line| line.strip_suffix("\u{a0}:")));
    assert_eq!(names, ["Zoé", "Grand-père", "Inès", "Léo", "Inès"]);
}

#[test]
fn the_pdf_has_the_picture_books_pages() {
    for book in [samples::tale(true), samples::class()] {
        let (printed, pictured) = (pages(&pdf(&book)), book.pictured().pages);
        assert_eq!(printed.len(), pictured.len());
        for (printed, page) in printed.iter().zip(&pictured) {
            for line in &page.lines {
                assert!(
                    printed.contains(&one_line(&line.text)),
                    "{line:?} in {printed}"
                );
            }
        }
    }
}

#[test]
fn a_booklets_sheets_fold_into_its_pages_in_order() {
    let passage = |number: u8| Passage {
        teller: None,
        text: format!("P{number}"),
        cards: Vec::new(),
        interrupters: Vec::new(),
    };
    let body = Body::Tale {
        passages: (2..=6).map(passage).collect(),
        ending: None,
    };
    let book = Book {
        title: "P1".into(),
        body,
        ..samples::tale(true)
    };
    let booklet = book
        .pdf(&Photos::new(), Paper::A4, Layout::Booklet)
        .unwrap();
    let side = |number| {
        let mut halves = [""; 2].map(String::from);
        for word in words(&booklet, number)
            .into_iter()
            .filter(|word| word.text.starts_with('P'))
        {
            halves[usize::from(word.left > 297.0 / 2.0)] = word.text;
        }
        halves
    };
    assert_eq!(pages(&booklet).len(), 4);
    assert_eq!(
        [1, 2, 3, 4].map(side),
        [["", "P1"], ["P2", ""], ["P6", "P3"], ["P4", "P5"]]
    );
}
