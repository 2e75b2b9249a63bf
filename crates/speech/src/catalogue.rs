//! The models on offer, and which of them suits this host.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::LazyLock;

use crate::math;

pub const CONFIG: &str = "config.json";
pub const GENERATION: &str = "generation_config.json";
pub const VOCABULARY: &str = "vocab.json";
pub const WEIGHTS: &str = "model.safetensors";
pub const FILES: [&str; 4] = [CONFIG, GENERATION, VOCABULARY, WEIGHTS];

/// From the quickest to the most accurate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ModelName {
    Tiny,
    Base,
    Small,
}

/// One file of a model.
pub struct Part<'a> {
    pub name: &'a str,
    pub bytes: u64,
    pub sha256: &'a str,
}

impl ModelName {
    pub const ALL: [Self; 3] = [Self::Tiny, Self::Base, Self::Small];

    pub fn download_bytes(self) -> u64 {
        self.parts().iter().map(|part| part.bytes).sum()
    }

    pub(crate) fn folder(self, models: &Path) -> PathBuf {
        models.join(format!("whisper-{self}"))
    }

    /// The commit of the hub's repository whose files are listed here.
    pub(crate) fn revision(self) -> &'static str {
        match self {
            Self::Tiny => "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
            Self::Base => "e37978b90ca9030d5170a5c07aadb050351a65bb",
            Self::Small => "973afd24965f72e36ca33b3055d56a652f456b4d",
        }
    }

    #[rustfmt::skip]
    pub(crate) fn parts(self) -> [Part<'static>; 4] {
        let vocabulary = (VOCABULARY, 835_550, "8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9");
        let [config, generation, weights] = match self {
            Self::Tiny => [
                (CONFIG, 1983, "ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98"),
                (GENERATION, 3747, "a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512"),
                (WEIGHTS, 151_061_672, "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395"),
            ],
            Self::Base => [
                (CONFIG, 1983, "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1"),
                (GENERATION, 3807, "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4"),
                (WEIGHTS, 290_403_936, "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b"),
            ],
            Self::Small => [
                (CONFIG, 1967, "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4"),
                (GENERATION, 3868, "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53"),
                (WEIGHTS, 966_995_080, "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b"),
            ],
        };
        [config, generation, vocabulary, weights].map(|(name, bytes, sha256)| Part { name, bytes, sha256 })
    }
}

impl fmt::Display for ModelName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Tiny => "tiny",
            Self::Base => "base",
            Self::Small => "small",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected tiny, base or small")]
pub struct UnknownModel;

impl FromStr for ModelName {
    type Err = UnknownModel;

    /// Also takes the hub's spelling, `openai/whisper-base`.
    fn from_str(text: &str) -> Result<Self, UnknownModel> {
        let text = text.trim().to_ascii_lowercase();
        let size = (text.trim_start_matches("openai/")).trim_start_matches("whisper-");
        let named = Self::ALL.into_iter().find(|name| name.to_string() == size);
        named.ok_or(UnknownModel)
    }
}

/// The model's folder, if it has every file. Whether they are sound shows when it is loaded.
pub fn installed(name: ModelName, models: &Path) -> Option<PathBuf> {
    let folder = name.folder(models);
    (FILES.iter().all(|file| folder.join(file).is_file())).then_some(folder)
}

/// The most accurate model that this host runs in about half of real time on one core.
/// The first call measures, for a few hundredths of a second.
pub fn recommended() -> ModelName {
    static CHOICE: LazyLock<ModelName> = LazyLock::new(|| suited_to(math::speed()));
    *CHOICE
}

/// `speed` is in multiplications a second.
fn suited_to(speed: f64) -> ModelName {
    if speed >= 30e9 {
        ModelName::Small
    } else if speed >= 5e9 {
        ModelName::Base
    } else {
        ModelName::Tiny
    }
}

#[cfg(test)]
mod tests {
    use super::{ModelName, UnknownModel, suited_to};

    #[test]
    fn a_name_is_read_as_people_write_it() {
        for name in ModelName::ALL {
            assert_eq!(name.to_string().parse(), Ok(name));
        }
        assert_eq!("openai/Whisper-Base ".parse(), Ok(ModelName::Base));
        assert_eq!("large".parse::<ModelName>(), Err(UnknownModel));
    }

    #[test]
    fn a_quicker_host_gets_a_better_model() {
        assert_eq!([2e9, 14e9, 50e9].map(suited_to), ModelName::ALL);
    }
}
