//! Secrets that people copy by hand.

use std::sync::Arc;

use language::fold;
use platform::Platform;
use rand::Rng;
use sha2::{Digest, Sha256};

/// Crockford's base 32: on paper, no two of these look alike.
const SYMBOLS: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Each group has four symbols, and so 20 bits.
pub(crate) fn new_code(platform: &Arc<dyn Platform>, groups: usize) -> String {
    let mut rng = platform.secret_dice();
    let mut symbol = || char::from(SYMBOLS[rng.random_range(0..SYMBOLS.len())]);
    let group = |_| (0..4).map(|_| symbol()).collect::<String>();
    (0..groups).map(group).collect::<Vec<_>>().join("-")
}

/// Case, spaces and dashes do not count, and O, I and L are read as the digits that they resemble.
pub(crate) fn digest(typed: &str) -> String {
    let symbol = |typed: char| match typed {
        'o' => '0',
        'i' | 'l' => '1',
        other => other,
    };
    let typed = fold(typed);
    let symbols = typed.chars().filter(char::is_ascii_alphanumeric);
    hex::encode(Sha256::digest(symbols.map(symbol).collect::<String>()))
}
