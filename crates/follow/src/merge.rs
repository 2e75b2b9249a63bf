//! One note, written on two devices.

use std::collections::HashSet;

fn lines(text: &str) -> HashSet<&str> {
    text.lines().map(str::trim).collect()
}

/// Makes in `stored` the changes that turned `from` into `ours`, line by line. A line that both
/// devices changed is kept in both forms, and merging the same change again changes nothing.
pub(crate) fn merge(stored: &str, from: &str, ours: &str) -> String {
    if stored == from {
        return ours.to_owned();
    }
    let (in_stored, in_from, in_ours) = (lines(stored), lines(from), lines(ours));
    // The other device has rewritten or deleted these, and this one did not touch them.
    let is_outdated =
        |line: &str| !line.is_empty() && in_from.contains(line) && !in_stored.contains(line);
    let is_new = |line: &&str| line.is_empty() || !in_stored.contains(line);
    let ours = ours.lines().map(str::trim);
    let ours: Vec<&str> = ours.filter(|line| !is_outdated(line)).collect();

    let (mut merged, mut left) = (Vec::new(), ours.as_slice());
    let mut follows_theirs = false;
    for line in stored.lines().map(str::trim) {
        let is_theirs = match line {
            "" => follows_theirs,
            _ => !in_from.contains(line) && !in_ours.contains(line),
        };
        let due = if is_theirs || line.is_empty() {
            0
        } else if in_ours.contains(line) {
            (left.iter().position(|ours| *ours == line)).map_or(0, |at| at + 1)
        } else {
            // What takes the place of a line that this device rewrote.
            left.iter().copied().take_while(is_new).count()
        };
        merged.extend(is_theirs.then_some(line));
        merged.extend(&left[..due]);
        (left, follows_theirs) = (&left[due..], is_theirs);
    }
    merged.extend(left);
    merged.join("\n")
}

#[cfg(test)]
mod tests {
    use super::merge;

    #[test]
    fn each_device_keeps_its_changes_however_often_they_are_sent() {
        for (from, stored, ours, merged) in [
            ("", "", "a", "a"),
            ("a\nb", "a\nb", "b\n\na", "b\n\na"),
            ("", "theirs", "ours", "theirs\nours"),
            ("a", "a\ntheirs", "a\nours", "a\ntheirs\nours"),
            ("a", "a theirs", "a ours", "a theirs\na ours"),
            ("a", "a theirs", "a\nours", "a theirs\nours"),
            ("ou", "ou\ntheirs", "ours", "ours\ntheirs"),
            ("a\nb", "a\nb\ntheirs", "b", "b\ntheirs"),
            ("a\nb", "b", "a\nb\nours", "b\nours"),
            ("a", "", "a ours", "a ours"),
            ("a", "a\ntheirs", "", "theirs"),
            ("", "x\n\ny", "ours\nours", "x\n\ny\nours\nours"),
        ] {
            assert_eq!(merge(stored, from, ours), merged);
            assert_eq!(merge(merged, from, ours), merged, "sent again");
        }
    }

    #[test]
    fn two_devices_that_type_at_once_leave_a_line_each() {
        let typed = ["Parle tout bas", "Parfois il mime"];
        let mut stored = String::new();
        for end in 1..=15 {
            for text in typed {
                let up_to = |end: usize| text[..end.min(text.len())].trim();
                stored = merge(&stored, up_to(end - 1), up_to(end));
            }
        }
        assert_eq!(stored, typed.join("\n"));
    }
}
