use futures_channel::oneshot;
use futures_util::future::{BoxFuture, LocalBoxFuture};
use rand::SeedableRng;
use rules::Millis;

use crate::Overload;

/// What shuffles and rolls.
pub type Dice = rand_chacha::ChaCha12Rng;

/// It may keep the processor for long between two waits.
pub type Work = Box<dyn FnOnce() -> LocalBoxFuture<'static, ()> + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// Someone's tap waits for it, so it queues behind nothing.
    Light,
    /// One piece of a transfer, to or from the disk. Hundreds may come together, and need no thread each.
    Piece,
    /// Soon over, and in little memory: a passphrase, a search, a short recording.
    Brief,
    /// Slow, but in little memory: an archive.
    Long,
    /// It holds up to this many bytes: a photo, a PDF. It may be asked for from within other work.
    Large(u64),
}

impl Weight {
    /// For work that has all of its data in memory.
    pub fn holding(bytes: u64) -> Self {
        match bytes {
            ..=24_000_000 => Self::Brief,
            _ => Self::Large(bytes),
        }
    }

    /// For work that goes through this much, a piece at a time.
    pub fn reading(bytes: u64) -> Self {
        match bytes {
            ..=2_000_000 => Self::Brief,
            _ => Self::Long,
        }
    }
}

pub trait Platform: Send + Sync {
    /// The time that games' clocks run on. Setting the machine's date does not move it.
    fn now(&self) -> Millis;

    /// Milliseconds since 1970, for what is stored.
    fn date(&self) -> i64;

    /// Bytes that nobody can guess.
    fn random(&self) -> [u8; 32];

    /// What a table's dice start from. A test may choose it; no secret is ever drawn from it.
    fn seed(&self) -> [u8; 32] {
        self.random()
    }

    /// Runs `work` where it delays no move. It goes on if its caller stops waiting.
    fn run(&self, weight: Weight, work: Work) -> BoxFuture<'_, Result<(), Overload>>;
}

impl dyn Platform {
    pub fn dice(&self) -> Dice {
        Dice::from_seed(self.seed())
    }

    /// Dice that no test chooses, for codes.
    pub fn secret_dice(&self) -> Dice {
        Dice::from_seed(self.random())
    }

    /// 128 random bits: a key, a link or an id.
    pub fn secret<T: From<String>>(&self) -> T {
        hex::encode(&self.random()[..16]).into()
    }

    /// What `work` gives, once it has been [run](Platform::run).
    pub async fn aside<T: Send + 'static>(
        &self,
        weight: Weight,
        work: impl AsyncFnOnce() -> T + Send + 'static,
    ) -> Result<T, Overload> {
        let (reply, outcome) = oneshot::channel();
        let work: Work = Box::new(move || Box::pin(async move { _ = reply.send(work().await) }));
        self.run(weight, work).await?;
        outcome.await.map_err(|_| Overload::Failed)
    }
}
