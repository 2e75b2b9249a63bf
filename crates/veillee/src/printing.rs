use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::deck::Source;
use crate::output::{Language, Said, said, write_file};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// The language of the rules, and of a built-in deck's cards
    #[arg(long, default_value = "fr", ignore_case = true)]
    lang: Language,
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// Outlines and pale pictures, with no coloured frames
    #[arg(long)]
    low_ink: bool,
    /// The PDF to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Paper {
    A4,
    Letter,
}

pub fn run(options: &Options) -> Result<(), Said> {
    options.source.refuse_to_overwrite(&options.out)?;
    let (deck, photos) = options.source.load()?;
    let paper = match options.paper {
        Paper::A4 => print::Paper::A4,
        Paper::Letter => print::Paper::Letter,
    };
    let settings = print::Options {
        lang: options.lang.into(),
        paper,
        low_ink: options.low_ink,
    };
    let pdf = print::game(&deck, &photos, settings).map_err(|error| match error {
        print::Error::Photo(hash) => said(
            format!("La photo «\u{a0}{hash}\u{a0}» de ce paquet est abîmée."),
            format!("This deck’s photo \"{hash}\" is damaged."),
        ),
        _ => said(
            format!("Le PDF n’a pas pu être fait\u{a0}: {error}"),
            format!("The PDF could not be made: {error}"),
        ),
    })?;
    write_file(&options.out, pdf.bytes)?;
    if !pdf.missing.is_empty() {
        let missing = pdf.missing.join(" ");
        let warning = said(
            format!(
                "Nos polices n’ont pas ces caractères, imprimés comme \u{fffd}\u{a0}: {missing}"
            ),
            format!("Our fonts lack these characters, which are printed as \u{fffd}: {missing}"),
        );
        eprintln!("{warning}");
    }
    Ok(())
}
