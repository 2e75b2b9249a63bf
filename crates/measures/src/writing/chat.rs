//! CHAT, the transcript format of CLAN and TalkBank.

use language::Lang;

use super::spoken::{Day, Ending, Line, Role, Spoken, Teller, header_name, lines};
use crate::transcript::{Speaker, Transcript};

#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC",
];

/// One file for all of `stories`, each an episode.
pub fn chat(teller: Teller<'_>, stories: &[(Option<Day>, &Transcript)]) -> String {
    let main = stories.first().map_or(Lang::Fr, |(_, story)| story.lang);
    let mut file = headers(teller, stories, main);
    for (index, (day, story)) in stories.iter().enumerate() {
        if index > 0 {
            file += "@New Episode\n";
        }
        if let Some(Day { year, month, day }) = day {
            let month = MONTHS[usize::from(*month).clamp(1, 12) - 1];
            file += &format!("@Date:\t{day:02}-{month}-{year}\n");
        }
        for line in lines(story) {
            file += match line.speaker {
                Speaker::Child => "*CHI:\t",
                Speaker::Adult => "*INV:\t",
            };
            if story.lang != main {
                file += &format!("[- {}] ", code(story.lang));
            }
            file += &tier(&line);
            file += if line.guessed { " [+ guessed]\n" } else { "\n" };
            if !line.notes.is_empty() {
                file += &format!("%com:\t{}\n", line.notes.join(", "));
            }
        }
    }
    file + "@End\n"
}

fn code(lang: Lang) -> &'static str {
    match lang {
        Lang::Fr => "fra",
        Lang::En => "eng",
    }
}

fn headers(teller: Teller<'_>, stories: &[(Option<Day>, &Transcript)], main: Lang) -> String {
    let other = stories
        .iter()
        .map(|(_, story)| story.lang)
        .find(|&lang| lang != main);
    let languages: Vec<&str> = [main].into_iter().chain(other).map(code).collect();
    let languages = languages.join(", ");
    let mut utterances = stories.iter().flat_map(|(_, story)| &story.utterances);
    let has_adult = utterances.any(|utterance| utterance.speaker == Speaker::Adult);
    let name = teller
        .name
        .and_then(header_name)
        .map(|name| name + " ")
        .unwrap_or_default();
    let age = teller
        .age_in_months
        .map(|months| format!("{};{:02}.", months / 12, months % 12));
    let age = age.unwrap_or_default();
    let adult = if has_adult { ", INV Investigator" } else { "" };
    let mut headers = format!(
        "@UTF8\n@Begin\n@Languages:\t{languages}\n@Participants:\tCHI {name}Target_Child{adult}\n\
         @ID:\t{languages}|veillee|CHI|{age}||||Target_Child|||\n"
    );
    if has_adult {
        headers += &format!("@ID:\t{languages}|veillee|INV|||||Investigator|||\n");
    }
    headers
}

fn tier(line: &Line) -> String {
    let mut items: Vec<String> = Vec::new();
    let mut rest = &line.words[..];
    for run in line
        .words
        .chunk_by(|one, next| one.role == Role::Abandoned && next.role == one.role)
    {
        rest = &rest[run.len()..];
        let word = &run[0];
        items.push(match word.role {
            Role::Counted if word.comma && !rest.is_empty() => format!("{} ,", coded(word)),
            Role::Counted => coded(word),
            Role::Unclear => word.text.clone(),
            Role::Filler => format!("&-{}", word.text.to_lowercase()),
            Role::Abandoned => retrace(run, rest),
        });
    }
    let terminator = match line.ending {
        Ending::Statement => ".",
        Ending::Question => "?",
        Ending::Exclamation => "!",
        Ending::TrailsOff => "+...",
    };
    format!("{} {terminator}", items.join(" "))
}

/// A counted word, with the adult's marks: `prendu [: pris] [*]`.
fn coded(word: &Spoken) -> String {
    let mut coded = word.text.clone();
    if word.is_interjection {
        coded += "@i";
    }
    match word.error.as_deref() {
        None => {}
        Some([]) => coded += " [*]",
        Some(target) => coded += &format!(" [: {}] [*]", target.join(" ")),
    }
    coded.extend(
        word.struck
            .iter()
            .map(|list| format!(" [% not {}]", list.code())),
    );
    coded
}

/// Words that were said again, were said differently, or led nowhere. CLAN counts none of the three.
fn retrace(run: &[Spoken], rest: &[Spoken]) -> String {
    let said: Vec<&str> = run.iter().map(|word| word.text.as_str()).collect();
    let next = rest
        .iter()
        .filter(|word| word.role == Role::Counted)
        .take(run.len());
    let next: Vec<&str> = next.map(|word| word.text.as_str()).collect();
    let group = |words: &[&str], mark: &str| match words {
        [word] => format!("{word} {mark}"),
        _ => format!("<{}> {mark}", words.join(" ")),
    };
    let is_echo = |length: &usize| {
        said.chunks(*length)
            .all(|saying| saying == &next[..*length])
    };
    match (1..=next.len()).find(is_echo) {
        Some(length) => vec![group(&said[..length], "[/]"); said.len() / length].join(" "),
        None => group(&said, if next.is_empty() { "[e]" } else { "[//]" }),
    }
}
