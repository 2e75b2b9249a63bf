mod disputes;
mod games;
mod people;
mod support;
