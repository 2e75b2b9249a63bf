use store::{BinKind, Cause, DAY, Store};

use crate::ids::code;
use crate::place::Place;

on_all!(
    one_wrong_date_makes_nothing_old,
    a_date_that_lasts_is_believed,
    a_wrong_date_neither_shortens_nor_lengthens_a_stay_in_the_bin,
);

const START: i64 = 20_000;

/// Uses the store on these days. Gives the last one's `surely` and `likely`, in days from the start.
async fn live(store: &Store, days: &[i64]) -> (i64, i64) {
    for day in days {
        store.note_day((START + day) * DAY).await.unwrap();
    }
    let today = (START + days[days.len() - 1]) * DAY;
    let calendar = store.calendar(today).await.unwrap();
    (calendar.surely / DAY - START, calendar.likely / DAY - START)
}

async fn one_wrong_date_makes_nothing_old(place: Place) {
    let store = place.store().await;
    assert_eq!(live(&store, &[0, 400, 400, 400, 400, 401]).await, (0, 4));
    assert_eq!(live(&store, &[1]).await, (0, 1));
}

async fn a_date_that_lasts_is_believed(place: Place) {
    let store = place.store().await;
    assert_eq!(live(&store, &[0, 1, 2, 3, 4, 5]).await, (2, 5));
    assert_eq!(live(&store, &[70, 71, 72, 73]).await, (70, 73));
}

async fn a_wrong_date_neither_shortens_nor_lengthens_a_stay_in_the_bin(place: Place) {
    let store = place.store().await;
    live(&store, &[0]).await;
    for (table, day) in [("BEHIND", -9000), ("AHEAD", 400)] {
        live(&store, &[day]).await;
        store.append(code(table), 0, 0, "".into()).await.unwrap();
        let (table, nobody) = (
            (BinKind::Table, vec![code(table).as_str().into()]),
            "".into(),
        );
        let binning = store.put_in_bin(table, &nobody, Cause::Owner, (START + day) * DAY);
        binning.await.unwrap();
    }
    live(&store, &[1, 2, 3, 4]).await;
    let bin = store.binned_tables_and_shelves().await.unwrap();
    let since = bin.iter().map(|binned| binned.since / DAY - START);
    assert_eq!(since.collect::<Vec<_>>(), [4, 0]);
}
