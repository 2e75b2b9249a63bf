//! One web page, with its pictures, voices and fonts inside it.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use base64::write::EncoderWriter;

use super::markup::{self, escaped};
use super::{
    Asset, PAGES_CSS, RECITAL_JS, TURNING_CSS, font_face, fonts, media_type, picture_file,
};
use crate::book::Book;
use crate::theme::say;

/// The browser itself then refuses any request.
const POLICY: &str = "default-src 'none'; img-src data:; media-src data:; font-src data:; \
    style-src 'unsafe-inline'; script-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

impl Book {
    pub async fn html<E: From<io::Error>>(
        &self,
        file: impl Write,
        fetch: impl AsyncFn(Asset<'_>) -> Result<Option<Vec<u8>>, E>,
    ) -> Result<(), E> {
        let (book, mut file) = (self.pictured(), io::BufWriter::new(file));
        file.write_all(self.head().as_bytes())?;
        for page in &book.pages {
            let mut sources = Vec::new();
            for picture in &page.pictures {
                let bytes = picture_file(book.game, picture, &fetch).await?;
                sources.extend(bytes.map(|bytes| (picture, data_url(media_type(picture), &bytes))));
            }
            let contents = markup::contents(&book, page, &sources);
            write!(file, "{}{contents}", markup::section(page))?;
            for clip in page.clips.iter().filter(|clip| clip.from == 0) {
                let Some(mp3) = fetch(Asset::Medium(&clip.voice)).await? else {
                    continue;
                };
                let tag = format!(r#"<audio id="voice-{}" controls"#, escaped(&clip.voice));
                write!(file, r#"{tag} preload="none" src="data:audio/mpeg;base64,"#)?;
                let mut encoder = EncoderWriter::new(&mut file, &BASE64_STANDARD);
                encoder.write_all(&mp3)?;
                encoder.finish()?.write_all(br#""></audio>"#)?;
            }
            file.write_all(b"</section>\n")?;
        }
        file.write_all(self.foot().as_bytes())?;
        Ok(file.flush()?)
    }

    fn head(&self) -> String {
        let (family, fonts) = fonts(self.game());
        let faces =
            fonts.map(|font| font_face(family, font.weight, &data_url("font/woff2", font.woff2)));
        format!(
            r#"<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{faces}{PAGES_CSS}{TURNING_CSS}{own}body{{font-family:{family},sans-serif}}</style>
</head>
<body>
<main class="{class}">
"#,
            lang = markup::language(self.lang),
            title = escaped(&self.title),
            faces = faces.concat(),
            own = include_str!("alone.css"),
            class = markup::book_class(self.game()),
        )
    }

    fn foot(&self) -> String {
        let [back, next, listen, failed] = say(
            self.lang,
            [
                "Page précédente",
                "Page suivante",
                "Écouter",
                "Ce navigateur n’a pas pu lire cette voix.",
            ],
            [
                "Previous page",
                "Next page",
                "Listen",
                "This browser could not play this voice.",
            ],
        );
        let sign = |path| {
            format!(r#"<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>"#)
        };
        format!(
            r#"</main>
<p role="alert" hidden>{failed}</p>
<nav class="book-controls">
<button aria-label="{back}">{left}</button>
<button class="listen">{play}<span>{listen}</span></button>
<button aria-label="{next}">{right}</button>
<output></output>
</nav>
<audio id="player"></audio>
<script type="module">{RECITAL_JS}{own}</script>
</body>
</html>
"#,
            left = sign("M14 5l-7 7 7 7"),
            right = sign("M10 5l7 7-7 7"),
            play = sign(""),
            own = include_str!("alone.js"),
        )
    }
}
