use std::path::Path;

use rusqlite::Connection;
use serde_json::Value;

/// A table's records, read from the data folder behind the server's back.
pub fn stored_log(data: &Path, code: &str) -> Vec<Value> {
    let database = Connection::open(data.join("veillee.db")).unwrap();
    let mut select = database
        .prepare("SELECT record FROM log WHERE code = ? ORDER BY seq")
        .unwrap();
    let records = select
        .query_map([code], |row| row.get::<_, String>(0))
        .unwrap();
    records
        .map(|json| serde_json::from_str(&json.unwrap()).unwrap())
        .collect()
}

/// Writes a table's records, in place of any that it has.
pub fn store_log(data: &Path, code: &str, records: &[Value]) {
    let database = Connection::open(data.join("veillee.db")).unwrap();
    let insert = "REPLACE INTO log VALUES (?, ?, unixepoch() * 1000, ?)";
    for (seq, record) in (0_u32..).zip(records) {
        database
            .execute(insert, (code, seq, record.to_string()))
            .unwrap();
    }
}

/// Blanks what differs between two sightings of one state: the time left on each clock.
pub fn timeless(state: &Value) -> Value {
    let mut state = state.clone();
    let clocks = state
        .pointer_mut("/play/view/clocks")
        .and_then(Value::as_array_mut);
    for clock in clocks.into_iter().flatten() {
        clock["left"].take();
    }
    state
}
