//! Scores the cutting of utterances against a file that has one to a line, and a blank line between
//! stories: `cargo run -p measures --example cuts -- FILE [en]`.

use std::collections::BTreeSet;

use language::Lang;
use measures::Transcript;

fn main() -> std::io::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let file = std::fs::read_to_string(arguments.next().expect("give a file"))?;
    let lang = if arguments.next().as_deref() == Some("en") {
        Lang::En
    } else {
        Lang::Fr
    };
    let stories: Vec<&str> = file
        .split("\n\n")
        .map(str::trim)
        .filter(|story| !story.is_empty())
        .collect();
    let unstopped = |line: &str| {
        line.trim_end_matches(['.', ',', '!', '?', '…', ' '])
            .to_owned()
    };
    let bare = |line: &str| {
        line.replace(|c: char| ".,;:!?…«»\"~".contains(c), " ")
            .to_lowercase()
    };
    let forms: [(&str, Typing, &str); 3] = [
        ("one to a line", str::to_owned, "\n"),
        ("no final stops", unstopped, "\n"),
        ("no punctuation or lines", bare, " "),
    ];
    println!("form\tstories\tlines\tutterances\tguessed\tprecision\trecall");
    for (name, typing, joint) in forms {
        for (half, skip, step) in [("odd", 0, 2), ("even", 1, 2), ("all", 0, 1)] {
            let [mut lines, mut utterances, mut guessed, mut right, mut count] = [0; 5];
            for story in stories.iter().skip(skip).step_by(step) {
                let typed: Vec<String> = story.lines().map(typing).collect();
                let read = Transcript::from_text(&typed.join(joint), lang).utterances;
                let true_cuts = cuts(typed.iter().cloned());
                right += cuts(read.iter().map(|utterance| utterance.text()))
                    .intersection(&true_cuts)
                    .count();
                guessed += read.iter().filter(|utterance| utterance.guessed).count();
                (lines, utterances, count) =
                    (lines + typed.len(), utterances + read.len(), count + 1);
            }
            let [precision, recall] =
                [utterances, lines].map(|all| right as f64 / (all - count) as f64);
            println!(
                "{name}\t{half}\t{lines}\t{utterances}\t{guessed}\t{precision:.2}\t{recall:.2}"
            );
        }
    }
    Ok(())
}

type Typing = fn(&str) -> String;

/// Each as the number of letters before it. The end of the story is none.
fn cuts(utterances: impl Iterator<Item = String>) -> BTreeSet<usize> {
    let mut letters = 0;
    let ends = utterances.map(|text| {
        letters += text.chars().filter(|c| c.is_alphabetic()).count();
        letters
    });
    let mut ends: BTreeSet<usize> = ends.collect();
    ends.pop_last();
    ends
}
