//! The command line. Wiring only.

mod address;
#[cfg(all(target_env = "gnu", target_os = "linux"))]
mod allocator;
mod backup;
mod completions;
mod data;
mod deck;
mod help;
mod input;
mod judge;
mod listening;
mod logs;
mod measure;
mod model;
mod operator;
mod output;
mod printing;
mod reset;
mod serve;
mod signal;
mod simulate;
#[cfg(all(target_env = "gnu", target_os = "linux", target_feature = "crt-static"))]
mod static_libc;
mod transcribe;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Two French storytelling card games, served from one binary. With no command, it serves.
#[derive(Parser)]
#[command(name = "veillee", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Host tables, and print the address that phones should use
    Serve(Box<serve::Options>),
    /// Play whole games with random legal moves, or with computer tellers
    Simulate(simulate::Options),
    /// Copy all the data to one file, even while the server runs
    Backup(backup::Options),
    /// Put a backup in a data folder or a database
    Restore(backup::Options),
    /// Give a shelf a new recovery code, with which its owner chooses another passphrase
    ResetPassphrase(reset::Options),
    /// Print the link to the page for backups, shelves and lost tables
    Operator(operator::Options),
    /// Read decks
    #[command(subcommand)]
    Deck(deck::Command),
    /// Ask the referee whether texts mention cards
    Judge(judge::Options),
    /// Count the words and utterances of a story, or write it as CHAT or SALT
    Measure(measure::Options),
    /// Make a PDF of a deck, to print and play
    Print(printing::Options),
    /// Print the words of a recording
    Transcribe(transcribe::Options),
    /// Print the script with which a shell completes these commands
    Completions(completions::Options),
}

/// The command line, with `serve` put in where it names no command.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = env::args_os().collect();
    let is_for_serve = |first: &OsString| {
        first.as_encoded_bytes().starts_with(b"--") && first != "--help" && first != "--version"
    };
    if arguments.get(1).is_none_or(is_for_serve) {
        arguments.insert(arguments.len().min(1), "serve".into());
    }
    arguments
}

fn main() -> ExitCode {
    #[cfg(all(target_env = "gnu", target_os = "linux", target_feature = "crt-static"))]
    static_libc::load_no_modules();
    let cli = Cli::try_parse_from(arguments()).unwrap_or_else(|said| help::exit(&said));
    let outcome = match cli.command {
        Command::Serve(options) => serve::run(*options),
        Command::Simulate(options) => simulate::run(&options),
        Command::Backup(options) => backup::backup(options),
        Command::Restore(options) => backup::restore(options),
        Command::ResetPassphrase(options) => reset::run(options),
        Command::Operator(options) => operator::run(options),
        Command::Deck(command) => deck::run(command),
        Command::Judge(options) => judge::run(&options),
        Command::Measure(options) => measure::run(&options),
        Command::Print(options) => printing::run(&options),
        Command::Transcribe(options) => transcribe::run(options),
        Command::Completions(options) => completions::run(&options, Cli::command()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("{failure}");
            serve::desktop::let_failure_be_read();
            ExitCode::from(2)
        }
    }
}
