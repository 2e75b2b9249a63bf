//! Gives the program for Windows its icon and its name.

use std::path::PathBuf;
use std::{env, fs, io};

const PICTURE: &str = "../../web/public/icon-192.png";
const SIDE: u8 = 192;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={PICTURE}");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    // An icon's file is a list of pictures, here one PNG: its size, its length, and where it starts.
    let png = fs::read(PICTURE)?;
    let list = [0, 0, 1, 0, 1, 0, SIDE, SIDE, 0, 0, 1, 0, 32, 0];
    let [length, start] = [png.len(), list.len() + 8].map(|number| (number as u32).to_le_bytes());
    let icon = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("veillee.ico");
    fs::write(&icon, [&list[..], &length, &start, &png].concat())?;
    winresource::WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set("ProductName", "Veillée")
        .set("FileDescription", "Veillée")
        .compile()
}
