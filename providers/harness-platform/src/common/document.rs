//! Making and editing documents.

use provider_core::{Document, Json, Result};
use serde::Serialize;

/// A struct as a document, for an object that is put together here.
pub fn to_document(object: impl Serialize) -> Result<Document> {
    Ok(serde_json::from_value(serde_json::to_value(object)?)?)
}

/// The document `{"<key>": value}`.
pub fn wrapped(key: &str, value: impl Into<Json>) -> Document {
    Document::from_iter([(key.to_owned(), value.into())])
}

/// Just the fields `names` of `body`.
pub fn only(names: &[&str], mut body: Document) -> Document {
    body.retain(|name, _| names.contains(&name.as_str()));
    body
}

/// `body` without the fields `names`.
pub fn without(names: &[&str], mut body: Document) -> Document {
    body.retain(|name, _| !names.contains(&name.as_str()));
    body
}

/// The objects in the array under the key `list`, to be edited.
pub fn objects_in<'a>(
    holder: &'a mut Document,
    list: &str,
) -> impl Iterator<Item = &'a mut Document> + use<'a> {
    let items = holder.get_mut(list).and_then(Json::as_array_mut);
    items.into_iter().flatten().filter_map(Json::as_object_mut)
}

/// For an update that keeps what it leaves out: empties each text that was set and no longer is.
pub fn cleared<const N: usize>(mut body: Document, were_set: [(&str, bool); N]) -> Document {
    for (name, _) in were_set.into_iter().filter(|(_, was_set)| *was_set) {
        body.entry(name).or_insert_with(|| "".into());
    }
    body
}
