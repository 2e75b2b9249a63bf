//! Completion of commands and flags, for a shell to load.

use clap::{Args, Command};
use clap_complete::Shell;

use crate::output::{Said, print};

#[derive(Args)]
pub struct Options {
    shell: Shell,
}

pub fn run(options: &Options, mut command: Command) -> Result<(), Said> {
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut command, "veillee", &mut script);
    print(script)
}
