mod company;
mod disputes;
mod games;
mod packs;
mod people;
mod solo;
mod support;
