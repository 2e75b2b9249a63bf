//! The store with no thread, clock or runtime. `scripts/test-wasm` runs this under Node too.

use futures_util::FutureExt;
use store::{Error, Store};
#[cfg(target_family = "wasm")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn at_once<T>(work: impl Future<Output = T>) -> T {
    work.now_or_never().expect("it waits for nothing")
}

#[test]
fn a_log_in_memory_is_read_back_and_then_erased() {
    let store = Store::in_memory().unwrap();
    let code = "BCDFGH".parse().unwrap();
    let append = |seq, record: &str| at_once(store.append(code, seq, 1 << 41, record.into()));
    append(0, "Il était une fois").unwrap();
    append(1, "un dragon 🐉").unwrap();
    assert_eq!(append(1, "une fée"), Err(Error::Conflict));
    assert_eq!(
        at_once(store.log(code)).unwrap(),
        ["Il était une fois", "un dragon 🐉"]
    );
    assert_eq!(at_once(store.log_ends(vec![code])).unwrap()[0].at, 1 << 41);

    at_once(store.delete_table(code)).unwrap();
    at_once(store.scrub()).unwrap();
    assert_eq!(at_once(store.has_table(code)), Ok(false));
}
