//! Writes a PDF of each kind into a folder, to look at after a change of layout.

#[path = "../tests/pdfs/samples.rs"]
mod samples;

use decks::Photos;
use print::{Options, Paper};
use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: samples FOLDER")?);
    fs::create_dir_all(&folder)?;
    let save =
        |name: &str, pdf: print::Pdf| fs::write(folder.join(format!("{name}.pdf")), pdf.bytes);
    let photos = Photos::new();
    save("written", samples::tale(true).pdf(&photos, Paper::A4)?)?;
    save("spoken", samples::tale(false).pdf(&photos, Paper::Letter)?)?;
    save("class", samples::class().pdf(&photos, Paper::A4)?)?;
    for name in ["tale", "builder"] {
        let mut deck = decks::built_in(name).ok_or(name)?.clone();
        deck.cards = deck.cards.into_iter().step_by(8).collect();
        save(name, print::game(&deck, &photos, Options::default())?)?;
        let low = Options {
            lang: language::Lang::En,
            paper: Paper::Letter,
            low_ink: true,
        };
        save(
            &format!("{name}-low-ink"),
            print::game(&deck, &photos, low)?,
        )?;
    }
    Ok(())
}
