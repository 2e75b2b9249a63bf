//! A finished tale, as its book.

use decks::{Card, GameKind};
use language::{Lang, sentences};
use rules::tale::Phase;
use rules::{CardId, Millis};

use super::TaleTable;
use super::page::{Page, Told, UNHEARD};
use crate::packs::card_in;
use crate::room::{DeviceId, Room};
use crate::shelf::{Chapter, Passage, Story};

impl TaleTable {
    /// The game's number and its book, if it is over and this device was in it.
    pub fn story(&self, room: &Room, device: DeviceId) -> Option<(u32, Story)> {
        let round = self.round.as_ref().filter(|round| round.game.is_over())?;
        let sitters = || room.seats.iter().chain(&room.former);
        let players = || sitters().filter(|sitter| round.game.presence(sitter.seat).is_some());
        let is_in_it =
            room.owner == Some(device) || players().any(|sitter| sitter.device == device);
        if !is_in_it {
            return None;
        }
        let (view, card) = (round.game.view(Millis(0)), |id| card_in(&round.packs, id));
        let mut passages = Vec::new();
        for told in round.text().map(Page::passages).unwrap_or_default() {
            passages.extend(by_card(&told, room.name(told.teller), round.lang, card));
        }
        if let Some(captions) = &round.captions {
            let unheard = (passages.iter_mut()).filter(|passage| passage.text == UNHEARD);
            unheard.for_each(|passage| passage.text.clear());
            passages.retain(|passage| !(passage.text.is_empty() && passage.cards.is_empty()));
            passages.extend(captions.unmarked.iter().map(|laid| Passage {
                teller: room.name(laid.seat),
                cards: Vec::from_iter(card(laid.card)),
                text: String::new(),
            }));
        }
        let tellers: Vec<String> = players().map(|sitter| room.name(sitter.seat)).collect();
        if passages.is_empty() {
            let teller = room.name(view.teller);
            passages.push(Passage {
                teller,
                cards: Vec::new(),
                text: String::new(),
            });
        }
        let ending = match view.phase {
            Phase::Won { card: id, .. } => card(id),
            _ => None,
        };
        let chapter = Chapter::new(round.lang, tellers, passages, ending);
        Some((
            self.games_dealt,
            Story::new(GameKind::Tale, round.lang, vec![chapter]),
        ))
    }
}

/// Cuts what one teller wrote after each sentence that carries a card, so that every card stands
/// beside its words.
fn by_card(
    told: &Told,
    teller: String,
    lang: Lang,
    card: impl Fn(CardId) -> Option<Card>,
) -> Vec<Passage> {
    let mut passages = Vec::new();
    let (mut marks, mut start) = (told.cards.iter().peekable(), 0);
    let ends = sentences(&told.text, lang)
        .ranges
        .into_iter()
        .map(|sentence| sentence.end);
    for end in ends.chain([told.text.len()]) {
        let mut cards = Vec::new();
        while let Some((mark, _)) = marks.next_if(|(_, words)| words.end <= end) {
            cards.extend(card(mark.card));
        }
        let is_last = marks.peek().is_none();
        if is_last || !cards.is_empty() {
            let end = if is_last { told.text.len() } else { end };
            let text = told.text[start..end].trim().to_owned();
            passages.push(Passage {
                teller: teller.clone(),
                cards,
                text,
            });
            start = end;
        }
        if is_last {
            break;
        }
    }
    passages
}
