//! What someone who edits `decks/` is told about a mistake.

use decks::Source;
use decks::art::Studio;

fn source(path: &str, text: &str) -> Source {
    Source::new(vec![(path.into(), text.into())])
}

#[test]
fn a_faulty_scene_is_named_with_its_cause() {
    for (line, expected) in [
        (
            r#"layers = [{ icon = "wolff" }]"#,
            r#"[mine]: layer 1: there is no icon "wolff""#,
        ),
        (
            r#"layers = [{ part = "gone" }]"#,
            "there is no scene [gone]",
        ),
        (r#"backdrop = "mine""#, "contains itself"),
        (r#"sky = ["mauve"]"#, r#""mauve" is not #rrggbb"#),
        (r#"layers = [{ size = 3 }]"#, "exactly one"),
        (r#"layers = [{ icon = "cat", size = 0 }]"#, "more than 0"),
        (r#"layers = [{ path = 'M0 0"/>' }]"#, "a path cannot hold"),
        (
            r#"layers = [{ icon = "cat", color = "ink" }]"#,
            "mine.toml: TOML parse error at line 2",
        ),
    ] {
        let source = source("tale/scenes/mine.toml", &format!("[mine]\n{line}"));
        let error = Studio::new(&source).err().expect(line).to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_faulty_card_is_named_with_its_cause() {
    for (line, expected) in [
        (r#"item = [{ fr = "Un dé" }]"#, "Item card 1 needs"),
        (
            r#"item = [{ fr = "Un dé", en = "A die", blank = true }]"#,
            "Item card 1 needs",
        ),
        (
            r#"time = [{ fr = "Hier", en = "Yesterday" }]"#,
            "no Time cards",
        ),
    ] {
        let source = source(
            "tale/cards.toml",
            &format!("game = 'tale'\n[cards]\n{line}"),
        );
        let error = source.deck("tale").expect_err(line).to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_file_from_a_plain_windows_editor_is_read_and_typeset() {
    let text = "\u{feff}game = 'tale'\r\n[cards]\r\nending = [{ fr = \"« C'est fini ! »\", en = \"That's all!\" }]\r\n";
    let deck = source("tale/cards.toml", text)
        .deck("tale")
        .expect("a deck");
    assert_eq!(deck.cards[0].label.fr, "«\u{a0}C’est fini\u{a0}!\u{a0}»");
    assert_eq!(deck.cards[0].label.en, "That’s all!");
}
