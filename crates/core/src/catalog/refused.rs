//! Types that a provider names only in order to say where they have gone.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{Diagnostic, Json};

/// The CLI asks a provider only about a block that fits its schema. So to refuse a type in its own
/// words, a provider must know the type's outline.
pub struct Refused {
    pub outlines: Outlines,
    /// The error for any use of the type with this name.
    pub explain: fn(&str) -> Diagnostic,
}

#[derive(Default, Deserialize)]
pub struct Outlines {
    pub resources: BTreeMap<String, Outline>,
    pub data_sources: BTreeMap<String, Outline>,
}

/// The members of a block, by name.
pub type Outline = BTreeMap<String, Member>;

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Member {
    Block(Outline),
    /// Its type constraint, as the protocol writes it.
    Attribute(Json),
}
