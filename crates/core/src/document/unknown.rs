//! The properties of a reply that its type's declaration does not mention.

use std::collections::{BTreeMap, BTreeSet};

use super::{Document, Json};
use crate::schema::Block;

/// Only the outermost of each is given, since what lies within may be keyed by a user's own words.
pub(crate) fn unknown_properties(block: &Block, reply: &Document) -> BTreeSet<String> {
    let mut reply = reply.clone();
    for adjust in &block.on_read {
        // Decoding reports the failure.
        let _ = adjust(&mut reply);
    }
    let (mut known, mut unknown) = (Known::default(), BTreeSet::new());
    known.add(block);
    known.compare("", &reply.into(), &mut unknown);
    unknown
}

/// The declared properties of an object. With none, all that the object holds is one field's value.
#[derive(Default)]
struct Known<'a>(BTreeMap<&'a str, Known<'a>>);

impl<'a> Known<'a> {
    fn add(&mut self, block: &'a Block) {
        let of_fields = block.fields.iter().flat_map(|field| field.constants());
        for constant in block.constants.iter().chain(of_fields) {
            self.at(constant.location.as_str());
        }
        for field in &block.fields {
            // A codec or a hook gives the block another layout than the reply has.
            let nested = (field.shape.block())
                .filter(|nested| field.shape.codec.is_none() && nested.on_read.is_empty());
            let send = (field.send.iter()).filter(|place| field.read.as_ref() != Some(place));
            for place in field.read.iter().chain(send) {
                let known = self.at(place.as_str());
                nested.into_iter().for_each(|nested| known.add(nested));
            }
        }
    }

    /// All elements of an array count as one.
    fn at(&mut self, path: &'a str) -> &mut Self {
        let is_name = |step: &&str| !step.bytes().all(|byte| byte.is_ascii_digit());
        let names = path.split('.').filter(is_name);
        names.fold(self, |known, name| known.0.entry(name).or_default())
    }

    fn compare(&self, prefix: &str, json: &Json, unknown: &mut BTreeSet<String>) {
        match json {
            _ if self.0.is_empty() => {}
            Json::Array(items) => (items.iter()).for_each(|it| self.compare(prefix, it, unknown)),
            Json::Object(properties) => {
                for (name, json) in properties.iter().filter(|(_, json)| !json.is_null()) {
                    match self.0.get(name.as_str()) {
                        Some(known) => known.compare(&format!("{prefix}{name}."), json, unknown),
                        None => drop(unknown.insert(format!("{prefix}{name}"))),
                    }
                }
            }
            _ => {}
        }
    }
}
