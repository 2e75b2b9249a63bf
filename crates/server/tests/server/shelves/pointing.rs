//! A story that is told by pointing (B24), from the table to the book.

use testkit::{Client, Value, command, items, json};

use super::books::{keep, plain, story, tell_all};
use super::media::server_with;
use super::picture_book::unzipped;
use super::{Shelf, accepted, text};

const LINE: [&str; 11] = [
    "once", "she", "runs", "fast", "then", "suddenly", "she", "falls", "in", "under", "far",
];

fn point(device: &Client, picture: Value) -> Value {
    device.act(json!({ "type": "point", "picture": picture }))
}

fn dealt(shelf: &Shelf) -> Client {
    let mut adult = shelf.site.host("builder");
    let mut settings = adult.state["you"]["private"]["table"]["settings"].clone();
    settings["rules"] = json!({ "mode": "deal", "variants": ["no_trading"], "rounds": 1 });
    adult.must(command!(builder.set_settings, settings = settings));
    adult.must(command!(builder.add_child, name = "Zoé"));
    adult.must(command!(builder.start));
    adult
}

#[test]
fn the_line_is_kept_as_pictures_and_is_in_every_form_of_the_book() {
    let server = server_with(|_| {});
    let shelf = Shelf::new(server.site);
    let mut adult = dealt(&shelf);
    for word in LINE.iter().chain(&["sleeps"]) {
        adult.must(point(&adult, json!({ "word": word })));
    }
    adult.must(adult.act(json!({ "type": "take_back" })));
    let hero = adult.workshop()["view"]["boards"][0]["slots"][2].clone();
    adult.must(point(&adult, json!({ "card": hero })));
    tell_all(&mut adult);
    let id = keep(&shelf, &adult).remove(0);

    let chapter = story(&shelf, &id)["chapters"][0].clone();
    assert_eq!(chapter["passages"][0]["text"], "");
    assert_eq!(items(&chapter["pointed"]).len(), LINE.len() + 1);
    assert_eq!(chapter["pointed"][11], chapter["passages"][0]["cards"][2]);
    let pages = shelf.get(&format!("/items/{id}/pages"));
    let labels = |page: usize| &pages["pages"][page]["labels"];
    assert_eq!(
        *labels(1),
        json!(["il était une fois", "elle", "court", "vite"])
    );
    assert_eq!(
        *labels(2),
        json!(["et puis", "tout à coup", "elle", "tombe"])
    );
    assert_eq!(items(&pages["pages"][3]["pictures"]).len(), 4);

    assert!(plain(&shelf, &id, "").contains("[elle] [court] [vite] [et puis]"));
    let file = |format| shelf.send("GET", &format!("/items/{id}/file?format={format}"), &[]);
    for file in [file("html").text(), unzipped(&file("epub"))] {
        assert!(file.contains(r#"alt="tout à coup""#) && !file.contains(r#"alt="dort""#));
    }
    for layout in ["pdf", "pdf&layout=worksheet"] {
        assert!(file(layout).body.starts_with(b"%PDF"));
    }

    let other = Shelf::new(server.site);
    accepted(&other.import(&shelf.send("GET", "/archive", &[]).body, None));
    let moved = story(&other, &text(&other.get("/items")[0]["id"]));
    assert_eq!(moved["chapters"][0]["pointed"], chapter["pointed"]);
}

#[test]
fn only_the_adult_says_who_points_and_an_unknown_word_or_speed_is_refused() {
    let server = server_with(|_| {});
    let mut adult = dealt(&Shelf::new(server.site));
    let mut child = adult.admit(&[0], false);
    let set = |scan: u32| {
        command!(
            builder.set_pointing,
            seat = 0,
            pointing = json!({ "scan": scan })
        )
    };
    assert_eq!(child.refused(set(1000))["code"], "not_host");
    assert_eq!(adult.refused(set(0))["code"], "malformed");
    adult.must(set(1000));
    assert_eq!(
        adult.state["you"]["private"]["table"]["pointing"],
        json!([[0, { "scan": 1000 }]])
    );
    let unknown = point(&child, json!({ "word": "<b>" }));
    assert_eq!(child.refused(unknown)["code"], "malformed");
}
