//! Cards as a sheet gives them, before the game is known and they can be checked.

use super::formula;
use super::grid::Cell;
use crate::built_in::is_nameable;
use crate::fault::excerpt;
use crate::{
    Card, Cause, Deck, Fault, GameKind, Imported, Kind, Photos, art, check, limits, upload_of,
};
use language::{Bilingual, tidy_line};

#[derive(Default)]
pub struct Draft<'a> {
    pub row: u32,
    /// `None` has been reported. The rest of the row is still checked.
    pub kind: Option<Kind>,
    pub label: Option<&'a Cell>,
    pub interrupt: bool,
    pub blank: bool,
    pub picture: Option<&'a Cell>,
    pub words: Option<&'a Cell>,
}

#[derive(Default)]
pub struct Drafts<'a> {
    drafts: Vec<Draft<'a>>,
    /// The game, should the kinds not tell.
    pub hint: Option<GameKind>,
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
}

impl<'a> Drafts<'a> {
    pub fn add(&mut self, draft: Draft<'a>) -> Result<(), Cause> {
        if self.drafts.len() == limits::CARDS {
            return Err(Cause::TooManyCards { max: limits::CARDS });
        }
        self.drafts.push(draft);
        Ok(())
    }

    pub fn ignore_column(&mut self, name: &str, row: u32) {
        self.warnings.push(
            Cause::IgnoredColumn {
                name: excerpt(name),
            }
            .at(row),
        );
    }

    pub fn finish(mut self, game: Option<GameKind>) -> Result<Imported, Vec<Fault>> {
        let game = game.unwrap_or_else(|| self.likeliest_game());
        let mut cards = Vec::new();
        for draft in &self.drafts {
            let (card, warning) = draft.card(game);
            let causes = check::causes(game, &card).filter(|cause| {
                draft.kind.is_some() || matches!(cause, Cause::NoLabel | Cause::TooManyWords { .. })
            });
            self.faults.extend(
                causes
                    .chain(draft.spoilt_label())
                    .map(|cause| cause.at(draft.row)),
            );
            self.warnings
                .extend(warning.map(|cause| cause.at(draft.row)));
            cards.push(card);
        }
        self.faults.sort_by_key(|fault| fault.row);
        self.faults.dedup();
        if !self.faults.is_empty() {
            return Err(self.faults);
        }
        if cards.is_empty() {
            return Err(Cause::NoCards.into());
        }
        Ok(Imported {
            deck: Deck { game, cards },
            name: None,
            photos: Photos::new(),
            warnings: self.warnings,
        })
    }

    /// The game that has the most of these cards, so that the odd ones are those reported.
    fn likeliest_game(&self) -> GameKind {
        let count = |game: GameKind| {
            let fits = |draft: &&Draft| {
                draft.kind.is_some_and(|kind| game.kinds().contains(&kind))
                    && (game == GameKind::Tale || !draft.interrupt)
            };
            self.drafts.iter().filter(fits).count()
        };
        match count(GameKind::Tale).cmp(&count(GameKind::Builder)) {
            std::cmp::Ordering::Greater => GameKind::Tale,
            std::cmp::Ordering::Less => GameKind::Builder,
            std::cmp::Ordering::Equal => self.hint.unwrap_or(GameKind::Tale),
        }
    }
}

impl Draft<'_> {
    /// The card, and a warning about its picture.
    fn card(&self, game: GameKind) -> (Card, Option<Cause>) {
        let words = text(self.words).split([',', ';', '\n']).map(tidy_line);
        let words = words
            .filter(|word| !word.is_empty())
            .take(limits::WORDS + 1);
        let (picture, warning) = picture(game, tidy_line(text(self.picture)));
        let kind = self.kind.unwrap_or(Kind::Character);
        let label = tidy_line(text(self.label));
        let card = Card {
            kind,
            nameable: game == GameKind::Tale
                && (picture.as_ref()).is_some_and(|picture| is_nameable(kind, &label, picture)),
            label: Bilingual::same(label),
            interrupt: self.interrupt,
            blank: self.blank,
            picture,
            words: Bilingual::same(words.collect()),
        };
        (card, warning)
    }

    fn spoilt_label(&self) -> Option<Cause> {
        let is_spoilt = |cell: &&Cell| {
            cell.spoilt
                || formula::is_error(&cell.text)
                || cell.text.contains(char::REPLACEMENT_CHARACTER)
        };
        let cell = self.label.filter(is_spoilt)?;
        Some(Cause::SpoiltLabel {
            value: excerpt(&cell.text),
        })
    }
}

fn text(cell: Option<&Cell>) -> &str {
    cell.map_or("", |cell| formula::restore(&cell.text))
}

fn picture(game: GameKind, name: String) -> (Option<String>, Option<Cause>) {
    if name.is_empty() {
        return (None, None);
    }
    if upload_of(&name).is_some() {
        return (Some(name), Some(Cause::PhotoElsewhere));
    }
    // Spreadsheets capitalise what is typed.
    let spellings = [name.clone(), language::fold(&name).replace(' ', "-")];
    match spellings
        .into_iter()
        .find(|name| art::has_picture(game, name))
    {
        Some(name) => (Some(name), None),
        None => (
            None,
            Some(Cause::UnknownPicture {
                value: excerpt(&name),
            }),
        ),
    }
}
