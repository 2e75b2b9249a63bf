//! These tests read the PDFs back with poppler's tools (Debian: poppler-utils).

mod books;
mod files;
mod games;
mod lessons;
mod pages;
mod poppler;
mod reports;
mod samples;
