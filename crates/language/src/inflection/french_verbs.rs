//! French conjugation.

use std::sync::LazyLock;

use super::Form;

const PLURAL_AND_IMPERFECT: [&str; 8] = ["ons", "ez", "ais", "ait", "ions", "iez", "aient", "ant"];
const MUTE: [&str; 3] = ["e", "es", "ent"];
const FUTURE: [&str; 9] = ["ai", "as", "a", "ons", "ez", "ont", "ais", "ait", "aient"];
const AGREEMENT: [&str; 4] = ["", "e", "s", "es"];

/// The rows of the table, each cut into its columns, the longest endings first.
static MODELS: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let mut rows: Vec<Vec<&str>> = include_str!("../../knowledge/fr/conjugation.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| line.split_whitespace().collect())
        .collect();
    rows.sort_by_key(|row| std::cmp::Reverse(row[0].trim_start_matches('-').len()));
    rows
});

#[derive(Default)]
struct Forms(Vec<(String, Form)>);

impl Forms {
    fn add(&mut self, stem: &str, endings: &[&str], form: Form) {
        let forms = endings.iter().map(|ending| ([stem, ending].concat(), form));
        self.0.extend(forms);
    }
}

/// Only the word itself, if it does not end as an infinitive does.
pub(super) fn conjugate(infinitive: &str) -> Vec<(String, Form)> {
    let mut forms = Forms::default();
    forms.add(infinitive, &[""], Form::Verb);
    let model = MODELS
        .iter()
        .find_map(|row| match row[0].strip_prefix('-') {
            Some(ending) => Some((infinitive.strip_suffix(ending)?, row)),
            None => (row[0] == infinitive).then_some(("", row)),
        });
    if let Some((prefix, row)) = model {
        by_model(&mut forms, prefix, row);
    } else if let Some(stem) = infinitive.strip_suffix("er") {
        first_group(&mut forms, stem);
    }
    forms.0
}

fn by_model(forms: &mut Forms, prefix: &str, row: &[&str]) {
    let past = ["s", "t", "mes", "tes", "rent", "sse", "ssent"];
    let columns: [(&[&str], Form); 6] = [
        (&[""], Form::Verb),
        (&PLURAL_AND_IMPERFECT, Form::Verb),
        (&MUTE, Form::Verb),
        (&past, Form::Verb),
        (&FUTURE, Form::Future),
        (&AGREEMENT, Form::Participle),
    ];
    for (stems, (endings, form)) in row[1..].iter().zip(columns) {
        for stem in stems.split(',').filter(|&stem| stem != "-") {
            let stem = [prefix, stem].concat();
            forms.add(&stem, endings, form);
            if endings == past {
                let subjunctive = super::swap(&stem, &[("in", "în"), ("i", "î"), ("u", "û")]);
                forms.add(subjunctive.as_ref().unwrap_or(&stem), &["t", "mes"], form);
            }
        }
    }
}

fn first_group(forms: &mut Forms, stem: &str) {
    let soft = super::swap(stem, &[("g", "ge"), ("c", "ç")]).unwrap_or_else(|| stem.to_owned());
    let before_a_or_o = [
        "ons", "ais", "ait", "aient", "ant", "ai", "as", "a", "ât", "âmes", "âtes", "assent",
    ];
    forms.add(&soft, &before_a_or_o, Form::Verb);
    forms.add(stem, &["ez", "ions", "iez", "èrent"], Form::Verb);
    forms.add(&[stem, "é"].concat(), &AGREEMENT, Form::Participle);
    forms.add(&[stem, "er"].concat(), &FUTURE, Form::Future);
    for stressed in before_mute_e(stem) {
        forms.add(&stressed, &MUTE, Form::Verb);
        if stressed != stem {
            forms.add(&[&stressed, "er"].concat(), &FUTURE, Form::Future);
        }
    }
}

/// "Lever" gives "lève", "jeter" "jette", "nettoyer" "nettoie".
fn before_mute_e(stem: &str) -> Vec<String> {
    if let Some(start) = stem.strip_suffix('y') {
        return vec![format!("{start}i"), stem.to_owned()];
    }
    let through_vowel = stem.trim_end_matches(|c| !"aeiouyéèêâîôûï".contains(c));
    let consonants = &stem[through_vowel.len()..];
    let opens =
        consonants.len() == 1 || matches!(consonants, "ch" | "br" | "tr" | "gn" | "vr" | "gl");
    match through_vowel.strip_suffix(['e', 'é']) {
        Some(start) if opens && consonants != "x" => {
            let mut stems = vec![format!("{start}è{consonants}")];
            if matches!(consonants, "l" | "t") {
                stems.push(format!("{stem}{consonants}"));
            }
            stems
        }
        _ => vec![stem.to_owned()],
    }
}
