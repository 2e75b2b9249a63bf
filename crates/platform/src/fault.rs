use serde::Serialize;
use ts_rs::TS;

/// Why the host could not keep something, or give it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "StorageFault")]
pub enum Fault {
    NotFound,
    TableDamaged,
    DiskFull,
    /// The table's log has reached its limit.
    LogFull,
    StorageFailed,
}

/// Why work that was set aside gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overload {
    /// Its turn did not come in time.
    Busy,
    Failed,
}
