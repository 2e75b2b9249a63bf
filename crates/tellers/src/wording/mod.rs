//! From a pattern and a cast to a sentence.

mod cut_off;
mod grammar;
mod render;
mod template;
mod voice;

pub(crate) use cut_off::finish;
pub(crate) use grammar::{has_word, typeset};
pub(crate) use render::Pen;
pub(crate) use template::Template;
