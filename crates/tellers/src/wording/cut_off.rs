//! Finishing a sentence that someone else left hanging (T15), by what its last words call for.

use language::{Lang, fold, words};

use super::Pen;
use grammar::joins::{join, starts_with_vowel};

/// Folded words of one class, with a space between each.
type Class = &'static str;

struct Classes {
    masculine: Class,
    feminine: Class,
    plural: Class,
    places: Class,
    prepositions: Class,
    conjunctions: Class,
    that: Class,
    /// These open a clause that needs another after it.
    subordinators: Class,
    subjects: Class,
    plural_subjects: Class,
    being: Class,
    /// Verbs that are left hanging without an object.
    transitive: Class,
    /// Words that no sentence can stop at, and that we cannot go on from. Among them are the
    /// prepositions that may be waiting for a verb as well as a noun.
    hopeless: Class,
    verbs: Class,
    verb_endings: Class,
}

const FRENCH: Classes = Classes {
    masculine: "un le ce son mon ton du au notre votre leur",
    feminine: "une la cette sa ma ta",
    plural: "des les ces ses mes tes aux leurs nos vos deux trois quelques plusieurs",
    places: "dans vers a chez sur sous devant derriere",
    prepositions: "avec par contre",
    conjunctions: "et mais car puis alors quand lorsque lorsqu' soudain donc or",
    that: "que qu'",
    subordinators: "quand lorsque lorsqu' comme si puisque puisqu' pendant",
    subjects: "il elle on qui",
    plural_subjects: "ils elles",
    being: "etait fut est semblait",
    transitive: "vit trouva apercut decouvrit prit avait rencontra entendit cherchait voulait \
                 trouve voit virent trouverent fois",
    hopeless: "se s' ne n' y en lui me m' te t' je j' tu nous vous tres si plus trop tout ou dont \
               cet ni c' comme entre etaient avaient ont petit petite grand grande vieux vieille \
               beau belle gros grosse jeune joli jolie de d' pour sans",
    verbs: "est sont a ont fut eut vint vit dit fit mit prit va peut veut voit part dort sort",
    verb_endings: "a ait aient it ut int erent irent urent",
};
const ENGLISH: Classes = Classes {
    masculine: "a the this his her its their my our your",
    feminine: "",
    plural: "some these those two three many several",
    places: "in into towards at on under behind through inside near",
    prepositions: "of with by for from against without about",
    conjunctions: "and but so then when because while until suddenly",
    that: "that",
    subordinators: "when as if while because since although after before",
    subjects: "he she it who which they",
    plural_subjects: "",
    being: "was were is seemed",
    transitive: "saw found noticed took had met heard wanted discovered finds sees",
    hopeless: "very too not could would will did i you we or nor than like where little big old \
               great young beautiful to",
    verbs: "was were is are had has went came saw took ran fell said made got gave found met flew \
            ate left sat stood began knew told slept woke rode swam hid lost put",
    verb_endings: "ed",
};

fn among(class: Class, word: &str) -> bool {
    class.split_whitespace().any(|member| member == word)
}

/// What to type after `fragment` to make a whole sentence of it.
pub(crate) fn finish(fragment: &str, pen: &mut Pen) -> Option<String> {
    let trimmed = fragment.trim_end();
    let count = |mark: char| trimmed.matches(mark).count();
    let closing = if count('«') > count('»') {
        "…\u{a0}»"
    } else if count('“') > count('”') {
        "…”"
    } else if count('"') % 2 == 1 {
        "…\""
    } else {
        ""
    };
    let lists = if closing.is_empty() {
        wanted(trimmed, pen.lang)
    } else {
        None
    };
    let Some(lists) = lists else {
        let rest = pen.list("end-break")?;
        let mark = if trimmed.ends_with(['…', '.']) {
            ""
        } else {
            "…"
        };
        let mark = if closing.is_empty() { mark } else { closing };
        return Some(rest.replacen('…', mark, 1));
    };
    let mut ending = String::new();
    for list in lists {
        if ending.pop().is_some() {
            ending.push_str(", ");
        }
        ending += &join(&pen.list(list)?, pen.lang);
    }
    let needs_space = !fragment.ends_with([' ', '’', '\'']) && !ending.starts_with(',');
    if ending.starts_with(',') && fragment.ends_with(' ') {
        // What was typed cannot be taken back, and a comma may not follow a space.
        ending = format!("–{}", &ending[1..]);
    }
    // An elided word needs a vowel after it, and one that could have been elided needs none.
    let last = fold(trimmed.rsplit(' ').next()?);
    let clashes = pen.lang == Lang::Fr
        && if last.ends_with('\'') {
            !starts_with_vowel(&ending)
        } else {
            among("que lorsque", &last) && starts_with_vowel(&ending)
        };
    if clashes {
        return pen.list("end-break");
    }
    Some(if needs_space {
        format!(" {ending}")
    } else {
        ending
    })
}

/// The lists whose words complete `fragment`, in order.
fn wanted(fragment: &str, lang: Lang) -> Option<Vec<&'static str>> {
    let classes = if lang == Lang::Fr { &FRENCH } else { &ENGLISH };
    if fragment.ends_with([',', ':', ';']) {
        return Some(vec!["end-main"]);
    }
    if !fragment.ends_with(|c: char| c.is_alphanumeric() || "’'".contains(c)) {
        return None;
    }
    let clause = fragment.rsplit([',', ':', ';']).next()?;
    let all: Vec<String> = (words(clause, lang).into_iter())
        .map(|range| fold(&clause[range]))
        .collect();
    let last = all.last()?.as_str();
    let is = |class: Class| among(class, last);
    let opens = |word: &String| among(classes.conjunctions, word) || among("qui who", word);
    let own = &all[all.iter().rposition(opens).unwrap_or(0)..];
    let is_verb = |word: &String| {
        let ends = |end: &str| word.len() > end.len() + 2 && word.ends_with(end);
        among(classes.verbs, word) || classes.verb_endings.split(' ').any(ends)
    };
    let has_verb = own.iter().any(is_verb);
    let plural = own.iter().take(2).any(|word| among(classes.plural, word));
    let list = match last {
        _ if is(classes.hopeless) => return None,
        "l'" | "an" => "end-vowel",
        "a" if lang == Lang::Fr && !clause.ends_with('à') => return None,
        _ if is(classes.masculine) => "end-masculine",
        _ if is(classes.feminine) => "end-feminine",
        _ if is(classes.plural) => "end-plural",
        _ if is(classes.places) => "end-where",
        _ if is(classes.prepositions) || is(classes.transitive) => "end-thing",
        _ if is(classes.conjunctions) => "end-main",
        _ if is(classes.that) => "end-that",
        _ if is(classes.subjects) => "end-verb",
        _ if is(classes.plural_subjects) => "end-verbs",
        _ if is(classes.being) => "end-state",
        _ if has_verb => "end-clause",
        // Without a verb, only a short phrase that opens with an article is surely a subject.
        _ if own.len() > 4 || !own.iter().take(2).any(|w| is_article(classes, w)) => return None,
        _ if plural => "end-verbs",
        _ => "end-verb",
    };
    let first = all.first()?;
    let hangs = among(classes.subordinators, first) && all.len() > 1;
    Some(match list {
        "end-clause" if hangs => vec!["end-then"],
        "end-verb" | "end-verbs" if hangs => return None,
        _ if hangs => vec![list, "end-main"],
        _ => vec![list],
    })
}

fn is_article(classes: &Classes, word: &str) -> bool {
    word == "l'"
        || [classes.masculine, classes.feminine, classes.plural]
            .iter()
            .any(|class| among(class, word))
}
