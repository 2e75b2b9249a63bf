//! One line of the file that `judge` reads.

use language::{Family, fold, length, tidy_line, tidy_prose};
use serde_json::{Map, Value};

const LONGEST_TEXT: usize = language::LONGEST_STORY;
const LONGEST_LABEL: usize = 60;

/// What is wrong with a line, in French and in English.
type Fault = (String, String);

/// Its text and its card are tidied, as they would be at a table.
pub struct Question {
    pub text: String,
    pub card: String,
    pub family: Family,
}

impl Question {
    pub fn read(line: &str) -> Result<Self, Fault> {
        let fields: Map<String, Value> = serde_json::from_str(line).map_err(|error| {
            let column = line[..line.floor_char_boundary(error.column())]
                .chars()
                .count()
                .max(1);
            let shape = r#"{"text": "…", "card": "…", "family": "…"}"#;
            (
                format!(
                    "il faut un objet JSON par ligne, comme {shape} (voir la colonne {column})"
                ),
                format!("each line must be one JSON object, like {shape} (see column {column})"),
            )
        })?;
        let text = tidy_prose(field(&fields, "text")?);
        let card = tidy_line(field(&fields, "card")?);
        within(&text, "text", LONGEST_TEXT)?;
        within(&card, "card", LONGEST_LABEL)?;
        if card.is_empty() {
            return Err(("\"card\" est vide".into(), "\"card\" is empty".into()));
        }
        let family = family(field(&fields, "family")?)?;
        Ok(Self { text, card, family })
    }
}

fn field<'a>(fields: &'a Map<String, Value>, name: &str) -> Result<&'a str, Fault> {
    match fields.get(name) {
        Some(Value::String(text)) => Ok(text),
        Some(_) => Err((
            format!("\"{name}\" doit être du texte entre guillemets"),
            format!("\"{name}\" must be text in quotation marks"),
        )),
        None => Err((
            format!("il manque \"{name}\""),
            format!("\"{name}\" is missing"),
        )),
    }
}

fn within(text: &str, name: &str, limit: usize) -> Result<(), Fault> {
    if length(text) <= limit {
        return Ok(());
    }
    Err((
        format!("\"{name}\" dépasse la limite de {limit} caractères"),
        format!("\"{name}\" is over the limit of {limit} characters"),
    ))
}

fn family(name: &str) -> Result<Family, Fault> {
    match fold(name).as_str() {
        "character" | "personnage" => Ok(Family::Character),
        "item" | "objet" => Ok(Family::Item),
        "place" | "lieu" => Ok(Family::Place),
        "aspect" => Ok(Family::Aspect),
        "event" | "evenement" => Ok(Family::Event),
        _ => {
            let name: String = tidy_line(name).chars().take(LONGEST_LABEL).collect();
            Err((
                format!(
                    "«\u{a0}{name}\u{a0}» n’est pas une famille. Il y a\u{a0}: personnage, objet, lieu, aspect, événement"
                ),
                format!(
                    "\"{name}\" is not a family. There are: character, item, place, aspect, event"
                ),
            ))
        }
    }
}
