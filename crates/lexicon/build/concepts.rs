//! What words mean: concepts, each a sort of a few others.

use std::io;

use crate::format::{MOST_PARENTS, NO_PARENT};

#[derive(Default)]
pub struct Concepts {
    parents: Vec<Vec<u16>>,
    kinds: Vec<u32>,
}

impl Concepts {
    pub fn add(&mut self) -> u16 {
        assert!(self.kinds.len() < NO_PARENT.into(), "too many concepts");
        self.parents.push(Vec::new());
        self.kinds.push(0);
        (self.kinds.len() - 1) as u16
    }

    pub fn mark(&mut self, concept: u16, kinds: u32) {
        self.kinds[usize::from(concept)] |= kinds;
    }

    /// A link that would close a circle is left out.
    pub fn put_under(&mut self, concept: u16, parent: u16) {
        if !self.is_within(parent, concept) {
            self.parents[usize::from(concept)].push(parent);
        }
    }

    pub fn is_within(&self, concept: u16, other: u16) -> bool {
        concept == other
            || (self.parents[usize::from(concept)].iter()).any(|&up| self.is_within(up, other))
    }

    fn all_kinds(&self, concept: usize) -> u32 {
        (self.parents[concept].iter()).fold(self.kinds[concept], |kinds, &parent| {
            kinds | self.all_kinds(parent.into())
        })
    }

    pub fn table(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (concept, parents) in self.parents.iter().enumerate() {
            bytes.extend(self.all_kinds(concept).to_le_bytes());
            // Our own links come last, and count most.
            let parents = parents.iter().rev().chain(std::iter::repeat(&NO_PARENT));
            bytes.extend(parents.take(MOST_PARENTS).flat_map(|id| id.to_le_bytes()));
        }
        bytes
    }
}

pub fn no_such_parent(name: &str) -> io::Error {
    io::Error::other(format!("no line of knowledge/ starts with {name}"))
}
