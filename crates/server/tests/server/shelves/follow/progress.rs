use testkit::{Value, items, json};

use super::super::{refusal, text};
use super::{Teacher, is_on_disk, tell};
use crate::support::Server;

const STORIES: [&str; 3] = [
    "Le loup dort. Il a peur.",
    "",
    "Puis l’ogre court parce que le loup chante.",
];

/// A child who has told `STORIES`, the second of which nobody wrote down.
struct Term {
    teacher: Teacher,
    child: String,
    stories: Vec<String>,
}

impl Term {
    fn new(server: &Server, name: &str) -> Self {
        let teacher = Teacher::new(server.site, "École");
        let children = teacher.add(&[name]);
        let lesson = teacher.lesson(json!({ "title": "1/2", "targets": ["courir", "donc"] }));
        let told = |words: &&str| {
            let mut adult = teacher.open_tables(&children, &lesson).remove(0);
            tell(&mut adult, 0, words, "");
            teacher.stories_at(&adult).remove(0)
        };
        let stories = STORIES.iter().map(told).collect();
        let child = children[0].clone();
        Self {
            teacher,
            child,
            stories,
        }
    }

    fn get(&self, path: &str) -> Value {
        self.teacher
            .get(&format!("/children/{}/{path}", self.child))
    }

    fn file(&self, query: &str) -> String {
        let path = format!("/children/{}/file?{query}", self.child);
        let reply = self.teacher.ask("GET", &path, json!(null));
        assert_eq!(
            (reply.status, reply.header("cache-control")),
            (200, "no-store")
        );
        reply.text()
    }

    fn transcript(&self, story: usize) -> String {
        format!("/stories/{}/transcript", self.stories[story])
    }

    /// A correction that only adds these words to a story as it stands.
    fn adding(&self, story: usize, words: &str) -> Value {
        let read = self.teacher.get(&self.transcript(story));
        json!({ "version": read["version"], "utterances": read["transcript"]["utterances"], "added": words })
    }

    fn words(&self) -> Value {
        let progress = self.get("progress");
        items(&progress["stories"])
            .iter()
            .map(|row| row["counts"]["words"].clone())
            .collect()
    }
}

#[test]
fn a_child_s_page_has_the_counts_and_no_text() {
    let server = Server::start();
    let term = Term::new(&server, "Zoé");
    assert_eq!(term.words(), json!([6, 0, 9]));
    let progress = term.get("progress?told_in=en");
    assert_eq!(
        (&progress["told_in"], &progress["bilingual"]),
        (&json!("fr"), &json!(false))
    );
    let trend = items(&progress["trend"]);
    assert_eq!(trend.len(), 2, "a story with no text is no point");
    let latest = json!({ "words": 9.0, "different_words": 9.0, "mean_length": 9.0, "links": 2.0, "inner_words": 0.0 });
    assert_eq!(trend[1]["figures"], latest);
    assert!(!progress.to_string().contains("loup"));
}

#[test]
fn stories_are_pooled_from_one_to_another() {
    let server = Server::start();
    let term = Term::new(&server, "Zoé");
    let size = |query: &str| {
        let pooled = term.get(&format!("measures?{query}"));
        json!(["utterances", "words", "different_words", "targets_used"].map(|name| &pooled[name]))
    };
    assert_eq!(size(""), json!([3, 15, 13, 1]));
    assert_eq!(
        size(&format!("to={}", term.stories[1])),
        json!([2, 6, 6, 0])
    );
    assert_eq!(
        size(&format!("from={}", term.stories[1])),
        json!([1, 9, 9, 1])
    );
    assert_eq!(size("told_in=en"), json!([0, 0, 0, 0]));
    let backwards = format!("measures?from={}&to={}", term.stories[2], term.stories[0]);
    for query in [
        &backwards,
        "measures?told_in=de",
        "file?format=doc",
        "file?format=csv&offset=99999",
    ] {
        let reply = term.teacher.ask(
            "GET",
            &format!("/children/{}/{query}", term.child),
            json!(null),
        );
        assert_eq!(refusal(&reply)["code"], "malformed", "{query}");
    }
}

#[test]
fn a_correction_is_counted_kept_and_can_be_taken_back() {
    let mut server = Server::start();
    let mut term = Term::new(&server, "Zoé");
    let mut correction = term.adding(0, "Euh, il file à Zanzibar.");
    correction["utterances"][0]["hesitations"] = json!([0]);
    correction["utterances"][1]["speaker"] = json!("adult");
    term.teacher.observe(
        &term.stories[0],
        json!({ "type": "note", "note": "Entre-temps" }),
    );
    term.teacher.must("PUT", &term.transcript(0), correction);
    term.teacher.must(
        "PUT",
        &term.transcript(1),
        term.adding(1, "Écrit après coup."),
    );
    server.restart();
    term.teacher.0.site = server.site;
    assert_eq!(term.words(), json!([6, 3, 9]));
    let chat = term.file(&format!("format=chat&to={}", term.stories[0]));
    let tiers =
        "*CHI:\tle [//] loup dort .\n*INV:\til a peur .\n*CHI:\t&-euh il file à Zanzibar .\n@End\n";
    assert!(chat.ends_with(tiers), "{chat}");

    term.teacher
        .must("DELETE", &term.transcript(1), json!(null));
    assert_eq!(term.words(), json!([6, 0, 9]));
    assert!(is_on_disk(&server, "Zanzibar"));
    term.teacher
        .must("DELETE", &format!("/children/{}", term.child), json!(null));
    assert!(!is_on_disk(&server, "Zanzibar"));
}

#[test]
fn a_stale_or_overlong_correction_changes_nothing_and_a_repeated_one_is_accepted() {
    let server = Server::start();
    let term = Term::new(&server, "Zoé");
    let put = |correction: &Value| {
        term.teacher
            .ask("PUT", &term.transcript(0), correction.clone())
    };
    let (first, rival) = (term.adding(0, "Fin."), term.adding(0, "Il part loin."));
    assert_eq!([put(&first).status, put(&first).status], [200, 200]);
    assert_eq!(refusal(&put(&rival))["code"], "item_changed");
    let long = term.adding(0, &"a ".repeat(50_000));
    assert_eq!(refusal(&put(&long))["code"], "story_too_long");
    assert_eq!(term.words(), json!([7, 0, 9]));
}

#[test]
fn the_spreadsheet_suits_its_language_and_keeps_text_as_text() {
    let server = Server::start();
    let term = Term::new(&server, "=1+1");
    term.teacher.observe(
        &term.stories[2],
        json!({ "type": "mark", "part": "place", "mark": "helped" }),
    );
    term.teacher.observe(
        &term.stories[2],
        json!({ "type": "note", "note": "@lui \"oui\";=A1\n+2" }),
    );
    let without_dates = |query: &str, separator: char| -> Vec<String> {
        let rest = |line: &str| {
            line.splitn(3, separator)
                .step_by(2)
                .collect::<Vec<_>>()
                .join(" ")
        };
        term.file(query)
            .split_terminator("\r\n")
            .map(rest)
            .collect()
    };
    let french = without_dates("format=csv", ';');
    assert!(french[0].starts_with("\u{feff}enfant âge en mois;séance;langue;énoncés;"));
    assert_eq!(
        french[2],
        format!("'=1+1 ;'1/2;fr{};invention;;en parlant", ";".repeat(27))
    );
    assert_eq!(
        french[3],
        r#"'=1+1 ;'1/2;fr;1;9;9;"9,00";;1;1;0;0;1;2;oui;courir;;avec aide;;;;;;;;"'@lui ""oui""; =A1 +2";0;0;0;;invention;;en parlant"#
    );
    assert_eq!(french[0].split(';').count(), french[2].split(';').count());
    let english = without_dates("format=csv&lang=en", ',');
    assert!(
        english[3].starts_with("'=1+1 ,'1/2,fr,1,9,9,9.00,,1,1,0,0,1,2,yes,courir,,with help,")
    );
    assert_eq!(term.file("format=salt").matches("\nC ").count(), 3);
    assert!(term.file("format=pdf").starts_with("%PDF"));
}

#[test]
fn a_transcript_has_no_type_for_which_a_phone_would_change_its_name() {
    let server = Server::start();
    let term = Term::new(&server, "Zoé");
    for format in ["chat", "salt"] {
        let path = format!("/children/{}/file?format={format}", term.child);
        let reply = term.teacher.ask("GET", &path, json!(null));
        assert_eq!(reply.header("content-type"), "application/octet-stream");
    }
}

#[test]
fn another_shelf_reaches_no_story_with_a_valid_request() {
    let server = Server::start();
    let term = Term::new(&server, "Zoé");
    let other = Teacher::new(server.site, "Cabinet");
    let own = other.add(&["Ada"]).remove(0);
    let (child, story) = (&term.child, &term.stories[0]);
    let mut asked = ["GET", "PUT", "DELETE"]
        .map(|method| (method, term.transcript(0)))
        .to_vec();
    asked.push(("GET", format!("/children/{child}/progress")));
    for route in [
        "measures?",
        "file?format=csv",
        "file?format=chat",
        "file?format=salt",
        "file?format=pdf",
    ] {
        asked.push(("GET", format!("/children/{child}/{route}")));
        asked.push((
            "GET",
            format!("/children/{own}/{route}&from={story}&to={story}"),
        ));
    }
    for (method, path) in asked {
        let reply = other.ask(method, &path, term.adding(0, "Pris."));
        assert_eq!(
            text(&refusal(&reply)["code"]),
            "not_in_follow_up",
            "{method} {path}"
        );
    }
    assert_eq!(term.words(), json!([6, 0, 9]));
}

#[test]
fn guessed_cuts_errors_and_struck_matches_reach_the_page_and_the_files() {
    let server = Server::start();
    let term = Term::new(&server, "Zoé");
    let path = term.transcript(1);
    term.teacher.must(
        "PUT",
        &path,
        term.adding(1, "elle a ouvri le sac alors elle court"),
    );
    assert_eq!(
        term.teacher.get(&path)["matches"][1][1],
        json!({ "word": 2, "list": "target", "name": "courir" })
    );
    let mut correction = term.adding(1, "");
    correction["utterances"][0]["errors"] = json!([{ "word": 2, "target": "=ouvert" }]);
    correction["utterances"][1]["struck"] = json!([{ "word": 2, "list": "target" }]);
    term.teacher.must("PUT", &path, correction);

    let progress = term.get("progress");
    let counts = &progress["stories"][1]["counts"];
    assert_eq!(
        json!(["guessed_cuts", "errors", "targets_used"].map(|name| &counts[name])),
        json!([1, 1, 0])
    );
    let points = items(&progress["trend"])
        .iter()
        .map(|point| json!([point["guessed"], point["figures"]["errors"]]));
    assert_eq!(
        Value::from_iter(points),
        json!([[false, 0.0], [true, 12.5], [false, 0.0]])
    );
    assert!(term.file("format=csv").contains(";1;0;1;ouvri (=ouvert);"));
    assert!(term.file("format=chat").contains("ouvri [: ouvert] [*]"));
    assert!(term.file("format=salt").contains("ouvri[EW:ouvert]"));

    let mut correction = term.adding(1, "");
    correction["utterances"][1]["guessed"] = json!(false);
    term.teacher.must("PUT", &path, correction);
    assert_eq!(term.get("measures")["guessed_cuts"], 0);
    let mut overlong = term.adding(1, "");
    overlong["utterances"][0]["errors"][0]["target"] = json!("a".repeat(100_000));
    assert_eq!(
        refusal(&term.teacher.ask("PUT", &path, overlong))["code"],
        "story_too_long"
    );
}
