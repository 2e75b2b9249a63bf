//! Why a file was not taken as a picture.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "PictureRefusal")]
pub enum Refusal {
    PictureTooHeavy {
        max_bytes: usize,
    },
    PictureTooLarge {
        max_megapixels: u32,
    },
    /// A picture, in a format that is not read.
    PictureFormat {
        format: &'static str,
    },
    NotAPicture,
    PictureDamaged,
}
