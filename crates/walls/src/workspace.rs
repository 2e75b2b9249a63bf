//! Our crates, as Cargo sees them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

#[derive(Default)]
pub struct Crate {
    pub name: String,
    /// Those of our crates that it is linked with. Its tests and its build script may use more.
    pub dependencies: Vec<String>,
    /// The text of each Rust file, by its path from `src`.
    pub sources: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    manifest_path: PathBuf,
    dependencies: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    /// `dev` or `build`.
    kind: Option<String>,
    /// Only ours have one.
    path: Option<PathBuf>,
}

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn crates() -> Vec<Crate> {
    let json = cargo(&["metadata", "--no-deps", "--format-version=1"]);
    let metadata: Metadata = serde_json::from_str(&json).expect("Cargo's metadata");
    let read = |package: Package| Crate {
        name: package.name,
        dependencies: (package.dependencies.into_iter())
            .filter(|dependency| dependency.kind.is_none() && dependency.path.is_some())
            .map(|dependency| dependency.name)
            .collect(),
        sources: sources(&package.manifest_path.with_file_name("src"), ""),
    };
    metadata.packages.into_iter().map(read).collect()
}

/// What Cargo prints.
pub(crate) fn cargo(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO"))
        .args(arguments)
        .arg("--locked")
        .current_dir(root())
        .output()
        .expect("Cargo starts");
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{complaint}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn sources(folder: &Path, prefix: &str) -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).expect("a folder of sources") {
        let entry = entry.expect("a folder's entry");
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            found.extend(sources(&entry.path(), &format!("{name}/")));
        } else if name.ends_with(".rs") {
            found.insert(name, fs::read_to_string(entry.path()).expect("a source"));
        }
    }
    found
}
