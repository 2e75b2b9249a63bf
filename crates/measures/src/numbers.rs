//! Digits spelled out, since CHAT allows none in a word. A number stays one word.

use language::Lang;

#[rustfmt::skip]
const FRENCH: [&str; 17] = [
    "zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix", "onze",
    "douze", "treize", "quatorze", "quinze", "seize",
];
const FRENCH_TENS: [&str; 5] = ["vingt", "trente", "quarante", "cinquante", "soixante"];
#[rustfmt::skip]
const ENGLISH: [&str; 20] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
];
#[rustfmt::skip]
const ENGLISH_TENS: [&str; 8] = [
    "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety",
];
/// A longer number is read digit by digit.
const MOST_DIGITS: usize = 12;

/// `word` with its numbers in letters: "21" is "vingt-et-un", "2e" "deuxième", "R2" "R-deux".
pub(crate) fn spell_out(word: &str, lang: Lang) -> String {
    let mut parts: Vec<String> = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        let (letters, tail) = rest.split_at(rest.find(is_digit).unwrap_or(rest.len()));
        let (digits, tail) = take_number(tail, lang);
        parts.push(match (letters, lang) {
            ("," | ".", Lang::Fr) => "virgule".to_owned(),
            ("," | ".", Lang::En) => "point".to_owned(),
            _ => letters.trim_matches('-').to_owned(),
        });
        if let Some(rank) = ordinal(&digits, tail, lang) {
            parts.push(rank);
            break;
        }
        parts.push(cardinal(&digits, lang));
        rest = tail;
    }
    parts.retain(|part| !part.is_empty());
    parts.join("-")
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// The digits that `text` opens with, through any separators of thousands, and what follows.
fn take_number(mut text: &str, lang: Lang) -> (String, &str) {
    let separates = |c: char| c.is_whitespace() || c == if lang == Lang::Fr { '.' } else { ',' };
    let run = |text: &str| text.len() - text.trim_start_matches(is_digit).len();
    let mut digits = String::new();
    loop {
        let (group, tail) = text.split_at(run(text));
        digits += group;
        match tail.strip_prefix(separates) {
            Some(next) if run(next) == 3 => text = next,
            _ => return (digits, tail),
        }
    }
}

fn cardinal(digits: &str, lang: Lang) -> String {
    let say = match lang {
        Lang::Fr => french,
        Lang::En => english,
    };
    match digits.parse() {
        Ok(number) if digits.len() <= MOST_DIGITS && !digits.starts_with('0') => say(number),
        _ => {
            let each = digits.bytes().map(|digit| say(u64::from(digit - b'0')));
            each.collect::<Vec<_>>().join("-")
        }
    }
}

fn ordinal(digits: &str, suffix: &str, lang: Lang) -> Option<String> {
    #[rustfmt::skip]
    let endings: &[(&str, &str)] = match (lang, digits, suffix) {
        (Lang::Fr, "1", "er") => return Some("premier".to_owned()),
        (Lang::Fr, "1", "re" | "ère" | "ere") => return Some("première".to_owned()),
        (Lang::Fr, _, "e" | "ème" | "eme" | "ième") => &[
            ("cinq", "cinquième"), ("neuf", "neuvième"), ("ts", "tième"), ("e", "ième"), ("", "ième"),
        ],
        (Lang::En, _, "st" | "nd" | "rd" | "th") => &[
            ("one", "first"), ("two", "second"), ("three", "third"), ("ve", "fth"),
            ("eight", "eighth"), ("nine", "ninth"), ("y", "ieth"), ("", "th"),
        ],
        _ => return None,
    };
    let number = cardinal(digits, lang);
    let swap = |(old, new): &(&str, &str)| Some(format!("{}{new}", number.strip_suffix(old)?));
    endings.iter().find_map(swap)
}

fn french(number: u64) -> String {
    let then = |head: &str, rest: u64| match rest {
        0 => head.to_owned(),
        _ => format!("{head}-{}", french(rest)),
    };
    let many = |unit: u64, name: &str| {
        let plural = if number / unit > 1 { "s" } else { "" };
        then(
            &format!("{}-{name}{plural}", french(number / unit)),
            number % unit,
        )
    };
    match number {
        0..=16 => FRENCH[number as usize].to_owned(),
        17..=19 => then("dix", number - 10),
        21 | 31 | 41 | 51 | 61 => format!("{}-et-un", french(number - 1)),
        71 => "soixante-et-onze".to_owned(),
        20..=69 => then(FRENCH_TENS[number as usize / 10 - 2], number % 10),
        70..=79 => then("soixante", number - 60),
        80 => "quatre-vingts".to_owned(),
        81..=99 => then("quatre-vingt", number - 80),
        100..=199 => then("cent", number - 100),
        200..=999 if number.is_multiple_of(100) => many(100, "cent"),
        200..=999 => then(&format!("{}-cent", french(number / 100)), number % 100),
        1_000..=1_999 => then("mille", number - 1_000),
        2_000..=999_999 => {
            let thousands = format!("{}-mille", french(number / 1_000));
            then(&thousands.replace("ts-mille", "t-mille"), number % 1_000)
        }
        1_000_000..=999_999_999 => many(1_000_000, "million"),
        _ => many(1_000_000_000, "milliard"),
    }
}

fn english(number: u64) -> String {
    let many =
        |unit: u64, name: &str| (format!("{}-{name}", english(number / unit)), number % unit);
    let (head, rest) = match number {
        0..=19 => (ENGLISH[number as usize].to_owned(), 0),
        20..=99 => (
            ENGLISH_TENS[number as usize / 10 - 2].to_owned(),
            number % 10,
        ),
        100..=999 => many(100, "hundred"),
        1_000..=999_999 => many(1_000, "thousand"),
        1_000_000..=999_999_999 => many(1_000_000, "million"),
        _ => many(1_000_000_000, "billion"),
    };
    match rest {
        0 => head,
        _ => format!("{head}-{}", english(rest)),
    }
}
