//! Finds something to draw for every character.

use super::Font;
use decks::icons::{self, Set};
use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::Tag;
use rustybuzz::{Direction, Feature, UnicodeBuffer};
use std::ops::Range;
use std::rc::Rc;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Letters(Font),
    /// By the name of its picture.
    Emoji(&'static str),
    Missing,
}

/// The least that can be put on a line: a character, or a ligature.
pub struct Cluster {
    pub range: Range<usize>,
    pub look: Look,
    pub level: Level,
    /// What has no letter has the replacement character's glyph, which carries its text.
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
}

/// One paragraph.
#[derive(Clone)]
pub struct Text {
    pub source: Rc<str>,
    pub clusters: Rc<[Cluster]>,
    pub right_to_left: bool,
}

impl Text {
    pub fn new(text: &str, font: Font) -> Self {
        // Our fonts lack the narrow no-break space.
        let source = language::tidy_line(text).replace('\u{202f}', "\u{a0}");
        let bidi = ParagraphBidiInfo::new(&source, None);
        let characters: Vec<_> = (source.grapheme_indices(true))
            .map(|(at, character)| {
                (
                    at..at + character.len(),
                    look(character, font),
                    bidi.levels[at],
                )
            })
            .collect();
        let same_run = |a: &(_, Look, Level), b: &(_, Look, Level)| {
            matches!(a.1, Look::Letters(_)) && (a.1, a.2) == (b.1, b.2)
        };
        let mut clusters = Vec::new();
        for run in characters.chunk_by(same_run) {
            let (range, look, level) =
                (run[0].0.start..run[run.len() - 1].0.end, run[0].1, run[0].2);
            match look {
                Look::Letters(font) => clusters.extend(shape(&source, range, font, level)),
                _ => clusters.push(stand_in(range, look, level)),
            }
        }
        Self {
            right_to_left: bidi.paragraph_level.is_rtl(),
            source: source.as_str().into(),
            clusters: clusters.into(),
        }
    }

    pub fn of(&self, cluster: &Cluster) -> &str {
        &self.source[cluster.range.clone()]
    }
}

fn look(character: &str, font: Font) -> Look {
    if font.covers(character) && !character.contains('\u{fe0f}') {
        return Look::Letters(font);
    }
    let emoji = icons::find(character, Set::Emoji).map(|icon| Look::Emoji(icon.name));
    let fallback = || {
        font.fallbacks()
            .into_iter()
            .find(|font| font.covers(character))
    };
    (emoji.or_else(|| fallback().map(Look::Letters))).unwrap_or(Look::Missing)
}

fn stand_in(range: Range<usize>, look: Look, level: Level) -> Cluster {
    let font = Font::DejaVu.shaper();
    let mark = font
        .glyph_index(char::REPLACEMENT_CHARACTER)
        .unwrap_or_default();
    let width = f32::from(font.glyph_hor_advance(mark).unwrap_or(0)) / font.units_per_em() as f32;
    let glyph = KrillaGlyph::new(
        GlyphId::new(mark.0.into()),
        width,
        0.0,
        0.0,
        0.0,
        range.clone(),
        None,
    );
    Cluster {
        range,
        look,
        level,
        glyphs: vec![glyph],
        width,
    }
}

/// The clusters of one run, in reading order.
fn shape(source: &str, run: Range<usize>, font: Font, level: Level) -> Vec<Cluster> {
    let mut buffer = UnicodeBuffer::new();
    let mut before = ' ';
    for (at, c) in source[run.clone()].char_indices() {
        // A typed apostrophe is drawn curled, and still copied as it was typed.
        let drawn = if c == '\'' && before.is_alphabetic() {
            '’'
        } else {
            c
        };
        buffer.add(drawn, (run.start + at) as u32);
        before = c;
    }
    buffer.set_direction(if level.is_rtl() {
        Direction::RightToLeft
    } else {
        Direction::LeftToRight
    });
    let ligatures = Feature::new(Tag::from_bytes(b"liga"), font.joins_letters().into(), ..);
    let shaped = rustybuzz::shape(font.shaper(), &[ligatures], buffer);
    let em = font.shaper().units_per_em() as f32;

    let glyphs: Vec<_> = shaped
        .glyph_infos()
        .iter()
        .zip(shaped.glyph_positions())
        .collect();
    let mut groups: Vec<_> = glyphs.chunk_by(|a, b| a.0.cluster == b.0.cluster).collect();
    groups.sort_by_key(|group| group[0].0.cluster);
    let starts = groups.iter().map(|group| group[0].0.cluster as usize);
    let ends = starts.clone().skip(1).chain([run.end]);
    (groups.iter().zip(starts.zip(ends)))
        .map(|(group, (start, end))| {
            let glyphs: Vec<_> = (group.iter())
                .map(|(info, at)| {
                    let [advance, x, y] =
                        [at.x_advance, at.x_offset, at.y_offset].map(|n| n as f32 / em);
                    KrillaGlyph::new(
                        GlyphId::new(info.glyph_id),
                        advance,
                        x,
                        y,
                        0.0,
                        start..end,
                        None,
                    )
                })
                .collect();
            let width = glyphs.iter().map(|glyph| glyph.x_advance).sum();
            Cluster {
                range: start..end,
                look: Look::Letters(font),
                level,
                glyphs,
                width,
            }
        })
        .collect()
}
