//! Who may reach the follow-up: a key to a shelf that has a passphrase, unless that key is locked.
//!
//! A browser saves a passphrase, and fills it in for whoever holds the device. So once the lock has
//! a code of its own, the passphrase opens it no more.

use platform::Weight;
use shelf::Owner;
use shelf::access::{Guesses, hashed, matches, prove};
use store::{FollowKind, LockCode};
use story::{BadInput, require};

use crate::{Error, Records, Refusal};

const CODE_DIGITS: usize = 4;
const FREE_TRIES: u32 = 5;
/// In seconds. It doubles at each wrong code.
const FIRST_WAIT: i64 = 30;
/// It is short, since the adult waits too. Half of all codes would still take 50 days.
const LONGEST_WAIT: i64 = 15 * 60;

/// The one way in, for every route.
pub async fn open(owner: &Owner) -> Result<Records, Error> {
    require(
        owner.shelf.passphrase.is_some(),
        shelf::Refusal::NeedsPassphrase,
    )?;
    require_unlocked(owner).await?;
    Ok(Records {
        shelves: owner.shelves.clone(),
        shelf: owner.shelf.id.clone(),
    })
}

pub async fn require_unlocked(owner: &Owner) -> Result<(), Error> {
    if !owner.store().is_locked(owner.key).await? {
        return Ok(());
    }
    let has_code = owner.store().lock_code(&owner.shelf.id).await?.is_some();
    Err(Refusal::Locked { has_code }.into())
}

/// For what takes the passphrase, and would lead round the lock.
pub async fn require_no_code_due(owner: &Owner) -> Result<(), Error> {
    match require_unlocked(owner).await {
        Err(Error::Refused(Refusal::Locked { has_code: false })) => Ok(()),
        outcome => outcome,
    }
}

/// Any game of La Fabrique asks for this, so a shelf that follows nobody is left alone. Returns
/// whether it locked.
pub async fn lock(owner: &Owner) -> Result<bool, Error> {
    let children = owner
        .store()
        .readable_follow_ids(&owner.shelf.id, FollowKind::Child);
    let follows = children.await? != (Vec::new(), 0);
    if follows {
        owner.store().set_locked(owner.key, true).await?;
    }
    Ok(follows)
}

pub async fn unlock(owner: &Owner, typed: String, guesses: impl Guesses) -> Result<(), Error> {
    match owner.store().lock_code(&owner.shelf.id).await? {
        Some(code) => try_code(owner, code, typed).await?,
        None => prove(owner, typed, guesses).await?,
    }
    Ok(owner.store().set_locked(owner.key, false).await?)
}

pub async fn set_code(records: &Records, code: String) -> Result<(), Error> {
    require(
        code.len() == CODE_DIGITS && code.bytes().all(|byte| byte.is_ascii_digit()),
        BadInput::malformed(format!("a code is {CODE_DIGITS} digits")),
    )?;
    let hash = hashed(&records.shelves, code).await?;
    Ok(records.store().set_lock_code(&records.shelf, hash).await?)
}

/// A try is counted before it is judged, so that many cannot be made at once.
async fn try_code(owner: &Owner, code: LockCode, typed: String) -> Result<(), Error> {
    let (store, shelf, platform) = (owner.store(), &owner.shelf.id, &owner.shelves.platform);
    let waits = |seconds| Refusal::LockCodeWaits { seconds };
    let seconds = seconds_to_wait(&code, platform.date());
    require(seconds == 0, waits(seconds))?;
    require(
        store.count_try(shelf, code.tries, platform.date()).await?,
        waits(1),
    )?;
    let judging = async move || matches(&typed, &code.hash).then_some(code.hash);
    let hash = platform.aside(Weight::Brief, judging).await?;
    Ok(store
        .set_lock_code(shelf, hash.ok_or(Refusal::WrongLockCode)?)
        .await?)
}

fn seconds_to_wait(code: &LockCode, date: i64) -> u32 {
    let Some(doublings) = code.tries.checked_sub(FREE_TRIES) else {
        return 0;
    };
    let wait = (FIRST_WAIT << doublings.min(16)).min(LONGEST_WAIT);
    // A date that has been put back must not keep the adult waiting for days.
    let waited = (date - code.tried_at).abs() / 1000;
    (wait - waited).max(0) as u32
}
