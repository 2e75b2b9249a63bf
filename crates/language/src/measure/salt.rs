//! The transcript format of SALT.

use super::spoken::{Day, Ending, Line, Role, Spoken, Teller, header_name, lines};
use super::{Speaker, Transcript};
use crate::Lang;

/// One file for all of `stories`. A comment gives the date of each after the first.
pub fn salt(teller: Teller<'_>, stories: &[(Option<Day>, &Transcript)]) -> String {
    let language = match stories.first().map(|(_, story)| story.lang) {
        Some(Lang::En) => "English",
        _ => "French",
    };
    let mut file = format!("$ Child, Examiner\n+ Language: {language}\n");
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
        file.extend(lines(story).iter().map(utterance));
    }
    file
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
            Role::Counted if run[0].comma => format!(" {},", words[0]),
            Role::Counted => format!(" {}", words[0]),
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
    format!("{}{terminator}\n", text.trim_end_matches(','))
}
