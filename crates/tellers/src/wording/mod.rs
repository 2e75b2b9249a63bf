//! From a pattern and a cast to a sentence.

mod cut_off;
mod render;
mod voice;

pub(crate) use cut_off::finish;
pub(crate) use render::Pen;
