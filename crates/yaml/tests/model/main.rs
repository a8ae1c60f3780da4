#![allow(clippy::indexing_slicing, clippy::panic, clippy::unwrap_used)]

mod comparing;
mod editing;
mod limits;
mod properties;
mod reading;
mod reprints;

use yaml_model::{Document, Meaning};

fn document(text: &str) -> Document {
    Document::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn meaning(text: &str) -> Meaning {
    document(text).meaning()
}
