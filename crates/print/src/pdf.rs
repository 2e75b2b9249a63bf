//! Writes drawings into a PDF.

use crate::drawing::{Art, Drawing, Mark};
use crate::paper::{Area, Paper, area};
use crate::text::{Font, Line, Look, Style};
use crate::theme::say;
use decks::{Photos, art, upload_of};
use krilla::color::rgb;
use krilla::geom::{Point, Size, Transform};
use krilla::graphic::Graphic;
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla_svg::{SurfaceExt, SvgSettings};
use language::Lang;
use std::collections::{BTreeSet, HashMap};

pub struct Pdf {
    pub bytes: Vec<u8>,
    /// Characters that no font has. Each is shown as a mark, and the user should be told.
    pub missing: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the photo {0} is not a JPEG that can be read")]
    Photo(String),
    #[error("a picture cannot be drawn: {0}")]
    Picture(#[from] usvg::Error),
    #[error("the PDF cannot be written: {0}")]
    Writing(String),
}

struct Painter<'a> {
    photos: &'a Photos,
    graphics: HashMap<&'a Art, (Graphic, usvg::Size)>,
    emoji: HashMap<&'static str, (Graphic, usvg::Size)>,
    missing: BTreeSet<String>,
}

pub fn write(
    pages: &[Drawing],
    photos: &Photos,
    paper: Paper,
    title: &str,
    lang: Lang,
) -> Result<Pdf, Error> {
    write_on(pages, photos, paper.page(), title, lang)
}

pub fn write_on(
    pages: &[Drawing],
    photos: &Photos,
    Area { width, height, .. }: Area,
    title: &str,
    lang: Lang,
) -> Result<Pdf, Error> {
    let mut document = krilla::Document::new();
    let metadata = Metadata::new()
        .title(language::tidy_line(title))
        .creator("Veillée".into());
    document.set_metadata(metadata.language(say(lang, "fr", "en").into()));
    let mut painter = Painter {
        photos,
        graphics: HashMap::new(),
        emoji: HashMap::new(),
        missing: BTreeSet::new(),
    };
    for drawing in pages {
        let mut page = document
            .start_page_with(PageSettings::from_wh(width, height).expect("paper has a size"));
        painter.draw(&mut page.surface(), drawing)?;
    }
    let bytes = document
        .finish()
        .map_err(|error| Error::Writing(format!("{error:?}")))?;
    Ok(Pdf {
        bytes,
        missing: painter.missing.into_iter().collect(),
    })
}

impl<'a> Painter<'a> {
    fn draw(&mut self, surface: &mut Surface, drawing: &'a Drawing) -> Result<(), Error> {
        drawing.0.iter().try_for_each(|mark| match mark {
            Mark::Art(art, place) => {
                if !self.graphics.contains_key(art) {
                    self.graphics
                        .insert(art, graphic(surface, &self.svg(art)?)?);
                }
                stamp(surface, &self.graphics[art], *place);
                Ok(())
            }
            Mark::Photo(key, place) => self.whole_photo(surface, key, *place),
            Mark::Text(line, start, style) => self.line(surface, line, *start, *style),
            Mark::Group(transform, drawing) => {
                surface.push_transform(transform);
                let outcome = self.draw(surface, drawing);
                surface.pop();
                outcome
            }
        })
    }

    fn svg(&self, art: &Art) -> Result<String, Error> {
        Ok(match art {
            Art::Face {
                game,
                kind,
                interrupt,
                picture,
                ink,
            } => {
                let picture = picture.as_deref();
                art::printed_face(
                    *game,
                    *kind,
                    *interrupt,
                    picture,
                    self.photo(picture)?,
                    *ink,
                )
            }
            Art::Illustration(game, kind, picture) => {
                let picture = picture.as_deref();
                art::illustration(*game, *kind, picture, self.photo(picture)?)
            }
            Art::Back(game, kind) => art::back(*game, *kind),
            Art::Svg(svg) => svg.clone(),
        })
    }

    /// Checked here, since the SVG renderer would leave a hole and say nothing.
    fn photo(&self, picture: Option<&str>) -> Result<Option<&'a [u8]>, Error> {
        let Some((hash, jpeg)) = picture
            .and_then(upload_of)
            .and_then(|hash| self.photos.get_key_value(hash))
        else {
            return Ok(None);
        };
        Image::from_jpeg(jpeg.clone().into(), false).map_err(|_| Error::Photo(hash.clone()))?;
        Ok(Some(jpeg))
    }

    fn whole_photo(&self, surface: &mut Surface, key: &str, place: Area) -> Result<(), Error> {
        let Some(jpeg) = self.photos.get(key) else {
            return Ok(());
        };
        let image = Image::from_jpeg(jpeg.clone().into(), true);
        let image = image.map_err(|_| Error::Photo(key.into()))?;
        let (width, height) = image.size();
        let place = place.fitting(width as f32, height as f32);
        let size = Size::from_wh(place.width, place.height);
        surface.push_transform(&Transform::from_translate(place.x, place.y));
        size.inspect(|&size| surface.draw_image(image, size));
        surface.pop();
        Ok(())
    }

    fn line(
        &mut self,
        surface: &mut Surface,
        line: &Line,
        [mut x, y]: [f32; 2],
        style: Style,
    ) -> Result<(), Error> {
        let size = style.size;
        for run in line
            .clusters()
            .chunk_by(|a, b| a.look == b.look && matches!(a.look, Look::Letters(_)))
        {
            let (font, opacity) = match run[0].look {
                Look::Letters(font) => (font, NormalizedF32::ONE),
                Look::Missing => {
                    self.missing.insert(line.text.of(run[0]).to_owned());
                    (Font::DejaVu, NormalizedF32::ONE)
                }
                Look::Emoji(name) => {
                    if !self.emoji.contains_key(name) {
                        let svg = art::icon(&format!("emoji:{name}")).unwrap_or_default();
                        self.emoji.insert(name, graphic(surface, &svg)?);
                    }
                    let place = area(x, y - 0.82 * size, size, size);
                    stamp(surface, &self.emoji[name], place);
                    (Font::DejaVu, NormalizedF32::ZERO)
                }
            };
            let glyphs: Vec<_> = run
                .iter()
                .flat_map(|cluster| cluster.glyphs.clone())
                .collect();
            surface.set_fill(Some(Fill {
                paint: colour(style.colour).into(),
                opacity,
                ..Fill::default()
            }));
            surface.draw_glyphs(
                Point::from_xy(x, y),
                &glyphs,
                font.embedded(),
                &line.text.source,
                size,
                style.is_ornament,
            );
            x += size * run.iter().map(|cluster| cluster.width).sum::<f32>();
        }
        Ok(())
    }
}

fn graphic(surface: &mut Surface, svg: &str) -> Result<(Graphic, usvg::Size), Error> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default())?;
    let size = Size::from_wh(tree.size().width(), tree.size().height()).expect("usvg checks sizes");
    let mut stream = surface.stream_builder();
    stream
        .surface()
        .draw_svg(&tree, size, SvgSettings::default());
    Ok((Graphic::new(stream.finish(), false), tree.size()))
}

fn stamp(surface: &mut Surface, (graphic, size): &(Graphic, usvg::Size), place: Area) {
    let (across, down) = (place.width / size.width(), place.height / size.height());
    surface.push_transform(&Transform::from_row(
        across, 0.0, 0.0, down, place.x, place.y,
    ));
    surface.draw_graphic(graphic.clone());
    surface.pop();
}

fn colour(hex: &str) -> rgb::Color {
    let [_, red, green, blue] = u32::from_str_radix(&hex[1..], 16)
        .unwrap_or(0)
        .to_be_bytes();
    rgb::Color::new(red, green, blue)
}
