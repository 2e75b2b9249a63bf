//! The words and dates of the files. The page has its own, in the client.

use language::Lang;
use measures::Day;
use story::Fading;
use time::OffsetDateTime;

use super::trend::Figure;
use crate::child::Child;
use crate::goal::{Aim, Goal};
use crate::kind::{StoryKind, Tally};
use crate::notes::{Mark, StoryPart};

/// Whom a file is for.
#[derive(Clone, Copy)]
pub(super) struct Reader {
    pub lang: Lang,
    /// Their time zone, in minutes east of Greenwich.
    pub offset: i16,
}

impl Reader {
    pub fn say(self, fr: &str, en: &str) -> String {
        if self.lang == Lang::Fr { fr } else { en }.to_owned()
    }

    pub fn day(self, at: i64) -> Day {
        let local = OffsetDateTime::from_unix_timestamp(at / 1000 + 60 * i64::from(self.offset));
        let date = local.unwrap_or(OffsetDateTime::UNIX_EPOCH).date();
        Day {
            year: date.year(),
            month: date.month().into(),
            day: date.day(),
        }
    }

    /// English names the month, since its readers put it on either side of the day.
    pub fn date(self, at: i64) -> String {
        let Day { year, month, day } = self.day(at);
        match (self.lang, time::Month::try_from(month)) {
            (Lang::En, Ok(name)) => format!("{day} {} {year}", &name.to_string()[..3]),
            _ => format!("{day:02}/{month:02}/{year}"),
        }
    }

    /// To within a month, since the day of birth is not kept.
    pub fn age_in_months(self, child: &Child, at: i64) -> Option<u32> {
        let (born, day) = (child.born?, self.day(at));
        let months =
            12 * (day.year - i32::from(born.year)) + i32::from(day.month) - i32::from(born.month);
        months.try_into().ok()
    }

    pub fn part(self, part: StoryPart) -> String {
        match part {
            StoryPart::Time => self.say("Temps", "Time"),
            StoryPart::Place => self.say("Lieu", "Place"),
            StoryPart::Character => self.say("Personnage", "Character"),
            StoryPart::Problem => self.say("Problème", "Problem"),
            StoryPart::Reaction => self.say("Réaction", "Reaction"),
            StoryPart::Goal => self.say("But", "Goal"),
            StoryPart::Attempt => self.say("Tentative", "Attempt"),
            StoryPart::Outcome => self.say("Résultat", "Outcome"),
            StoryPart::Feeling => self.say("Émotion finale", "Final feeling"),
        }
    }

    pub fn mark(self, mark: Mark) -> String {
        match mark {
            Mark::Absent => self.say("absent", "absent"),
            Mark::Helped => self.say("avec aide", "with help"),
            Mark::Alone => self.say("sans aide", "alone"),
        }
    }

    /// In small letters, and in the number that goes with `count`.
    pub fn kind(self, kind: StoryKind, count: usize) -> String {
        let word = match kind {
            StoryKind::Model => self.say("modèle", "model"),
            StoryKind::Retelling => self.say("rappel", "retelling"),
            StoryKind::Invention => self.say("invention", "invention"),
        };
        let is_plural = count > 1 || (count == 0 && self.lang == Lang::En);
        word + if is_plural { "s" } else { "" }
    }

    pub fn series(self, kind: StoryKind) -> String {
        match kind {
            StoryKind::Retelling => self.say(
                "Rappels d’une histoire entendue",
                "Retellings of a story heard",
            ),
            _ => self.say("Histoires inventées", "Invented stories"),
        }
    }

    pub fn tally(
        self,
        Tally {
            retellings,
            inventions,
            pointed,
        }: Tally,
    ) -> String {
        let counted = [
            (StoryKind::Retelling, retellings),
            (StoryKind::Invention, inventions),
        ];
        let counted = counted.map(|(kind, count)| format!("{count} {}", self.kind(kind, count)));
        let both = counted.join(&self.say(" et ", " and "));
        match pointed {
            0 => both,
            _ => self.say(
                &format!("{both}, dont {pointed} en montrant des images"),
                &format!("{both}, {pointed} of them by pointing"),
            ),
        }
    }

    pub fn fading(self, fading: Fading) -> String {
        match fading {
            Fading::Pictures => self.say("images", "pictures"),
            Fading::Pictograms => self.say("pictogrammes", "pictograms"),
            Fading::Nothing => self.say("aucun", "none"),
        }
    }

    pub fn goal(self, Goal { kind, aim }: &Goal) -> String {
        let (fr, en) = match aim {
            Aim::Part { part } => {
                let part = self.part(*part);
                (
                    format!("Donner sans aide la partie «\u{a0}{part}\u{a0}»"),
                    format!("Give the part “{part}” alone"),
                )
            }
            Aim::Word { word } => (
                format!("Employer «\u{a0}{word}\u{a0}»"),
                format!("Use “{word}”"),
            ),
            Aim::Parts { count } => (
                format!("Parties données sans aide\u{a0}: {count} ou plus"),
                format!("Parts given alone: {count} or more"),
            ),
            Aim::Words { count } => (
                format!("Mots par histoire\u{a0}: {count} ou plus"),
                format!("Words in a story: {count} or more"),
            ),
            Aim::Length { count } => (
                format!("Mots par énoncé\u{a0}: {count} ou plus"),
                format!("Words in an utterance: {count} or more"),
            ),
            Aim::Links { count } => (
                format!("Mots de liaison\u{a0}: {count} ou plus"),
                format!("Linking words: {count} or more"),
            ),
        };
        format!("{} ({})", self.say(&fr, &en), self.kind(*kind, 2))
    }

    pub fn figure(self, figure: Figure) -> String {
        match figure {
            Figure::Words => self.say("Mots par histoire", "Words in a story"),
            Figure::DifferentWords => self.say("Mots différents", "Different words"),
            Figure::MeanLength => self.say("Mots par énoncé", "Words in an utterance"),
            Figure::Mattr => self.say("Diversité des mots (MATTR)", "Diversity of words (MATTR)"),
            Figure::Links => self.say("Liens de temps et de cause", "Links of time and cause"),
            Figure::InnerWords => self.say("Émotions et pensées", "Feelings and thoughts"),
            Figure::Errors => self.say("Erreurs pour 100 mots", "Errors in 100 words"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::child::Month;

    #[test]
    fn dates_and_ages_are_in_the_reader_s_time_zone() {
        // 23:30 on 28 February 2026, in Greenwich.
        let at = 1_772_321_400_000;
        let paris = Reader {
            lang: Lang::Fr,
            offset: 60,
        };
        let boston = Reader {
            lang: Lang::En,
            offset: -300,
        };
        assert_eq!(
            [paris.date(at), boston.date(at)],
            ["01/03/2026", "28 Feb 2026"]
        );
        let child = Child {
            pointing: None,
            name: "Zoé".into(),
            picture: "fox".into(),
            born: Some(Month {
                year: 2019,
                month: 11,
            }),
            goals: Vec::new(),
        };
        let ages = [paris, boston].map(|reader| reader.age_in_months(&child, at));
        assert_eq!(ages, [Some(76), Some(75)]);
    }
}
