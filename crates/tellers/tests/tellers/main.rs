mod disputes;
mod games;
mod packs;
mod people;
mod support;
