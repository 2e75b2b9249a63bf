//! Builds a copy of `web/` in Cargo's output folder, and lists the result for `lib.rs`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// What the client is built from, from the root of the repository.
const SOURCES: [&str; 7] = [
    "web/index.html",
    "web/vite.config.ts",
    "web/tsconfig.json",
    "web/src",
    "web/public",
    "web/tools/narrator",
    "narrator/clips",
];
const CREDITS: &str = "decks/credits.json";

fn main() {
    npm::report(build());
}

fn build() -> io::Result<()> {
    let root = Path::new("../..");
    let packages = npm::install(&root.join("web"))?;
    // Inside the folder of `node_modules`, where Node finds them.
    let copy = packages.join("source");
    if copy.exists() {
        fs::remove_dir_all(&copy)?;
    }
    for source in SOURCES.into_iter().chain([CREDITS, "web/package.json"]) {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
        for file in files(root, Path::new(source))? {
            let target = copy.join(&file);
            target.parent().map(fs::create_dir_all).transpose()?;
            fs::copy(root.join(file), target)?;
        }
    }
    npm::run(&copy.join("web"), &["run", "build"])?;

    let built = copy.join("web/dist");
    let mut list = String::new();
    for file in files(&built, Path::new(""))? {
        let name = file.to_string_lossy().replace('\\', "/");
        writeln!(list, "({name:?}, include_bytes!({:?})),", built.join(file))
            .map_err(io::Error::other)?;
    }
    fs::write(npm::out_dir()?.join("files.rs"), format!("&[{list}]"))
}

/// The files at or under `path`, both relative to `root`.
fn files(root: &Path, path: &Path) -> io::Result<Vec<PathBuf>> {
    if !root.join(path).is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(path))? {
        found.extend(files(root, &path.join(entry?.file_name()))?);
    }
    found.sort();
    Ok(found)
}
