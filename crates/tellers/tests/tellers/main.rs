mod games;
mod people;
mod support;
