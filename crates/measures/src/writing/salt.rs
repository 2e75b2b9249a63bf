//! The transcript format of SALT.

use language::Lang;

use super::spoken::{Day, Ending, Line, Role, Spoken, Teller, header_name, lines};
use crate::transcript::{Speaker, Transcript};

/// One file for all of `stories`. A comment gives the date of each after the first.
pub fn salt(teller: Teller<'_>, stories: &[(Option<Day>, &Transcript)]) -> String {
    let mut lang = stories.first().map_or(Lang::Fr, |(_, story)| story.lang);
    let mut file = format!("$ Child, Examiner\n{}", language(lang));
    if let Some(name) = teller.name.and_then(header_name) {
        file += &format!("+ Name: {name}\n");
    }
    if let Some(months) = teller.age_in_months {
        file += &format!("+ CA: {};{}\n", months / 12, months % 12);
    }
    for (index, (day, story)) in stories.iter().enumerate() {
        if let Some(Day { year, month, day }) = day {
            file += &match index {
                0 => format!("+ DOE: {month}/{day}/{year}\n"),
                _ => format!("= {year}-{month:02}-{day:02}\n"),
            };
        }
        if std::mem::replace(&mut lang, story.lang) != lang {
            file += &language(lang);
        }
        file.extend(lines(story).iter().map(utterance));
    }
    file
}

fn language(lang: Lang) -> String {
    let name = if lang == Lang::Fr {
        "French"
    } else {
        "English"
    };
    format!("+ Language: {name}\n")
}

/// A counted word, with the adult's marks: `prendu[EW:pris]`.
fn coded(word: &Spoken) -> String {
    let mut coded = word.text.clone();
    if word.is_interjection {
        coded += "[Word]";
    }
    match word.error.as_deref() {
        None => {}
        Some([]) => coded += "[EW]",
        Some(target) => coded += &format!("[EW:{}]", target.join("_")),
    }
    coded.extend(
        word.struck
            .iter()
            .map(|list| format!("[Not:{}]", list.code())),
    );
    coded
}

/// Hesitations are mazes, in parentheses, which SALT leaves out of its counts.
fn utterance(line: &Line) -> String {
    let is_maze = |word: &Spoken| matches!(word.role, Role::Filler | Role::Abandoned);
    let mut text = match line.speaker {
        Speaker::Child => "C".to_owned(),
        Speaker::Adult => "E".to_owned(),
    };
    for run in line
        .words
        .chunk_by(|one, next| is_maze(one) && is_maze(next))
    {
        let words: Vec<&str> = run.iter().map(|word| word.text.as_str()).collect();
        text += &match run[0].role {
            Role::Counted if run[0].comma => format!(" {},", coded(&run[0])),
            Role::Counted => format!(" {}", coded(&run[0])),
            Role::Unclear => " XX".to_owned(),
            Role::Filler | Role::Abandoned => format!(" ({})", words.join(" ")),
        };
    }
    let terminator = match line.ending {
        Ending::Statement => '.',
        Ending::Question => '?',
        Ending::Exclamation => '!',
        Ending::TrailsOff => '>',
    };
    let code = if line.guessed { " [Guessed]" } else { "" };
    let comments = String::from_iter(line.notes.iter().map(|note| format!("= {note}\n")));
    format!(
        "{}{code}{terminator}\n{comments}",
        text.trim_end_matches(',')
    )
}
