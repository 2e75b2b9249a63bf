//! These tests read the PDFs back with poppler's tools (Debian: poppler-utils).

mod books;
mod games;
mod poppler;
mod reports;
mod samples;
