use language::Lang;
use serde::Serialize;
use ts_rs::TS;

use super::{Claim, DeviceId, Room, Seating, Sitter};
use story::Code;

#[derive(Debug, Serialize, TS)]
pub struct RoomView {
    code: Code,
    lang: Lang,
    locked: bool,
    /// The most seats that the table has, when they are all taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    full_at: Option<usize>,
    /// The device that acts as host now.
    host: Option<DeviceId>,
    seats: Vec<Sitter>,
    former: Vec<Sitter>,
    away: Vec<DeviceId>,
    claims: Vec<Claim>,
}

impl RoomView {
    pub fn limited_to(self, seating: Seating) -> Self {
        let full_at = match seating {
            Seating::Open { max } => (self.seats.len() >= max).then_some(max),
            Seating::ByHost => None,
        };
        Self { full_at, ..self }
    }
}

impl Room {
    /// With nobody in it.
    pub fn view_from_outside(&self, code: Code) -> RoomView {
        let empty = Self {
            lang: self.lang,
            locked: self.locked,
            ..Self::default()
        };
        empty.view(code, None, Vec::new())
    }

    pub fn view(&self, code: Code, host: Option<DeviceId>, away: Vec<DeviceId>) -> RoomView {
        RoomView {
            code,
            lang: self.lang,
            locked: self.locked,
            full_at: None,
            host,
            seats: self.seats.clone(),
            former: self.former.clone(),
            away,
            claims: self.claims.clone(),
        }
    }
}
