use super::old::Old;
use crate::support::failure;

on_both!(
    a_second_start_changes_nothing,
    an_upgrade_that_is_cut_short_is_finished_at_the_next_start,
);

fn a_second_start_changes_nothing(old: Old) {
    old.serve().stop();
    let upgraded = old.rows();
    old.serve().stop();
    assert_eq!(old.rows(), upgraded);
}

fn an_upgrade_that_is_cut_short_is_finished_at_the_next_start(old: Old) {
    // Each index makes a write fail part of the way through: tables, then the follow-up, then books.
    for obstacle in [
        r#"log (code) WHERE record LIKE '%"written":{"game"%'"#,
        "follow (kind) WHERE kind = 'story' AND summary = ''",
        "items (kind) WHERE summary = ''",
    ] {
        old.ask(&format!("CREATE UNIQUE INDEX obstacle ON {obstacle}"));
        failure(&mut old.command());
        old.ask("DROP INDEX obstacle");
    }
    let undisturbed = Old::in_a_folder();
    let [resumed, whole] = [&old, &undisturbed].map(Old::serve);
    assert_eq!(resumed.all_books(), whole.all_books());
    assert_eq!(
        resumed.get("school", "follow"),
        whole.get("school", "follow")
    );
    let stories = "SELECT head FROM stories ORDER BY head";
    assert_eq!(old.ask(stories), undisturbed.ask(stories));
}
