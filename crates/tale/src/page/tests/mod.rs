mod cards;
mod heard;
mod interrupts;
mod random;
mod typing;

use language::{Family, Lang};
use referee::Element;
use rules::{CardId, Millis, Seat};

use super::units::{byte_at, units};
use super::{Keys, Page, PageEvent, Pointed, Span};
use crate::Error;

const A: Seat = Seat(0);
const B: Seat = Seat(1);

/// A page, with the teller's field and a log of what would be stored.
struct Desk {
    page: Page,
    teller: Seat,
    field: String,
    now: Millis,
    /// `None` where the floor changed.
    log: Vec<Option<PageEvent>>,
}

impl Desk {
    fn new() -> Self {
        Self::speaking(Lang::Fr)
    }

    fn speaking(lang: Lang) -> Self {
        Self {
            page: Page::new(lang),
            teller: A,
            field: String::new(),
            now: Millis(0),
            log: Vec::new(),
        }
    }

    fn apply(&mut self, events: Vec<PageEvent>) {
        for event in events {
            self.page.apply(&event);
            self.log.push(Some(event));
        }
    }

    fn send(&mut self, from: u32, text: &str) -> Result<bool, Error> {
        let keys = Keys {
            seat: self.teller,
            floor: self.page.floor(),
            from,
            text: text.to_owned(),
        };
        let changed = self.page.write(&keys, self.now)?;
        self.apply(self.page.finished(self.teller));
        Ok(changed)
    }

    fn paste(&mut self, text: &str) -> Result<bool, Error> {
        self.field.push_str(text);
        let from = self.page.taken();
        let open = self.field[byte_at(&self.field, from)..].to_owned();
        self.send(from, &open)
    }

    /// Key by key.
    fn types(&mut self, text: &str) -> &mut Self {
        for key in text.chars() {
            self.paste(&key.to_string()).unwrap();
        }
        self
    }

    fn erases(&mut self, keys: usize) -> &mut Self {
        for _ in 0..keys {
            if units(&self.field) > self.page.taken() {
                self.field.pop();
                self.paste("").unwrap();
            }
        }
        self
    }

    fn hand_to(&mut self, seat: Seat) -> &mut Self {
        self.page.change_floor();
        self.log.push(None);
        self.teller = seat;
        self.field.clear();
        self
    }

    fn passes_to(&mut self, seat: Seat) -> &mut Self {
        self.apply(self.page.flush(self.teller));
        self.hand_to(seat)
    }

    fn element(&self, label: &str) -> Element {
        let family = match label {
            "Épée" | "Porte" => Family::Item,
            "Forêt" => Family::Place,
            _ => Family::Character,
        };
        Element::new(label, family, &[], self.page.lang())
    }

    fn plays(&mut self, label: &str) -> Result<(), Error> {
        self.apply(
            self.page
                .play(self.teller, CardId(0), &self.element(label))?,
        );
        Ok(())
    }

    fn interrupted(&mut self, seat: Seat, label: &str, at: Option<(u32, &str)>) -> &mut Self {
        let pointed = at.map(|(at, text)| Pointed {
            at,
            text: text.to_owned(),
        });
        let (page, element) = (&self.page, self.element(label));
        self.apply(page.interrupt(
            self.teller,
            seat,
            CardId(1),
            &element,
            pointed.as_ref(),
            self.now,
        ));
        self.hand_to(seat)
    }

    fn settled(&self) -> String {
        self.page
            .pieces()
            .iter()
            .map(|piece| piece.text.as_str())
            .collect()
    }

    fn text(&self) -> String {
        self.settled() + self.page.open()
    }

    /// The finished ones.
    fn sentences(&self) -> Vec<String> {
        let sentences = self.page.pieces().split_inclusive(|piece| piece.ends);
        sentences
            .filter(|pieces| pieces.last().is_some_and(|piece| piece.ends))
            .map(|pieces| pieces.iter().map(|piece| piece.text.as_str()).collect())
            .collect()
    }

    /// Slices as JavaScript would.
    fn slice(&self, Span { start, end }: Span) -> String {
        let text: Vec<u16> = self.text().encode_utf16().collect();
        String::from_utf16(&text[start as usize..end as usize]).unwrap()
    }

    fn last_words(&self) -> String {
        self.slice(self.page.marks().last().unwrap().words)
    }
}
