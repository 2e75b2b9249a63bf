use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::BadInput;

/// In hexadecimal digits: 128 bits at least.
const LENGTHS: std::ops::RangeInclusive<usize> = 32..=128;

/// All that is kept of a secret token. The token is random, so a fast hash is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(#[serde(with = "hex")] [u8; 32]);

impl TokenHash {
    pub fn hex(self) -> String {
        hex::encode(self.0)
    }

    pub fn of(token: &str) -> Result<Self, BadInput> {
        if LENGTHS.contains(&token.len()) && token.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            Ok(Self(Sha256::digest(token).into()))
        } else {
            Err(BadInput::BadToken)
        }
    }
}
