//! A sentence pattern: text, `[one/other]`, `{role.form}`, `{role:masculine/feminine}`,
//! `{role~singular/plural}` and `{list}`.

use language::Lang;

use super::{ROLES, Word};
use grammar::joins::{CHANGED_BY_NEXT, typeset};

/// Forms that stand for the hero when they come alone.
const HERO_FORMS: [&str; 7] = ["il", "le", "lui", "e", "he", "him", "his"];

pub(crate) enum Piece {
    Text(String),
    Choice(Vec<Vec<Piece>>),
    Slot { role: Word, form: Word },
    Gendered { role: Word, forms: [String; 2] },
    Numbered { role: Word, forms: [String; 2] },
    List(Word),
}

pub(crate) struct Template {
    pub pieces: Vec<Piece>,
    /// In small letters, the text that every telling of it holds, in order.
    anchors: Vec<String>,
}

impl Template {
    pub fn parse(mut source: Word, lang: Lang) -> Self {
        let pieces = sequence(&mut source, lang);
        assert!(source.is_empty(), "unbalanced before {source:?}");
        let anchors = pieces.iter().filter_map(anchor).collect();
        Self { pieces, anchors }
    }

    /// How many bytes of `sentence`, which is in small letters, this pattern accounts for.
    pub fn fit(&self, sentence: &str) -> Option<usize> {
        let mut rest = sentence;
        for anchor in &self.anchors {
            rest = rest.split_once(anchor.as_str())?.1;
        }
        Some(self.anchors.iter().map(String::len).sum())
    }

    /// Whether `sentence` holds enough of its start for a second telling to sound like a repeat.
    pub fn was_begun_in(&self, sentence: &str) -> bool {
        let start = |anchor: &String| Some(anchor.char_indices().nth(20)?.0);
        (self.anchors.iter().take(2))
            .any(|anchor| start(anchor).is_some_and(|end| sentence.contains(&anchor[..end])))
    }

    /// Every role that it names, in order.
    pub fn roles(&self) -> Vec<Word> {
        let mut roles = Vec::new();
        visit(&self.pieces, &mut |piece| {
            if let Piece::Slot { role, .. }
            | Piece::Gendered { role, .. }
            | Piece::Numbered { role, .. } = piece
                && !roles.contains(role)
            {
                roles.push(*role);
            }
        });
        roles
    }

    pub fn uses(&self, wanted_role: &str, wanted_form: &str) -> bool {
        self.pieces.iter().any(|piece| {
            matches!(piece, Piece::Slot { role, form } if *role == wanted_role && *form == wanted_form)
        })
    }

    pub fn shows_gender(&self, wanted: &str) -> bool {
        let mut shows = false;
        visit(&self.pieces, &mut |piece| {
            shows |= match piece {
                Piece::Slot { role, form } => *role == wanted && HERO_FORMS.contains(form),
                Piece::Gendered { role, .. } => *role == wanted,
                _ => false,
            };
        });
        shows
    }

    /// The plain options of its first choice.
    pub fn choices(&self) -> impl Iterator<Item = &str> {
        let options = self.pieces.iter().find_map(|piece| match piece {
            Piece::Choice(options) => Some(options),
            _ => None,
        });
        options.into_iter().flatten().filter_map(|o| plain(o))
    }
}

pub(crate) fn plain(pieces: &[Piece]) -> Option<&str> {
    match pieces {
        [Piece::Text(text)] => Some(text),
        _ => None,
    }
}

fn visit(pieces: &[Piece], see: &mut impl FnMut(&Piece)) {
    for piece in pieces {
        see(piece);
        if let Piece::Choice(options) = piece {
            options.iter().for_each(|option| visit(option, see));
        }
    }
}

/// A piece of text, less what elision or a teller's aside may change at its end.
fn anchor(piece: &Piece) -> Option<String> {
    let Piece::Text(text) = piece else {
        return None;
    };
    let lower = text.to_lowercase();
    let mut kept = lower.trim().trim_end_matches('.');
    let last = kept.rsplit([' ', '’']).next().unwrap_or_default();
    if CHANGED_BY_NEXT.contains(&last) {
        kept = kept[..kept.len() - last.len()].trim_end();
    }
    (kept.len() > 2).then(|| kept.to_owned())
}

fn sequence(source: &mut Word, lang: Lang) -> Vec<Piece> {
    let mut pieces = Vec::new();
    loop {
        let end = source.find(['[', ']', '/', '{']).unwrap_or(source.len());
        if end > 0 {
            pieces.push(Piece::Text(typeset(&source[..end], lang)));
        }
        *source = &source[end..];
        if let Some(rest) = source.strip_prefix('{') {
            let (inside, after) = rest.split_once('}').expect("a slot is closed");
            pieces.push(slot(inside));
            *source = after;
        } else if source.starts_with('[') {
            let mut options = Vec::new();
            while !source.starts_with(']') {
                *source = &source[1..];
                options.push(sequence(source, lang));
            }
            *source = &source[1..];
            pieces.push(Piece::Choice(options));
        } else {
            return pieces;
        }
    }
}

fn slot(inside: Word) -> Piece {
    if let Some((role, forms)) = inside.split_once('~') {
        let (singular, plural) = forms.split_once('/').expect("two numbers");
        let forms = [singular, plural].map(|form| form.replace('\'', "’"));
        return Piece::Numbered { role, forms };
    }
    if let Some((role, forms)) = inside.split_once(':') {
        let (masculine, feminine) = forms.split_once('/').expect("two genders");
        return Piece::Gendered {
            role: if role.is_empty() { "hero" } else { role },
            forms: [masculine.to_owned(), feminine.to_owned()],
        };
    }
    let (role, form) = match inside.split_once('.') {
        Some(both) => both,
        None if HERO_FORMS.contains(&inside) => ("hero", inside),
        None if ROLES.contains(&inside) => (inside, ""),
        None => return Piece::List(inside),
    };
    assert!(ROLES.contains(&role), "{role} is no role");
    Piece::Slot { role, form }
}
