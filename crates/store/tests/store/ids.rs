//! Typed ids, from names that are easy to read.

use story::{Code, TokenHash};

/// `name` has six letters at most.
pub fn code(name: &str) -> Code {
    format!("{name:X<6}").parse().unwrap()
}

/// A shelf's key, or a device's token.
pub fn key(name: &str) -> TokenHash {
    let digits: String = name.bytes().map(|byte| format!("{byte:02x}")).collect();
    TokenHash::of(&format!("{digits:0<32}")).unwrap()
}
