use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::*;

const KEYS: [&str; 22] = [
    " ", " ", "roi", "Épée", "forêt", "M.", ". ", "…", " !", "« ", " »", "\"", "\n", "\r\n", "🐉",
    "e\u{301}", "\u{301}", "\u{0}", "\u{202e}", "\u{a0}", "שלום", "l’",
];

fn play(desk: &mut Desk, rng: &mut StdRng) {
    let other = if desk.teller == A { B } else { A };
    let key = *KEYS.choose(rng).unwrap();
    let label = *["Roi", "Épée", "Forêt"].choose(rng).unwrap();
    match rng.random_range(0..24) {
        0 => _ = desk.passes_to(other),
        1 => _ = desk.interrupted(other, label, None),
        2 => _ = desk.interrupted(other, label, Some((rng.random_range(0..60), key))),
        3 => {
            let teller = desk.teller;
            desk.interrupted(other, label, None).types(key);
            desk.apply(desk.page.undo_interrupt());
            desk.hand_to(teller);
        }
        4 | 5 => _ = desk.plays(label),
        6..=8 => _ = desk.erases(rng.random_range(1..8)),
        9 => _ = desk.send(rng.random_range(0..20), key),
        _ => _ = desk.types(key),
    }
}

#[test]
fn whatever_is_typed_the_log_gives_the_same_page_and_every_card_has_its_place() {
    for seed in 0..150 {
        let (mut desk, rng) = (Desk::new(), &mut StdRng::seed_from_u64(seed));
        for _ in 0..80 {
            play(&mut desk, rng);
            desk.slice(desk.page.sentence_at(rng.random_range(0..100)));
            desk.page.just_said(desk.teller);
        }
        desk.passes_to(A);
        let mut replayed = Page::new(Lang::Fr);
        for event in &desk.log {
            match event {
                Some(event) => replayed.apply(event),
                None => replayed.change_floor(),
            }
        }
        assert_eq!(replayed.pieces(), desk.page.pieces(), "seed {seed}");
        assert_eq!(replayed.units, units(&desk.text()), "seed {seed}");
        for mark in replayed.marks() {
            desk.slice(mark.words);
        }
        let passages = replayed.passages(Default::default(), false);
        let unspaced = |text: &str| text.replace(char::is_whitespace, "");
        let text: String = passages.iter().map(|passage| &*passage.text).collect();
        let cards: usize = passages.iter().map(|passage| passage.marks.len()).sum();
        assert_eq!(
            (unspaced(&text), cards),
            (unspaced(&desk.text()), desk.page.marks().len()),
            "seed {seed}"
        );
    }
}
