//! What the names at a crate's root stand for.

use std::collections::{BTreeMap, BTreeSet};

use syn::{Item, Type};

use super::paths::{self, GLOB};

#[derive(Default)]
pub struct Root {
    modules: BTreeSet<String>,
    items: BTreeSet<String>,
    /// Each name that the root imports, with the first name of its path.
    imports: BTreeMap<String, String>,
    /// The first names of its globs.
    globs: Vec<String>,
}

impl Root {
    pub fn new(items: &[Item]) -> Self {
        let mut root = Self::default();
        for item in items.iter().filter(|item| !paths::is_test_item(item)) {
            match item {
                Item::Mod(module) => drop(root.modules.insert(module.ident.to_string())),
                Item::Use(import) => paths::leaves(&import.tree).for_each(|leaf| root.import(leaf)),
                Item::Impl(_) => {}
                _ => root.items.extend(part_name(item)),
            }
        }
        root
    }

    fn import(&mut self, (name, path): (String, Vec<String>)) {
        let is_own = |segment: &String| segment == "crate" || segment == "self";
        let first = path.into_iter().find(|segment| !is_own(segment));
        match name == GLOB {
            true => self.globs.extend(first),
            false => self.imports.extend(first.map(|first| (name, first))),
        }
    }

    /// The parts that a path from the root may lead to. A glob leads to all that it could.
    pub fn parts_behind(&self, path: &[String]) -> Vec<&str> {
        let Some(name) = path.first() else {
            return Vec::new();
        };
        // A function may have the name of its module, and `pub use` it.
        let module = self.modules.get(name);
        let parts: Vec<&String> = if name == GLOB {
            self.modules.iter().chain(&self.items).collect()
        } else if path.len() > 1 && module.is_some() {
            Vec::from_iter(module)
        } else if let Some(first) = self.imports.get(name) {
            Vec::from_iter(self.part(first))
        } else if let Some(part) = self.part(name) {
            vec![part]
        } else {
            self.globs
                .iter()
                .filter_map(|first| self.part(first))
                .collect()
        };
        parts.into_iter().map(String::as_str).collect()
    }

    fn part(&self, name: &str) -> Option<&String> {
        self.modules.get(name).or(self.items.get(name))
    }
}

/// The part that an item of the root belongs to. An `impl` goes with its type.
pub fn part_name(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Impl(item) => match &*item.self_ty {
            Type::Path(own) => &own.path.segments.last()?.ident,
            _ => return None,
        },
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Mod(item) => &item.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}
