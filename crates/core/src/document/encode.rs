//! From a value to the body of a request.

use super::{Document, DocumentExt, Json};
use crate::schema::{Block, Field, Kind, Shape};
use crate::{Result, Value};

/// Null, unknown and empty strings are left out. `false`, `0` and empty lists are sent.
pub(crate) fn encode(block: &Block, object: &Value) -> Result<Document> {
    let mut document = Document::new();
    // Fallbacks go first, so that whichever variant is set overwrites them.
    let unset = |field: &&Field| !field.is_set(&object.get(field.name).known_part());
    let fallbacks = block.fields.iter().filter(unset).flat_map(|f| &f.otherwise);
    for constant in block.constants.iter().chain(fallbacks) {
        document.put(constant.location.as_str(), constant.value.clone());
    }
    for field in &block.fields {
        let value = match (object.get(field.name), field.layout) {
            (Value::String(text), Some(layout)) => layout.completed(text, object).into(),
            (value, _) => value.known_part(),
        };
        put_field(&mut document, field, value.or(&field.default))?;
    }
    for adjust in &block.on_send {
        adjust(object, &mut document)?;
    }
    Ok(document)
}

fn put_field(document: &mut Document, field: &Field, value: &Value) -> Result<()> {
    let Some(location) = &field.send else {
        return Ok(());
    };
    let is_set = field.is_set(value);
    let is_meaningful_zero = match value {
        Value::Null | Value::String(_) => false,
        _ if field.merged || !field.when.is_empty() => false,
        // Two fields may share a place, and the empty one must not erase the other.
        _ => document.at(location.as_str()).is_none(),
    };
    if !(is_set || is_meaningful_zero || field.always) {
        return Ok(());
    }
    if is_set {
        for constant in &field.when {
            document.put(constant.location.as_str(), constant.value.clone());
        }
    }

    let json = match field.shape.block() {
        Some(block) if field.merged => encode(block, &crate::diff::merged(block, value))?.into(),
        _ => to_json(&field.shape, value.or(&field.shape.blank()))?,
    };
    let json = match field.shape.codec {
        Some(codec) => (codec.encode)(json).map_err(|error| error.at(field.name))?,
        None => json,
    };
    if !(location.is_inline() && json.is_null()) {
        document.put(location.as_str(), json);
    }
    Ok(())
}

fn to_json(shape: &Shape, value: &Value) -> Result<Json> {
    match &shape.kind {
        _ if value.is_null() => Ok(Json::Null),
        Kind::Object(block) => Ok(encode(block, value)?.into()),
        Kind::Many(_, element) => (value.items().iter())
            .filter(|item| !item.is_null())
            .map(|item| to_json(element, item))
            .collect(),
        _ => Ok(value.to_json()),
    }
}
