//! Installs npm packages for a build script, in Cargo's output folder, so that a build writes
//! nothing into the source tree.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const NO_NODE: &str = "Veillée needs Node.js 20.19 or later to build: install it from https://nodejs.org and run this command again.";

/// Installs the production dependencies of the package in `source`, unless they are there already.
/// Returns the folder that holds `node_modules`.
pub fn install(source: &Path) -> io::Result<PathBuf> {
    let folder = out_dir()?.join("npm");
    fs::create_dir_all(&folder)?;
    for name in ["package.json", "package-lock.json"] {
        println!("cargo::rerun-if-changed={}", source.join(name).display());
        fs::copy(source.join(name), folder.join(name))?;
    }
    let lock = fs::read(folder.join("package-lock.json"))?;
    let stamp = folder.join("installed-lock.json");
    if fs::read(&stamp).ok().as_ref() != Some(&lock) {
        run(
            &folder,
            &["ci", "--omit=dev", "--ignore-scripts", "--prefer-offline"],
        )?;
        fs::write(stamp, lock)?;
    }
    Ok(folder)
}

/// Runs `npm` in `folder`. The error holds what it printed.
pub fn run(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let output = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(arguments)
        .current_dir(folder)
        .env("npm_config_audit", "false")
        .env("npm_config_update_notifier", "false")
        .output()
        .map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::other(NO_NODE),
            _ => error,
        })?;
    if output.status.success() {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "`npm {}` failed:\n{}{}",
        arguments.join(" "),
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    )))
}

/// The folder where a build script may write.
pub fn out_dir() -> io::Result<PathBuf> {
    env::var_os("OUT_DIR")
        .map(PathBuf::from)
        .ok_or_else(|| io::Error::other("OUT_DIR is not set: this is for build scripts"))
}

/// Ends a build script. A failure becomes Cargo's own error message, with no backtrace.
pub fn report(result: io::Result<()>) {
    if let Err(error) = result {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}
