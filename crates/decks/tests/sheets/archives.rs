use crate::files::zip;
use decks::archive::{Archive, Error, Limits};
use std::io::Cursor;

fn open(file: Vec<u8>, entries: usize) -> Result<Archive<Cursor<Vec<u8>>>, Error> {
    let limits = Limits {
        entries,
        total_bytes: 250,
    };
    Archive::open(Cursor::new(file), limits)
}

fn three_entries() -> Vec<u8> {
    zip(&[("a", &[0; 100]), ("b", &[0; 150]), ("c", &[0])])
}

#[test]
fn each_limit_may_be_reached_and_has_its_own_error() {
    assert!(matches!(
        open(three_entries(), 2),
        Err(Error::TooManyEntries { max: 2 })
    ));
    assert!(matches!(open(b"PK\x03\x04".into(), 3), Err(Error::Damaged)));
    let mut archive = open(three_entries(), 3).unwrap();
    assert_eq!(archive.read("z", 100).unwrap(), None);
    assert!(matches!(
        archive.read("a", 99),
        Err(Error::EntryTooLarge { max_bytes: 99 })
    ));
    assert_eq!(archive.read("a", 100).unwrap(), Some(vec![0; 100]));
    assert_eq!(archive.read("b", u64::MAX).unwrap(), Some(vec![0; 150]));
    assert!(matches!(
        archive.read("c", 100),
        Err(Error::TotalTooLarge { max_bytes: 250 })
    ));
}

#[test]
fn an_entry_that_understates_its_size_is_refused_all_the_same() {
    let mut file = zip(&[("a", &[0; 100_000])]);
    let index = file.windows(4).position(|start| start == b"PK\x01\x02");
    file[index.unwrap() + 24..][..4].copy_from_slice(&10_u32.to_le_bytes());
    assert!(open(file, 1).unwrap().read("a", 100).is_err());
}

#[test]
fn entries_are_counted_once_wherever_they_lie_in_the_file() {
    for padding in 65_530..65_538 {
        let file = [&vec![0; padding][..], b"PK\x01\x02"].concat();
        assert!(matches!(
            open(file.clone(), 0),
            Err(Error::TooManyEntries { .. })
        ));
        assert!(matches!(open(file, 1), Err(Error::Damaged)));
    }
}
