//! Installs the fonts, which src/text/fonts.rs embeds.

use std::path::Path;

fn main() {
    let manifest = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    npm::report(npm::install(&Path::new(&manifest).join("fonts")).map(drop));
}
