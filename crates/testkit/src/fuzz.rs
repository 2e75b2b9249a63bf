//! Spoils valid input at random. A failure prints its seed, and the same seed spoils the same way.

use std::{env, thread};

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

#[rustfmt::skip]
const BITS: [&str; 44] = [
    "\0", "\r", "\n", "\t", " ", "\"", "'", ",", ";", "\\", "<", ">", "&", "&#0;", "&#xD800;", "]]>", "{", "[", "=",
    "-", ".", ". A", "…", "’", "«", "\u{a0}", "\u{301}", "\u{200d}", "\u{202e}", "\u{feff}", "\u{10ffff}", "İ", "ß",
    "œ", "👩", "ملك", "le roi", "0", "-1", "65536", "1048577", "4294967295", "18446744073709551615", "1e999",
];

/// Runs `usual` cases, or as many as `FUZZ_CASES` says, each with its own seed from `FUZZ_SEED` on.
pub fn cases(usual: u64, mut case: impl FnMut(&mut ChaCha8Rng)) {
    struct Named(u64);
    impl Drop for Named {
        fn drop(&mut self) {
            if thread::panicking() {
                eprintln!("to repeat: FUZZ_SEED={} FUZZ_CASES=1", self.0);
            }
        }
    }
    let first = setting("FUZZ_SEED", 0);
    for seed in first..first + setting("FUZZ_CASES", usual) {
        let _named = Named(seed);
        case(&mut ChaCha8Rng::seed_from_u64(seed));
    }
}

/// A number from the environment.
pub fn setting(name: &str, usual: u64) -> u64 {
    env::var(name).map_or(usual, |value| value.parse().expect(name))
}

/// Cuts, repeats, flips and inserts, in a few places.
pub fn bytes(valid: &[u8], rng: &mut impl Rng) -> Vec<u8> {
    let mut bytes = valid.to_vec();
    for _ in 0..rng.random_range(1..=4) {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(start + rng.random_range(0..12));
        let bit = BITS.choose(rng).unwrap().as_bytes().to_vec();
        let digit = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit());
        let (at, with) = match rng.random_range(0..12) {
            0 => (start..bytes.len(), Vec::new()),
            1 => (start..end, Vec::new()),
            2 => (
                start..start,
                bytes[start..end].repeat(rng.random_range(1..200)),
            ),
            3 | 4 => (start..end.min(start + 1), vec![rng.random()]),
            5 | 6 => (
                digit.choose(rng).map_or(start..end, |at| at..at + 1),
                number(rng).to_string().into(),
            ),
            7 => (start..end, bit),
            _ => (start..start, bit),
        };
        bytes.splice(at, with);
    }
    bytes
}

pub fn text(valid: &str, rng: &mut impl Rng) -> String {
    String::from_utf8_lossy(&bytes(valid.as_bytes(), rng)).into_owned()
}

/// Changes one value, mostly for another of its type, so that the result gets past the parser.
pub fn json(value: &mut Value, rng: &mut impl Rng) {
    let inner = match value {
        _ if rng.random_ratio(1, 30) => None,
        Value::Object(fields) => {
            let untagged = fields.iter_mut().filter(|(name, _)| *name != "type");
            untagged.map(|(_, field)| field).choose(rng)
        }
        Value::Array(items) => items.iter_mut().choose(rng),
        Value::String(valid) => return *valid = text(valid, rng),
        Value::Number(_) => return *value = number(rng).into(),
        Value::Bool(flag) => return *flag = !*flag,
        Value::Null => None,
    };
    match inner {
        Some(inner) => json(inner, rng),
        None => {
            let others = [
                json!(null),
                json!(-1),
                json!(0.5),
                json!(""),
                json!([]),
                json!([value, value]),
                json!({}),
            ];
            *value = others.choose(rng).unwrap().clone();
        }
    }
}

/// Small, or at the edge of an integer type.
fn number(rng: &mut impl Rng) -> u64 {
    let edge = u64::MAX >> [0, 1, 32, 33, 44, 48, 56].choose(rng).unwrap();
    match rng.random_range(0..4) {
        0 => edge.wrapping_add(rng.random_range(0..2)),
        1 => rng.random_range(0..200),
        _ => rng.random_range(0..8),
    }
}
