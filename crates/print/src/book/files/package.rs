//! An EPUB's zip, and the list of what is in it.

use std::io::{self, Seek, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Edition;
use super::markup::{escaped, language};
use crate::book::Book;

const CONTAINER: &str = r#"<?xml version="1.0"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>"#;

pub struct Package<W: Write + Seek> {
    zip: ZipWriter<W>,
    manifest: String,
    spine: String,
    durations: String,
    millis: u32,
}

pub fn clock(millis: u32) -> String {
    let (minutes, seconds) = (millis / 60_000, millis / 1000 % 60);
    format!(
        "{}:{:02}:{seconds:02}.{:03}",
        minutes / 60,
        minutes % 60,
        millis % 1000
    )
}

impl<W: Write + Seek> Package<W> {
    pub fn begin(file: W) -> io::Result<Self> {
        let mut package = Self {
            zip: ZipWriter::new(file),
            manifest: String::new(),
            spine: String::new(),
            durations: String::new(),
            millis: 0,
        };
        package.write(
            "mimetype",
            b"application/epub+zip",
            CompressionMethod::Stored,
        )?;
        let container = CONTAINER.as_bytes();
        package.write(
            "META-INF/container.xml",
            container,
            CompressionMethod::Deflated,
        )?;
        Ok(package)
    }

    /// Its name is its id too.
    pub fn add(
        &mut self,
        name: &str,
        media_type: &str,
        attributes: &str,
        bytes: &[u8],
    ) -> io::Result<()> {
        self.manifest += &format!(
            "<item id=\"{name}\" href=\"{name}\" media-type=\"{media_type}\"{attributes}/>\n"
        );
        let method = match media_type.ends_with("+xml") || media_type.starts_with("text/") {
            true => CompressionMethod::Deflated,
            false => CompressionMethod::Stored,
        };
        self.write(&format!("book/{name}"), bytes, method)
    }

    /// An overlay comes with how long it lasts.
    pub fn add_page(
        &mut self,
        name: &str,
        xhtml: &str,
        overlay: Option<(String, u32)>,
    ) -> io::Result<()> {
        let mut attributes = String::new();
        if let Some((smil, millis)) = overlay {
            let (id, duration) = (name.replace(".xhtml", ".smil"), clock(millis));
            self.add(&id, "application/smil+xml", "", smil.as_bytes())?;
            self.durations +=
                &format!("<meta property=\"media:duration\" refines=\"#{id}\">{duration}</meta>\n");
            self.millis = self.millis.saturating_add(millis);
            attributes = format!(r#" media-overlay="{id}""#);
        }
        self.spine += &format!("<itemref idref=\"{name}\"/>\n");
        self.add(name, "application/xhtml+xml", &attributes, xhtml.as_bytes())
    }

    pub fn finish(mut self, book: &Book, edition: &Edition) -> io::Result<()> {
        let creator = |name: &String| format!("<dc:creator>{}</dc:creator>\n", escaped(name));
        let named = book.tellers.iter().filter(|name| !escaped(name).is_empty());
        if self.millis > 0 {
            let total = clock(self.millis);
            self.durations += &format!("<meta property=\"media:duration\">{total}</meta>\n");
        }
        let document = format!(
            r#"<?xml version="1.0" encoding="utf-8"?>
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="{lang}">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">urn:veillee:{id}</dc:identifier>
<dc:title>{title}</dc:title>
<dc:language>{lang}</dc:language>
{creators}<meta property="dcterms:modified">{modified}</meta>
<meta property="rendition:layout">pre-paginated</meta>
<meta property="rendition:spread">none</meta>
{durations}</metadata>
<manifest>
{manifest}</manifest>
<spine>
{spine}</spine>
</package>
"#,
            lang = language(book.lang),
            id = escaped(&edition.id),
            title = escaped(&book.title),
            creators = String::from_iter(named.map(creator)),
            modified = timestamp(edition.changed_at),
            durations = self.durations,
            manifest = self.manifest,
            spine = self.spine,
        );
        self.write(
            "book/package.opf",
            document.as_bytes(),
            CompressionMethod::Deflated,
        )?;
        self.zip.finish().map(drop).map_err(Into::into)
    }

    fn write(&mut self, name: &str, bytes: &[u8], method: CompressionMethod) -> io::Result<()> {
        let options = SimpleFileOptions::DEFAULT.compression_method(method);
        self.zip.start_file(name, options)?;
        self.zip.write_all(bytes)
    }
}

fn timestamp(date: i64) -> String {
    let at = time::OffsetDateTime::from_unix_timestamp(date.max(0) / 1000);
    let at = at.unwrap_or(time::OffsetDateTime::UNIX_EPOCH);
    let (year, month, day) = (at.year(), u8::from(at.month()), at.day());
    let (hour, minute, second) = at.to_hms();
    format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z")
}
