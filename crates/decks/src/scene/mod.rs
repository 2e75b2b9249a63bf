//! A picture as data: a backdrop, then layers from back to front. docs/decks.md has the format.

mod canvas;
mod cues;
pub mod cut;
mod layer;
mod shapes;

pub use canvas::Canvas;
pub use cues::{Look, Setting, Weather};

use crate::icons::{self, Set};
use crate::{Source, SourceError};
use cues::Role;
use layer::Layer;
use serde::Deserialize;
use std::collections::BTreeMap;

/// Deep enough for any picture, and what stops a scene that contains itself.
const DEEPEST: usize = 8;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    /// Another scene, drawn first.
    backdrop: Option<String>,
    /// A gradient from top to bottom that fills the card's window.
    #[serde(default)]
    sky: Vec<String>,
    #[serde(default)]
    layers: Vec<Layer>,

    /// For a part, the role of the layers that place it.
    stage: Option<Role>,
    pub setting: Option<Setting>,
    pub look: Option<Look>,
    pub weather: Option<Weather>,
    /// An item too big to hold.
    pub stands: Option<bool>,
    /// A character that keeps off the floor.
    pub flies: Option<bool>,
    /// Its figure's size on the stage, as a percentage of that on the card.
    pub stature: Option<f32>,
}

/// All the scenes of one game, checked: each icon, part and colour that they name exists.
#[derive(Debug)]
pub struct Scenes {
    by_name: BTreeMap<String, Scene>,
    /// Where a bare icon name is looked for first.
    set: Set,
}

impl Scenes {
    /// Reads every file in `folders`. `colours` are the names allowed beside `#rrggbb`.
    pub fn read(
        source: &Source,
        folders: &[&str],
        set: Set,
        colours: &[&str],
    ) -> Result<Self, SourceError> {
        let mut by_name = BTreeMap::new();
        for file in folders.iter().flat_map(|folder| source.parse(folder)) {
            let (path, scenes): (_, BTreeMap<String, Scene>) = file?;
            for (name, scene) in scenes {
                if by_name.insert(name.clone(), scene).is_some() {
                    return Err(SourceError::new(path, format!("[{name}] exists already")));
                }
            }
        }
        let scenes = Self { by_name, set };
        for name in scenes.by_name.keys() {
            scenes
                .check(name, colours, 0)
                .map_err(|cause| SourceError::new(format!("scene [{name}]"), cause))?;
        }
        Ok(scenes)
    }

    /// Whether this scene is a whole picture, which has a sky. A part such as "castle" is not, and
    /// so does not hide the icon of the same name.
    pub fn has(&self, name: &str) -> bool {
        self.stack(name).any(|scene| !scene.sky.is_empty())
    }

    /// What the scene says, else what the nearest of its backdrops does.
    pub fn cue<T>(&self, name: &str, read: fn(&Scene) -> Option<T>) -> Option<T> {
        self.stack(name).find_map(read)
    }

    /// A scene, then its backdrop, and so on.
    fn stack(&self, name: &str) -> impl Iterator<Item = &Scene> + use<'_> {
        std::iter::successors(self.by_name.get(name), |scene| {
            self.by_name.get(scene.backdrop.as_ref()?)
        })
    }

    pub fn has_part(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    pub fn icon(&self, name: &str) -> Option<icons::Icon> {
        icons::find(name, self.set)
    }

    fn check(&self, name: &str, colours: &[&str], depth: usize) -> Result<(), String> {
        let Some(scene) = self.by_name.get(name) else {
            return Err(format!("there is no scene [{name}]"));
        };
        if depth > DEEPEST {
            return Err(format!("[{name}] contains itself, or is nested too deep"));
        }
        for (number, layer) in (1..).zip(&scene.layers) {
            layer
                .check(self.set)
                .map_err(|cause| format!("layer {number}: {cause}"))?;
        }
        let mut used = scene
            .layers
            .iter()
            .flat_map(Layer::colours)
            .chain(&scene.sky);
        if let Some(colour) = used.find(|c| !is_hex(c) && !colours.contains(&c.as_str())) {
            return Err(format!("\"{colour}\" is not #rrggbb or one of {colours:?}"));
        }
        let parts = scene.layers.iter().filter_map(|layer| layer.part.as_ref());
        parts
            .chain(&scene.backdrop)
            .try_for_each(|part| self.check(part, colours, depth + 1))
    }
}

fn is_hex(colour: &str) -> bool {
    colour.strip_prefix('#').is_some_and(|digits| {
        matches!(digits.len(), 3 | 6) && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    })
}
