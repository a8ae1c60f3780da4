//! An object's address: the fields that tell it from every other.

use super::ResourceType;
use crate::diff::{key, satisfies};
use crate::document::decode_only;
use crate::schema::{Block, Lookup};
use crate::{Document, Error, Result, Value};

impl ResourceType {
    pub(super) fn address_paths(&self) -> impl Iterator<Item = &'static str> {
        let keys = self.block.fields.iter().filter(|f| f.lookup == Lookup::Key);
        let places = self.listing.into_iter().flat_map(|listing| listing.by);
        let others = self.identity().paths.iter().chain(places).copied();
        keys.map(|field| field.name).chain(others)
    }

    /// The type and the address as one text, however the address is spelt.
    pub(super) fn address_key(&self, object: &Value) -> String {
        format!("{} {}", self.name, self.address_text(object))
    }

    pub(super) fn address_text(&self, object: &Value) -> String {
        let parts = (self.address_paths())
            .filter_map(|path| Some(key(&self.block.field(path)?.shape, object.at(path))));
        format!("{:?}", Vec::from_iter(parts))
    }
}

/// Refuses a document whose keys are not those that were `asked` for. A search can match more
/// than it was meant to, and the next write would then reach the other object.
///
/// A key among `meant_empty` that was not given must be empty: it names a scope.
pub(super) fn check(
    block: &Block,
    meant_empty: &[&str],
    asked: &Value,
    found: &Document,
) -> Result<()> {
    for field in block.fields.iter().filter(|f| f.lookup == Lookup::Key) {
        let expected = asked.get(field.name);
        let Some(Value::String(actual)) = decode_only(block, field.name, found) else {
            continue;
        };
        let is_open = expected.is_zero() && !(field.is_scope && meant_empty.contains(&field.name));
        // Servers find some objects in any letter case, and by a reference with a prefix.
        let bare = |text: &str| text.rsplit('.').next().unwrap_or(text).to_lowercase();
        let has_one_prefix = actual.contains('.') != expected.text().contains('.');
        let is_it = actual.to_lowercase() == expected.text().to_lowercase()
            || (has_one_prefix && bare(&actual) == bare(expected.text()))
            || satisfies(field, &actual.as_str().into(), expected);
        if !(actual.is_empty() || is_open || is_it) {
            return Err(Error::new(format!(
                "The server answered with another object, whose `{}` is {:?}.",
                field.name,
                redact::scrub(&actual)
            )));
        }
    }
    Ok(())
}
