//! The counts as columns of a spreadsheet.

use language::Lang;

use crate::counts::Counts;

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
        worded(&pairs, lang)
    }

    /// The headings of [`Self::closing_cells`].
    pub fn closing_headings(lang: Lang) -> Vec<String> {
        let pairs = [
            ("coupes devinées", "guessed cuts"),
            ("énoncés hors moyenne", "utterances left out of the mean"),
            ("erreurs", "errors"),
        ];
        worded(&pairs, lang)
    }

    /// What qualifies the other figures, and goes at the end of a row.
    pub fn closing_cells(&self) -> Vec<String> {
        [self.guessed_cuts, self.unclear_utterances, self.errors]
            .map(|count| count.to_string())
            .into()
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
            decimal(self.known_length()),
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

fn worded(pairs: &[(&str, &str)], lang: Lang) -> Vec<String> {
    let heading = |&(fr, en): &(&str, &str)| if lang == Lang::Fr { fr } else { en }.to_owned();
    pairs.iter().map(heading).collect()
}
