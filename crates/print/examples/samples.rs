//! Writes a PDF of each kind, and each book as a web page, into a folder, to look at after a change of layout.

#[path = "../tests/pdfs/samples.rs"]
mod samples;

use decks::Photos;
use futures_util::FutureExt;
use print::{Layout, Options, Paper};
use std::{env, error::Error, fs, io, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: samples FOLDER")?);
    fs::create_dir_all(&folder)?;
    let save =
        |name: &str, pdf: print::Pdf| fs::write(folder.join(format!("{name}.pdf")), pdf.bytes);
    let photos = Photos::new();
    let (written, spoken) = (samples::tale(true), samples::tale(false));
    for (name, book) in [
        ("written", written),
        ("spoken", spoken),
        ("class", samples::class()),
    ] {
        for layout in [Layout::Pages, Layout::Booklet, Layout::Worksheet] {
            let name = format!("{name}-{layout:?}").to_lowercase();
            save(&name, book.pdf(&photos, Paper::A4, layout)?)?;
        }
        let file = fs::File::create(folder.join(format!("{name}.html")))?;
        let written = book.html(file, async |_| io::Result::Ok(None));
        written.now_or_never().ok_or("nothing here waits")??;
    }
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
