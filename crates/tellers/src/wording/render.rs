//! Filling a pattern in.

use language::{Family, Lang};
use rand::Rng;
use rand_chacha::ChaCha8Rng;

use crate::book::{Book, Piece, Template, Word, plain};
use crate::tale::{Cast, Entity};
use grammar::joins::{ARTICLE, capitalised, join, starts_with_vowel};

pub(crate) struct Pen<'a> {
    pub lang: Lang,
    pub cast: Cast<'a>,
    pub voice: Word,
    /// The tale so far, whose words are not to be used again.
    pub said: &'a str,
    pub rng: &'a mut ChaCha8Rng,
    /// Whether the sentence has named the hero yet, so that "sa mère" would be understood.
    pub after_hero: bool,
}

impl Pen<'_> {
    /// A whole sentence, at times with an aside in the teller's voice.
    pub fn sentence(&mut self, template: &Template, with_aside: bool) -> Option<String> {
        let mut text = String::new();
        let mut pieces = &template.pieces[..];
        if let Some(at) = self.pronoun_at(pieces) {
            self.write(&pieces[..at], &mut text)?;
            text += &self.slot("hero", if self.lang == Lang::Fr { "il" } else { "he" })?;
            pieces = &pieces[at + 1..];
        }
        self.write(pieces, &mut text)?;
        if with_aside {
            text = self.with_aside(text, template);
        }
        Some(capitalised(&join(&text, self.lang)))
    }

    pub(super) fn list(&mut self, name: &str) -> Option<String> {
        let list = Book::of(self.lang).lists.iter().find(|list| {
            list.name == name
                && list.voice.is_none_or(|voice| voice == self.voice)
                && self.cast.meets(&list.rule.conditions, None)
        })?;
        let mut text = String::new();
        self.write(&list.template.pieces, &mut text)?;
        Some(text)
    }

    /// Where the hero opens the sentence as its lone subject, and may be "il" or "she". A plain
    /// pattern keeps the name, which is then all that tells it from the same one in another tale.
    fn pronoun_at(&mut self, pieces: &[Piece]) -> Option<usize> {
        let at = if let Piece::List(_) = pieces[0] { 2 } else { 0 };
        let Some([Piece::Slot { role, form }, Piece::Text(next), rest @ ..]) = pieces.get(at..)
        else {
            return None;
        };
        let alone =
            next.starts_with(' ') && !next.starts_with(" et ") && !next.starts_with(" and ");
        let opens = at == 0 || plain(&pieces[1..2]) == Some(" ");
        let varies = |piece: &&Piece| match piece {
            Piece::Slot { role, form } => !["hero", "it"].contains(role) && form.is_empty(),
            other => matches!(other, Piece::List(_) | Piece::Choice(_)),
        };
        let variety = at + rest.iter().filter(varies).count();
        // « Zoé allait-elle » has its pronoun already.
        let is_inverted = next.ends_with('-');
        let fits = (*role, *form) == ("hero", "") && alone && opens && variety >= 1 && !is_inverted;
        (fits && self.cast.world.hero_is_topic && self.rng.random_bool(0.7)).then_some(at)
    }

    fn write(&mut self, pieces: &[Piece], out: &mut String) -> Option<()> {
        for piece in pieces {
            match piece {
                Piece::Text(text) => out.push_str(text),
                Piece::List(name) => out.push_str(&self.list(name)?),
                Piece::Slot { role, form } => out.push_str(&self.slot(role, form)?),
                Piece::Gendered { role, forms } => {
                    out.push_str(&forms[usize::from(self.cast.is_feminine(role)?)]);
                }
                Piece::Numbered { role, forms } => {
                    out.push_str(&forms[usize::from(self.cast.is_plural(role))]);
                }
                Piece::Choice(options) => {
                    let start = self.rng.random_range(0..options.len());
                    let mut round = options.iter().cycle().skip(start).take(options.len());
                    let fresh =
                        round.find(|option| !plain(option).is_some_and(|o| self.has_said(o)));
                    self.write(fresh.unwrap_or(&options[start]), out)?;
                }
            }
        }
        Some(())
    }

    /// The first letter and the last word may have changed, by a capital or an elision.
    pub(super) fn has_said(&self, words: &str) -> bool {
        let words = words.trim_end_matches(" que");
        let second = words.char_indices().nth(1).map_or(0, |(at, _)| at);
        words.len() > 6 && self.said.contains(&words[second..])
    }

    fn slot(&mut self, role: Word, form: Word) -> Option<String> {
        let feminine = self.cast.is_feminine(role)?;
        let plural = self.cast.is_plural(role);
        let entity = self.cast.get(role)?;
        let is_animal = entity.is("unsure")
            && !entity.is("hero")
            && !entity.is("person")
            && !entity.is("named");
        let person = entity.noun.family == Family::Character && !is_animal;
        self.after_hero |= entity.is("hero");
        let by_gender = |forms: [&str; 2]| forms[usize::from(feminine)].to_owned();
        let english = |forms, thing: &str| {
            if person {
                by_gender(forms)
            } else {
                thing.to_owned()
            }
        };
        let number = if plural { "s" } else { "" };
        Some(match form {
            "e" => by_gender(["", "e"]) + number,
            "il" => by_gender(["il", "elle"]) + number,
            "leur" => if plural { "leur" } else { "lui" }.to_owned(),
            "le" if plural => "les".to_owned(),
            "lui" if plural => by_gender(["eux", "elles"]),
            "he" if plural => "they".to_owned(),
            "him" if plural => "them".to_owned(),
            "his" if plural => "their".to_owned(),
            "shape" => entity.shape.as_ref()?.word.clone(),
            "ashape" => format!("{ARTICLE}{}", entity.shape.as_ref()?.indefinite),
            "any" if entity.role != "new" => self.definite(entity),
            "le" => by_gender(["le", "la"]),
            "lui" => by_gender(["lui", "elle"]),
            "he" => english(["he", "she"], "it"),
            "him" => english(["him", "her"], "it"),
            "his" => english(["his", "her"], "its"),
            "name" => entity.name.clone()?,
            "noun" => entity.noun.word.clone(),
            "label" => entity.noun.label.clone(),
            "un" => format!("{ARTICLE}{}", entity.noun.indefinite),
            "a" | "any" => format!("{ARTICLE}{} {}", entity.noun.indefinite, entity.noun.look)
                .trim_end()
                .to_owned(),
            "ce" => {
                let ce = if starts_with_vowel(&entity.noun.word) {
                    "cet"
                } else {
                    "ce"
                };
                let this = match self.lang {
                    Lang::Fr => by_gender([ce, "cette"]),
                    Lang::En => "that".to_owned(),
                };
                format!("{this} {}", entity.noun.word)
            }
            "" => self.definite(entity),
            _ => return None,
        })
    }

    /// By name if it has one, though the hero is now and then "le meunier" or "notre meunier".
    fn definite(&mut self, entity: &Entity) -> String {
        if entity.is("kindred")
            && entity.name.is_none()
            && let Some(kin) = self.kin(entity)
        {
            return kin;
        }
        let by_trade = entity.role == "hero" && !entity.is("theirs") && self.rng.random_bool(0.25);
        let ours = by_trade && entity.noun.is_spare() && self.rng.random_bool(0.4);
        let article = match (self.lang, &entity.name) {
            (_, Some(name)) if !by_trade && entity.role != "unnamed" => return name.clone(),
            _ if entity.noun.proper => return entity.noun.word.clone(),
            (Lang::Fr, _) if entity.is("plural") => "les",
            (Lang::Fr, _) if ours => "notre",
            (Lang::Fr, _) if entity.feminine => "la",
            (Lang::Fr, _) => "le",
            (Lang::En, _) if ours => "our",
            (Lang::En, _) => "the",
        };
        format!("{ARTICLE}{article} {}", entity.noun.word)
    }

    /// "sa mère", or "la mère de Zoé".
    fn kin(&mut self, entity: &Entity) -> Option<String> {
        let hero =
            (self.cast.get("hero")).filter(|hero| hero.is("first-hero") && !entity.is("hero"))?;
        let (word, plural) = (&entity.noun.word, entity.is("plural"));
        Some(match (self.lang, self.after_hero) {
            (Lang::Fr, true) if plural => format!("ses {word}"),
            (Lang::Fr, true) if entity.feminine && !starts_with_vowel(word) => format!("sa {word}"),
            (Lang::Fr, true) => format!("son {word}"),
            (Lang::En, true) => format!("{} {word}", if hero.feminine { "her" } else { "his" }),
            (Lang::Fr, false) => {
                let article = if plural {
                    "les"
                } else {
                    ["le", "la"][usize::from(entity.feminine)]
                };
                format!("{ARTICLE}{article} {word} de {}", hero.name.as_ref()?)
            }
            (Lang::En, false) => format!("{}’s {word}", hero.name.as_ref()?),
        })
    }
}
