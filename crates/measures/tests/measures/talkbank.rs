//! TalkBank's own parser reads our CHAT. `scripts/install-test-tools` installs it.

use std::io::Write;
use std::process::{Command, Stdio};

use language::Lang;
use measures::{Day, Speaker, Teller, Transcript, WordError, chat};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::{CAT, FOX, OGRE, french};

const PACKAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/talkbank");
const PARSE: &str = "
import sys
from batchalign.chat import CHATFile
for file in sys.stdin.buffer.read().decode().split('\\0'):
    try:
        CHATFile.parse(file)
    except Exception as error:
        print(ascii(str(error)[:400]))
";
const AWKWARD: &str = "L’ogre s’écria\u{a0}: «\u{202f}J’ai 3 châteaux, 1\u{202f}000 vaches & 50 % d’or\u{202f}!\u{202f}»\n\
    — Ah bon ?! (dit-elle) [sic]… Qu’y a-t-il, M. l’Ogre ?\n– Rien... \"rien\" du tout, , enfin…\n\
    - Le 1er dragon 🐉, R2D2, vola à 10h30 👩‍👩‍👧 au XX siècle ; www.ogre.fr <3 +1 @toi #2 a/b *x* 3,5 € ²\n\
    🐉🐉 !\n…\n, euh, xxx, ½ œuf_dur ‘cuit’ 0";

/// What the parser says against these files.
fn complaints(files: &[String]) -> String {
    let mut python = Command::new("python3")
        .args(["-c", PARSE])
        .env("PYTHONPATH", PACKAGES)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("run scripts/install-test-tools");
    let sent = python
        .stdin
        .take()
        .unwrap()
        .write_all(files.join("\0").as_bytes());
    let output = python.wait_with_output().unwrap();
    assert!(
        sent.is_ok() && output.status.success(),
        "run scripts/install-test-tools"
    );
    String::from_utf8(output.stdout).unwrap()
}

fn alone(story: &Transcript) -> String {
    chat(Teller::default(), &[(None, story)])
}

#[test]
fn the_parser_refuses_what_is_not_chat() {
    let file = alone(&french("Il a trois ans.")).replace("trois", "3");
    assert!(complaints(&[file]).contains("error"));
}

#[test]
fn awkward_french_is_accepted() {
    let english = Transcript::from_text(FOX, Lang::En);
    let stories = [
        french(AWKWARD),
        french(OGRE),
        french(CAT),
        english,
        crate::coded::marked(),
    ];
    let mut files: Vec<String> = stories.iter().map(alone).collect();
    let day = Some(Day {
        year: 2026,
        month: 12,
        day: 1,
    });
    let pooled: Vec<_> = stories.iter().map(|story| (day, story)).collect();
    for name in ["Zoé", "🦊", "A|B, c\td", "3", "Léa 2"] {
        files.push(chat(
            Teller {
                name: Some(name),
                age_in_months: Some(60),
            },
            &pooled,
        ));
    }
    assert_eq!(complaints(&files), "");
}

#[test]
fn any_text_with_any_marks_is_accepted() {
    let text = "(l’|euh |le |xx|-t-|[0-9]|[ -~]|[ ,.«»…\n]|[\u{a0}-\u{3ff}]|\\PC){1,80}";
    let cases = (text, any::<u64>());
    let mut runner = TestRunner::deterministic();
    let file = |case: usize| {
        let (text, mut dice) = cases.new_tree(&mut runner).unwrap().current();
        let mut toss = || {
            dice = dice.rotate_left(1);
            dice.is_multiple_of(2)
        };
        let mut story = Transcript::from_text(&format!("Oui. {text}"), Lang::ALL[case % 2]);
        for utterance in &mut story.utterances[1..] {
            utterance.hesitations = (0..utterance.pieces.len()).filter(|_| toss()).collect();
            let error = |word: usize| WordError {
                word,
                target: text.chars().skip(word).take(word).collect(),
            };
            utterance.errors = (0..utterance.pieces.len())
                .filter(|_| toss())
                .map(error)
                .collect();
            utterance.guessed = toss();
            utterance.speaker = if toss() {
                Speaker::Adult
            } else {
                Speaker::Child
            };
        }
        alone(&story)
    };
    assert_eq!(complaints(&(0..500).map(file).collect::<Vec<_>>()), "");
}
