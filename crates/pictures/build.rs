//! Embeds the French and English names and keywords of every emoji.

use std::collections::HashMap;
use std::path::PathBuf;
use std::{env, fs, io};

use serde::Deserialize;

/// Emojibase's group of skin tones and hair, which are parts of pictures.
const COMPONENTS: u8 = 2;
/// Its group of arrows, road signs and signs of the zodiac.
const SYMBOLS: u8 = 8;

#[derive(Deserialize)]
struct Emoji {
    unicode: String,
    label: String,
    group: Option<u8>,
    #[serde(default)]
    tags: Vec<String>,
}

fn main() {
    npm::report(build());
}

/// Writes a line for each: the emoji, then its name and keywords in French, then in English,
/// then `sign` if it is one.
fn build() -> io::Result<()> {
    let manifest = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let data = npm::install(&manifest.unwrap_or_default())?.join("node_modules/emojibase-data");
    let read = |lang: &str| -> io::Result<Vec<Emoji>> {
        let json = fs::read(data.join(lang).join("compact.json"))?;
        Ok(serde_json::from_slice(&json)?)
    };
    let words = |emoji: &Emoji| format!("{}|{}", emoji.label, emoji.tags.join("|"));
    let french: HashMap<String, String> = read("fr")?
        .iter()
        .map(|emoji| (emoji.unicode.clone(), words(emoji)))
        .collect();
    let lines: Vec<String> = read("en")?
        .iter()
        .filter(|emoji| emoji.group.is_some_and(|group| group != COMPONENTS))
        .filter_map(|emoji| {
            let french = french.get(&emoji.unicode)?;
            let sign = if emoji.group == Some(SYMBOLS) {
                "sign"
            } else {
                ""
            };
            Some(format!(
                "{}\t{french}\t{}\t{sign}",
                emoji.unicode,
                words(emoji)
            ))
        })
        .collect();
    fs::write(npm::out_dir()?.join("emoji.tsv"), lines.join("\n"))
}
