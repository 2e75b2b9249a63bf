//! A backup's file is named `000012-2027-01-31T0815Z-daily.db`, and nothing else is kept about it.

use api::{Backup, Occasion};
use time::{Date, Month, Time, UtcDateTime};

const OCCASIONS: [(Occasion, &str); 5] = [
    (Occasion::Daily, "daily"),
    (Occasion::Asked, "asked"),
    (Occasion::BeforeUpgrade, "before-upgrade"),
    (Occasion::BeforeRestore, "before-restore"),
    (Occasion::Salvaged, "salvaged"),
];

pub(super) fn name(backup: &Backup) -> String {
    let at = UtcDateTime::from_unix_timestamp(backup.at / 1000).unwrap_or(UtcDateTime::UNIX_EPOCH);
    let (year, month, day) = (at.year(), u8::from(at.month()), at.day());
    let (number, hour, minute) = (backup.number, at.hour(), at.minute());
    let occasion = OCCASIONS
        .iter()
        .find(|(known, _)| *known == backup.occasion);
    let occasion = occasion.map_or("", |(_, name)| name);
    format!("{number:06}-{year:04}-{month:02}-{day:02}T{hour:02}{minute:02}Z-{occasion}.db")
}

/// `None` for a file that someone else has put there.
pub(super) fn read(file: &str, bytes: u64) -> Option<Backup> {
    let (start, occasion) = file.strip_suffix(".db")?.split_once("Z-")?;
    let numbers = start.split(['-', 'T']).map(|number| number.parse().ok());
    let [number, year, month, day, time] = numbers.collect::<Option<Vec<u32>>>()?[..] else {
        return None;
    };
    let month = Month::try_from(month as u8).ok()?;
    let date = Date::from_calendar_date(year as i32, month, day as u8).ok()?;
    let time = Time::from_hms((time / 100) as u8, (time % 100) as u8, 0).ok()?;
    let backup = Backup {
        number,
        at: UtcDateTime::new(date, time).unix_timestamp() * 1000,
        occasion: OCCASIONS.iter().find(|(_, name)| *name == occasion)?.0,
        bytes,
    };
    (name(&backup) == file).then_some(backup)
}
