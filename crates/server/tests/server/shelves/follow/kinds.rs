//! Retellings, inventions and models are counted apart: on pages, in files, in goals and in grids.

use std::process::Command;

use testkit::{Value, items, json};

use super::super::{refusal, text};
use super::{Teacher, is_on_disk, tell};
use crate::support::Server;

const MODEL: &str = "Un matin, le vieux dragon avait le hoquet. Alors il but tout le lac.";

struct Class {
    teacher: Teacher,
    children: Vec<String>,
    lesson: String,
}

impl Class {
    fn of(server: &Server, names: &[&str]) -> Self {
        let teacher = Teacher::new(server.site, "École");
        let (children, lesson) = (teacher.add(names), teacher.lesson(json!({})));
        Self {
            teacher,
            children,
            lesson,
        }
    }

    /// A story that the adult then calls of this kind. Returns its id.
    fn told(&self, child: usize, kind: &str, words: &str) -> String {
        let mut adult = (self.teacher)
            .open_tables(&self.children[child..=child], &self.lesson)
            .remove(0);
        tell(&mut adult, 0, words, "");
        let story = self.teacher.stories_at(&adult).remove(0);
        self.call(&story, kind);
        story
    }

    fn call(&self, story: &str, kind: &str) {
        let observed = (self.teacher).observe(story, json!({ "type": "kind", "kind": kind }));
        assert_eq!(observed["kind"], kind);
    }

    fn mark(&self, story: &str, part: &str, mark: &str) {
        (self.teacher).observe(story, json!({ "type": "mark", "part": part, "mark": mark }));
    }

    fn path(&self, rest: &str) -> String {
        format!("/children/{}/{rest}", self.children[0])
    }

    fn get(&self, rest: &str) -> Value {
        self.teacher.get(&self.path(rest))
    }

    fn file(&self, query: &str) -> String {
        (self
            .teacher
            .ask("GET", &self.path(&format!("file?{query}")), json!(null)))
        .text()
    }

    fn pdf(&self, path: &str) -> Vec<String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, self.teacher.ask("GET", path, json!(null)).body).unwrap();
        let read = Command::new("pdftotext").arg(file.path()).arg("-").output();
        let read = String::from_utf8(read.expect("poppler is installed").stdout).unwrap();
        let pages = read.split_terminator('\u{c}');
        pages
            .map(|page| Vec::from_iter(page.split_whitespace()).join(" "))
            .collect()
    }

    fn group(&self) -> String {
        let group = json!({ "title": "CP", "children": self.children, "lesson": null });
        text(&self.teacher.must("POST", "/groups", group))
    }
}

fn curve(progress: &Value) -> Value {
    let points = items(&progress["trend"]).iter();
    points
        .map(|point| point["figures"]["words"].clone())
        .collect()
}

#[test]
fn a_model_typed_for_a_child_leaves_their_figures_once_it_is_called_one() {
    let server = Server::start();
    let class = Class::of(&server, &["Zoé"]);
    class.told(0, "invention", "Le loup dort.");
    let model = class.told(0, "invention", MODEL);
    assert_eq!(curve(&class.get("progress")), json!([3.0, 14.0]));

    class.call(&model, "model");
    let progress = class.get("progress");
    assert_eq!(curve(&progress), json!([3.0]));
    assert_eq!(
        progress["tally"],
        json!({ "retellings": 0, "inventions": 1, "pointed": 0 })
    );
    assert_eq!(
        progress["stories"][1]["manner"]["kind"], "model",
        "it can be called back"
    );
    assert_eq!(class.teacher.get("")["children"][0]["stories"], 1);
    assert_eq!(class.get("measures")["words"], 3);
    assert_eq!(class.file("format=csv").lines().count(), 2);
    assert!(!class.file("format=chat").contains("dragon"));
    assert!(!class.pdf(&class.path("file?format=pdf"))[0].contains("dragon"));

    class.call(&model, "invention");
    assert_eq!(class.teacher.get("")["children"][0]["stories"], 2);
}

#[test]
fn retellings_and_inventions_never_share_a_curve_a_sample_or_a_detailed_page() {
    let server = Server::start();
    let class = Class::of(&server, &["Zoé"]);
    class.told(0, "invention", "Le loup dort.");
    class.told(0, "retelling", "Le dragon a le hoquet.");
    let latest = class.get("progress");
    assert_eq!(
        (&latest["kind"], curve(&latest)),
        (&json!("retelling"), json!([5.0]))
    );
    assert_eq!(curve(&class.get("progress?kind=invention")), json!([3.0]));
    let pooled =
        ["measures", "measures?kind=invention"].map(|path| class.get(path)["words"].clone());
    assert_eq!(pooled, [5, 3]);
    assert!(!class.file("format=salt").contains("loup"));
    let sheet = class.file("format=csv");
    assert!(sheet.contains(";invention;;en parlant") && sheet.contains(";rappel;;en parlant"));
    let pages = class.pdf(&class.path("file?format=pdf"));
    let holds = |words: &str| Vec::from_iter(pages.iter().map(|page| page.contains(words)));
    assert_eq!(
        [holds("dragon"), holds("loup")],
        [[true, false], [false, true]]
    );
}

#[test]
fn parents_get_one_page_with_no_mattr_and_a_trend_only_from_two_full_samples() {
    let server = Server::start();
    let class = Class::of(&server, &["Zoé"]);
    let report = || class.pdf(&class.path("file?format=pdf&audience=parents"));
    class.told(0, "retelling", "Le dragon a le hoquet.");
    class.told(0, "invention", &"Le loup dort. ".repeat(50));
    class.told(0, "invention", &"Le loup court vite. ".repeat(49));
    let early = report();
    assert!(early[0].contains("1 rappel et 2 inventions"), "{early:?}");
    assert!(!early[0].contains("Mots par histoire"), "{early:?}");
    class.told(0, "invention", "Il arrive.");
    let later = report();
    assert_eq!(
        (later.len(), later[0].matches("Mots par histoire").count()),
        (1, 1)
    );
    assert!(!later[0].contains("MATTR"));
    assert!(class.pdf(&class.path("file?format=pdf"))[1].contains("MATTR"));
}

#[test]
fn a_goal_is_reached_in_three_of_the_last_four_stories_of_its_kind() {
    let server = Server::start();
    let class = Class::of(&server, &["Zoé"]);
    let goal = |aim| json!({ "kind": "invention", "aim": aim });
    let goals = json!([
        goal(json!({ "type": "word", "word": " zigzaguer " })),
        goal(json!({ "type": "words", "count": 6 })),
        goal(json!({ "type": "part", "part": "goal" })),
    ]);
    class.teacher.must("PUT", &class.path("goals"), goals);
    let first = class.told(0, "invention", "Il zigzague.");
    class.mark(&first, "goal", "helped");
    class.told(0, "invention", "Le loup dort.");
    class.told(0, "invention", "");
    class.told(0, "invention", "Les loups zigzaguent dans la neige.");
    class.told(0, "retelling", "Il zigzague.");
    let standing = || -> Value {
        let of = |goal: &Value| {
            let marks = items(&goal["tries"]).iter().map(|one| text(&one["mark"]));
            json!([Vec::from_iter(marks).join(" "), goal["reached"]])
        };
        items(&class.get("goals")).iter().map(of).collect()
    };
    assert_eq!(
        standing(),
        json!([
            ["alone absent alone", false],
            ["absent helped alone", false],
            ["helped", false]
        ])
    );
    class.told(0, "invention", "Elle zigzaguait.");
    let renamed = json!({ "name": "Zoé B.", "picture": "fox", "born": null });
    let child = format!("/children/{}", class.children[0]);
    class.teacher.must("PUT", &child, renamed);
    assert_eq!(standing()[0], json!(["alone absent alone alone", true]));
    assert!(class.pdf(&class.path("file?format=pdf&audience=parents"))[0].contains("Atteint"));

    let words = |count| goal(json!({ "type": "words", "count": count }));
    for (goals, code) in [
        (json!([1, 2, 3, 4].map(words)), "too_many"),
        (json!([words(0)]), "bad_goal_count"),
        (
            json!([goal(json!({ "type": "word", "word": " " }))]),
            "empty",
        ),
    ] {
        assert_eq!(
            refusal(&class.teacher.ask("PUT", &class.path("goals"), goals))["code"],
            code
        );
    }
    assert!((class.teacher.exported(&class.children[0], "child.json")).contains("zigzaguer"));
    class.teacher.must("DELETE", &child, json!(null));
    assert!(!is_on_disk(&server, "zigzaguer"));
}

#[test]
fn a_group_has_one_grid_of_its_latest_marks_and_one_pdf_with_a_page_each() {
    let server = Server::start();
    let class = Class::of(&server, &["Zoé", "Ali", "Tom"]);
    for (child, kind, mark) in [
        (0, "invention", "alone"),
        (0, "retelling", "absent"),
        (0, "retelling", "helped"),
        (1, "retelling", "absent"),
        (2, "model", "absent"),
    ] {
        class.mark(&class.told(child, kind, "Le loup dort."), "problem", mark);
    }
    let (group, [zoe, ali]) = (class.group(), [0, 1].map(|at| &class.children[at]));
    let grid = class.teacher.get(&format!("/groups/{group}/grid"));
    let marks = items(&grid["pupils"])
        .iter()
        .map(|pupil| pupil["marks"]["problem"].clone());
    assert_eq!(Value::from_iter(marks), json!(["absent", null, "helped"]));
    assert_eq!(
        grid["workshops"],
        json!([{ "part": "problem", "children": [ali, zoe] }])
    );
    let invented = class
        .teacher
        .get(&format!("/groups/{group}/grid?kind=invention"));
    assert_eq!(invented["workshops"], json!([]));

    let pages = class.pdf(&format!("/groups/{group}/reports?audience=parents"));
    let names = pages
        .iter()
        .map(|page| ["Ali", "Tom", "Zoé"].map(|name| page.contains(name)));
    assert_eq!(
        Vec::from_iter(names),
        [
            [true, false, false],
            [false, true, false],
            [false, false, true]
        ]
    );
}
