//! The counts as columns of a spreadsheet.

use super::Counts;
use crate::Lang;

impl Counts {
    /// The headings of [`Self::cells`].
    pub fn headings(lang: Lang) -> Vec<String> {
        let pairs = [
            ("énoncés", "utterances"),
            ("mots", "words"),
            ("mots différents", "different words"),
            ("longueur moyenne", "mean length"),
            ("MATTR", "MATTR"),
            ("liens de temps", "time links"),
            ("liens de cause", "cause links"),
            ("mots d’émotion", "feeling words"),
            ("mots de pensée", "thought words"),
            ("mots visés employés", "target words used"),
            ("mots visés proposés", "target words set"),
            ("petit échantillon", "small sample"),
        ];
        let heading = |(fr, en): (&str, &str)| if lang == Lang::Fr { fr } else { en }.to_owned();
        pairs.map(heading).into()
    }

    /// Numbers as a spreadsheet reads them in `lang`. What cannot be measured is left empty.
    pub fn cells(&self, lang: Lang) -> Vec<String> {
        let (point, yes, no) = match lang {
            Lang::Fr => (",", "oui", "non"),
            Lang::En => (".", "yes", "no"),
        };
        let decimal = |value: Option<f64>| {
            let written = value.map(|value| format!("{value:.2}").replace('.', point));
            written.unwrap_or_default()
        };
        vec![
            self.utterances.to_string(),
            self.words.to_string(),
            self.different_words.to_string(),
            decimal((self.utterances > 0).then_some(self.mean_length)),
            decimal(self.mattr),
            self.time_links.to_string(),
            self.cause_links.to_string(),
            self.feeling_words.to_string(),
            self.thought_words.to_string(),
            self.targets_used.to_string(),
            self.targets_set.to_string(),
            if self.small_sample { yes } else { no }.to_owned(),
        ]
    }
}
