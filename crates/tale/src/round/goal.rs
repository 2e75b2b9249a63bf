//! Shows a game's attempt at its goal what has happened on the page.

use rules::CardId;
use rules::tale::News;

use super::Round;
use crate::cards::family;

impl Round {
    /// After any event, with its news if it was a move.
    pub(super) fn follow_goal(&mut self, news: Option<News>) {
        let Some(attempt) = &mut self.attempt else {
            return;
        };
        let page = self.text.page();
        let sentence = page.sentence_of_last_card(&[]);
        let card = |id: CardId| {
            let mut cards = self.packs.iter().flat_map(|pack| &pack.deck.cards);
            cards.nth(usize::from(id.0))
        };
        let last = page.marks().last().and_then(|mark| card(mark.card));
        if let Some(news) = news {
            attempt.follow(news, page.advice(), last.and_then(|card| family(card.kind)));
        }
        if let Some((sentence, last)) = sentence.zip(last) {
            let name = last.label.get(self.lang);
            attempt.read(sentence.card, &sentence.text, name, self.lang);
        }
        attempt.judge(&self.game);
    }
}
