//! Embeds the decks' files, and packs both icon sets so that nothing is parsed at start-up.

use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

mod toml_files;

#[derive(Deserialize)]
struct IconSet {
    width: u32,
    icons: BTreeMap<String, Icon>,
    aliases: BTreeMap<String, Alias>,
}

#[derive(Deserialize)]
struct Alias {
    parent: String,
    #[serde(default, rename = "hFlip")]
    flipped: bool,
}

#[derive(Deserialize)]
struct Icon {
    body: String,
}

fn main() {
    npm::report(build());
}

fn build() -> io::Result<()> {
    let manifest = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let decks = manifest.unwrap_or_default().join("../../decks");
    let out = npm::out_dir()?;
    let sets = npm::install(&decks)?.join("node_modules/@iconify-json");
    pack(&sets, "game-icons", &out)?;
    pack(&sets, "fluent-emoji-flat", &out)?;
    index_emoji(&sets.join("fluent-emoji-flat/chars.json"), &out)?;

    println!("cargo::rerun-if-changed={}", decks.display());
    let files = toml_files::read(&decks)?;
    let is_cards = |(path, _): &(String, String)| path.ends_with("/cards.toml");
    let (cards, others): (Vec<_>, Vec<_>) = files.into_iter().partition(is_cards);
    fs::write(out.join("card_files.rs"), format!("&{cards:?}"))?;
    fs::write(out.join("files.rs"), format!("&{others:?}"))
}

/// Writes the bodies end to end, and an index of (name, start, end) sorted by name.
fn pack(sets: &Path, name: &str, out: &Path) -> io::Result<()> {
    let mut set: IconSet = serde_json::from_slice(&fs::read(sets.join(name).join("icons.json"))?)?;
    for (name, alias) in set.aliases {
        let Some(Icon { body }) = set.icons.get(&alias.parent) else {
            continue;
        };
        let body = match alias.flipped {
            true => format!(
                r#"<g transform="matrix(-1 0 0 1 {} 0)">{body}</g>"#,
                set.width
            ),
            false => body.clone(),
        };
        set.icons.insert(name, Icon { body });
    }
    let mut bodies = String::new();
    let mut index = Vec::new();
    for (name, icon) in &set.icons {
        let start = bodies.len();
        bodies.push_str(&without_filters(&icon.body));
        index.push((name, start, bodies.len()));
    }
    fs::write(out.join(format!("{name}.txt")), bodies)?;
    let source = format!(
        "Pack {{ side: {}, index: &{index:?}, bodies: include_str!(concat!(env!(\"OUT_DIR\"), \"/{name}.txt\")) }}",
        set.width
    );
    fs::write(out.join(format!("{name}.rs")), source)
}

/// A filter would be rasterised in a PDF.
fn without_filters(body: &str) -> String {
    let mut body = body.to_owned();
    for (open, close) in [("<filter", "</filter>"), (" filter=\"url(", ")\"")] {
        while let Some(start) = body.find(open)
            && let Some(length) = body[start..].find(close)
        {
            body.replace_range(start..start + length + close.len(), "");
        }
    }
    body
}

/// Writes (emoji, icon name) pairs, sorted, without the variation selector that keyboards vary on.
fn index_emoji(chars: &Path, out: &Path) -> io::Result<()> {
    let names: BTreeMap<String, String> = serde_json::from_slice(&fs::read(chars)?)?;
    let decode = |codes: &str| -> String {
        codes
            .split('-')
            .filter_map(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?))
            .filter(|&character| character != '\u{fe0f}')
            .collect()
    };
    let sorted: BTreeMap<String, &String> = names
        .iter()
        .map(|(codes, name)| (decode(codes), name))
        .collect();
    let pairs: Vec<_> = sorted.into_iter().collect();
    fs::write(out.join("emoji.rs"), format!("&{pairs:?}"))
}
