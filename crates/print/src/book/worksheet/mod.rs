//! A book to write on: each story in one run, with lines wherever it has no words.

mod builder;
mod flow;
mod tale;

use super::{Body, Book};
use crate::Paper;
use crate::card::Cards;
use crate::drawing::Drawing;

pub fn set(book: &Book, paper: Paper, cards: Cards) -> Vec<Drawing> {
    let mut flow = flow::Flow::new(paper, cards);
    match &book.body {
        Body::Tale { passages, ending } => tale::set(&mut flow, passages, ending.as_ref()),
        Body::Builder { stories } => {
            (stories.iter()).for_each(|story| builder::set(&mut flow, book, story));
        }
    }
    flow.pages
}
