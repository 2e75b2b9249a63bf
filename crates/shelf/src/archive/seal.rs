//! An archive that only a passphrase opens. `docs/shelf.md` gives the format, which is stored: later
//! versions must read it.

use std::io::{self, Read, Seek, Write};

use aead_stream::{DecryptorBE32, EncryptorBE32};
use argon2::{Algorithm, Argon2, Params, Version};
use chacha20poly1305::{Key, XChaCha20Poly1305};
use platform::{Overload, Platform};
use story::require;

use crate::access::spelling;
use crate::{Error, Refusal};

const MAGIC: &[u8] = b"veillee-shelf\n";
const VERSION: u8 = 1;
const SALT: usize = 16;
const NONCE: usize = 19;
const CHUNK: usize = 64 * 1024;
const TAG: usize = 16;

fn key(passphrase: &str, salt: &[u8]) -> Result<Key, Error> {
    let params = Params::new(19 * 1024, 2, 1, None).map_err(|_| Overload::Failed)?;
    let mut key = Key::default();
    Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
        .hash_password_into(spelling(passphrase).as_bytes(), salt, &mut key)
        .map_err(|_| Overload::Failed)?;
    Ok(key)
}

/// Fewer at the file's end.
fn next(file: &mut impl Read, bytes: usize) -> io::Result<Vec<u8>> {
    let mut chunk = Vec::with_capacity(bytes);
    file.take(bytes as u64).read_to_end(&mut chunk)?;
    Ok(chunk)
}

pub fn is_sealed(mut file: impl Read + Seek) -> io::Result<bool> {
    file.rewind()?;
    Ok(next(&mut file, MAGIC.len())? == MAGIC)
}

pub fn seal(
    mut plain: impl Read + Seek,
    mut sealed: impl Write,
    passphrase: &str,
    platform: &dyn Platform,
) -> Result<(), Error> {
    let (salt, random) = (&platform.random()[..SALT], platform.random());
    let nonce: [u8; NONCE] = std::array::from_fn(|at| random[at]);
    sealed.write_all(&[MAGIC, &[VERSION], salt, &nonce].concat())?;
    let mut stream =
        EncryptorBE32::<XChaCha20Poly1305>::new(&key(passphrase, salt)?, &nonce.into());
    let failed = |_| Overload::Failed;
    // An empty chunk comes first, to tell a wrong passphrase from a damaged file.
    sealed.write_all(&stream.encrypt_next(&[][..]).map_err(failed)?)?;
    plain.rewind()?;
    loop {
        let chunk = next(&mut plain, CHUNK)?;
        if chunk.len() < CHUNK {
            return Ok(sealed.write_all(&stream.encrypt_last(&*chunk).map_err(failed)?)?);
        }
        sealed.write_all(&stream.encrypt_next(&*chunk).map_err(failed)?)?;
    }
}

pub fn unseal(
    mut sealed: impl Read + Seek,
    mut plain: impl Write,
    passphrase: &str,
) -> Result<(), Error> {
    require(is_sealed(&mut sealed)?, Refusal::NotAnArchive)?;
    let [version, salt, nonce, first] = [1, SALT, NONCE, TAG].map(|bytes| next(&mut sealed, bytes));
    let first = first?;
    require(first.len() == TAG, Refusal::NotAnArchive)?;
    require(version? == [VERSION], Refusal::NewerArchive)?;
    let nonce = <[u8; NONCE]>::try_from(nonce?).map_err(|_| Refusal::NotAnArchive)?;
    let mut stream =
        DecryptorBE32::<XChaCha20Poly1305>::new(&key(passphrase, &salt?)?, &nonce.into());
    (stream.decrypt_next(&*first)).map_err(|_| Refusal::WrongArchivePassphrase)?;
    let damaged = |_| Refusal::NotAnArchive;
    loop {
        let chunk = next(&mut sealed, CHUNK + TAG)?;
        if chunk.len() < CHUNK + TAG {
            return Ok(plain.write_all(&stream.decrypt_last(&*chunk).map_err(damaged)?)?);
        }
        plain.write_all(&stream.decrypt_next(&*chunk).map_err(damaged)?)?;
    }
}
