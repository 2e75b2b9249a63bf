//! A spreadsheet would run a cell that starts with = + - or @, so an apostrophe goes before it.

/// Text that has such apostrophes of its own gets one more, so that reading can always drop one.
fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches('\'')
        .starts_with(['=', '+', '-', '@'])
}

pub fn disarm(text: &str) -> String {
    let guard = if looks_like_formula(text) { "'" } else { "" };
    format!("{guard}{text}")
}

pub fn restore(text: &str) -> &str {
    text.strip_prefix('\'')
        .filter(|rest| looks_like_formula(rest))
        .unwrap_or(text)
}

/// What is left of a label that was run as a formula.
pub fn is_error(text: &str) -> bool {
    const ERRORS: [&str; 8] = [
        "#NAME?", "#NOM?", "#VALUE!", "#VALEUR!", "#REF!", "#DIV/0!", "#N/A", "#ERROR!",
    ];
    text.starts_with('#') && ERRORS.contains(&text.replace([' ', '\u{a0}'], "").as_str())
}
