//! The paths by which a piece of code reaches its crate's root.

use std::collections::BTreeMap;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, ItemMod, ItemUse, Meta, UseTree};

pub const GLOB: &str = "*";

type Sources = BTreeMap<String, String>;

pub struct Mention {
    pub file: String,
    /// From the root.
    pub path: Vec<String>,
}

pub fn parse(sources: &Sources, file: &str) -> syn::File {
    syn::parse_file(&sources[file]).unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// Of an item of the root. For a module, that takes in its files.
pub fn mentions(sources: &Sources, root_file: &str, item: &Item) -> Vec<Mention> {
    let mut reader = Reader {
        sources,
        file: root_file.into(),
        module: Vec::new(),
        found: Vec::new(),
    };
    reader.visit_item(item);
    reader.found
}

/// Each name that a `use` brings in, with its path.
pub fn leaves(tree: &UseTree) -> impl Iterator<Item = (String, Vec<String>)> {
    let leaf =
        |name: &dyn ToString, last: &dyn ToString| vec![(name.to_string(), vec![last.to_string()])];
    match tree {
        UseTree::Glob(_) => leaf(&GLOB, &GLOB),
        UseTree::Name(name) => leaf(&name.ident, &name.ident),
        UseTree::Rename(name) => leaf(&name.rename, &name.ident),
        UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
        UseTree::Path(path) => leaves(&path.tree)
            .map(|(name, rest)| (name, [vec![path.ident.to_string()], rest].concat()))
            .collect(),
    }
    .into_iter()
}

pub fn is_test_item(item: &Item) -> bool {
    is_for_tests(match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => return false,
    })
}

/// `#[cfg(test)]`, or `#[cfg(all(test, …))]`.
fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => {
            let condition = list.tokens.to_string().replace(' ', "");
            condition == "test" || condition.starts_with("all(test,")
        }
        _ => false,
    })
}

struct Reader<'a> {
    sources: &'a Sources,
    file: String,
    module: Vec<String>,
    found: Vec<Mention>,
}

impl Reader<'_> {
    fn note(&mut self, path: &[String]) {
        let path = path.strip_prefix(&["self".to_owned()]).unwrap_or(path);
        let climbs = path.iter().take_while(|name| *name == "super").count();
        let from_root = match path {
            [first, rest @ ..] if first == "crate" => rest,
            _ if climbs == self.module.len() => &path[climbs..],
            _ => return,
        };
        self.found.push(Mention {
            file: self.file.clone(),
            path: from_root.to_vec(),
        });
    }

    /// What is in a macro or an attribute is not parsed, so any names joined by `::` are a path.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Vec::new(), 0);
        for token in tokens {
            if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
                colons += 1;
                continue;
            }
            if std::mem::take(&mut colons) != 2 {
                self.note(&std::mem::take(&mut path));
            }
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Group(group) => self.read_tokens(group.stream()),
                // As in `#[serde(with = "crate::hex")]`.
                TokenTree::Literal(text) if text.to_string().contains("::") => {
                    let text = text.to_string();
                    let names = text.trim_matches('"').split("::").map(String::from);
                    self.note(&names.collect::<Vec<_>>());
                }
                _ => {}
            }
        }
        self.note(&path);
    }

    fn read_file_of_module(&mut self) {
        let stem = self.module.join("/").replace("r#", "");
        let file = [format!("{stem}.rs"), format!("{stem}/mod.rs")]
            .into_iter()
            .find(|file| self.sources.contains_key(file))
            .unwrap_or_else(|| panic!("{}: the module {stem} has no file", self.file));
        let parsed = parse(self.sources, &file);
        let outer = std::mem::replace(&mut self.file, file);
        if !is_for_tests(&parsed.attrs) {
            self.visit_file(&parsed);
        }
        self.file = outer;
    }
}

impl<'ast> Visit<'ast> for Reader<'_> {
    fn visit_item(&mut self, item: &'ast Item) {
        if !is_test_item(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &'ast ImplItem) {
        if !matches!(item, ImplItem::Fn(method) if is_for_tests(&method.attrs)) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_item_mod(&mut self, module: &'ast ItemMod) {
        self.module.push(module.ident.to_string());
        match module.content {
            Some(_) => visit::visit_item_mod(self, module),
            None => self.read_file_of_module(),
        }
        self.module.pop();
    }

    fn visit_item_use(&mut self, import: &'ast ItemUse) {
        leaves(&import.tree).for_each(|(_, path)| self.note(&path));
    }

    fn visit_path(&mut self, path: &'ast syn::Path) {
        let names = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string());
        self.note(&names.collect::<Vec<_>>());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &'ast syn::Macro) {
        self.visit_path(&call.path);
        self.read_tokens(call.tokens.clone());
    }

    fn visit_meta_list(&mut self, list: &'ast syn::MetaList) {
        self.read_tokens(list.tokens.clone());
    }

    /// `pub(in crate::tale)` imports nothing.
    fn visit_visibility(&mut self, _: &'ast syn::Visibility) {}
}
