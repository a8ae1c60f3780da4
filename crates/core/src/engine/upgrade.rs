//! Opens stored state, whichever release wrote it.
//!
//! The schema version is always 0, although attributes have come, gone and changed type. So every
//! attribute is read by what it holds: unknown ones are dropped, and missing ones are null.

use std::collections::HashMap;

use serde_json::value::RawValue;

use super::ResourceType;
use crate::document::scalar;
use crate::schema::{Block, Field, Kind, Lookup, Presence, Shape};
use crate::{Diagnostic, Json, Value};

impl ResourceType {
    pub fn upgrade(&self, schema_version: i64, json: &[u8]) -> Result<Value, Diagnostic> {
        let refuse = |detail: String| {
            Diagnostic::error(format!("Cannot open the state of {}", self.name), detail)
        };
        if schema_version != 0 {
            return Err(refuse(format!(
                "It has schema version {schema_version}, from a later release. Upgrade the provider."
            )));
        }
        let stored: Json = serde_json::from_slice(json)
            .map_err(|error| refuse(format!("It is not valid JSON: {error}.")))?;

        // Both generations of Harness use some type names. Reading the other's object would find
        // nothing, and plan to make it again.
        let keys = self.block.fields.iter().filter(|f| f.lookup == Lookup::Key);
        let keys = keys.filter(|f| f.presence == Presence::Required || f.derived.is_some());
        let mut needed = keys
            .map(|key| key.name)
            .chain(self.distinguishing_attribute);
        if let Some(name) = needed.find(|name| stored.get(name).is_none()) {
            return Err(refuse(format!(
                "It has no `{name}`, so it belongs to another provider's type of the same name. \
                 Set the resource's `provider` argument to the provider that made it."
            )));
        }
        let mut object = open_object(&self.block, &stored)
            .map_err(|name| refuse(format!("Its `{name}` holds a value of another type.")))?;
        if self.block.holds(is_fraction) {
            restore_digits(&self.block, serde_json::from_slice(json).ok(), &mut object);
        }
        Ok(object)
    }
}

fn is_fraction(field: &Field) -> bool {
    matches!(field.shape.kind, Kind::Float)
}

/// Reads each fraction again from its text, of which a JSON value keeps only the nearest float.
fn restore_digits(block: &Block, stored: Option<&RawValue>, object: &mut Value) -> Option<()> {
    let stored: HashMap<String, &RawValue> = serde_json::from_str(stored?.get()).ok()?;
    let Value::Map(entries) = object else {
        return None;
    };
    for (name, value) in entries {
        let (Some(field), Some(text)) = (block.field(name), stored.get(name)) else {
            continue;
        };
        if let Some(nested) = field.shape.block() {
            let texts: Vec<&RawValue> = serde_json::from_str(text.get()).unwrap_or_default();
            let objects = match value {
                Value::List(items) => items.as_mut_slice(),
                only => std::slice::from_mut(only),
            };
            for (object, text) in objects.iter_mut().zip(texts) {
                restore_digits(nested, Some(text), object);
            }
        } else if let (true, Ok(number)) = (is_fraction(field), text.get().parse()) {
            *value = Value::Number(number);
        }
    }
    Some(())
}

/// The error is the name of the attribute that cannot be converted.
fn open_object(block: &Block, stored: &Json) -> Result<Value, &'static str> {
    (block.fields.iter())
        .map(|field| {
            let stored = stored.get(field.name).unwrap_or(&Json::Null);
            Ok((field.name, open(field.name, &field.shape, stored)?))
        })
        .collect()
}

pub(super) fn open(
    name: &'static str,
    shape: &Shape,
    stored: &Json,
) -> Result<Value, &'static str> {
    match (&shape.kind, stored) {
        (Kind::Object(block), Json::Object(_)) => open_object(block, stored),
        (Kind::Object(_), Json::Array(items)) => {
            open(name, shape, items.first().unwrap_or(&Json::Null))
        }
        (Kind::Many(_, element), Json::Array(items)) => (items.iter())
            .map(|item| match element.block() {
                // SDKv2 can store an empty block as null.
                Some(block) => open_object(block, item),
                None => open(name, element, item),
            })
            .collect(),
        (Kind::Many(..), Json::Null) if shape.block().is_some() => Ok(shape.blank()),
        (Kind::Map(element), Json::Object(entries)) => (entries.iter())
            .map(|(key, entry)| Ok((key.as_str(), open(name, element, entry)?)))
            .collect(),
        (_, Json::Array(items)) if items.is_empty() => Ok(Value::Null),
        (_, Json::Object(entries)) if entries.is_empty() => Ok(Value::Null),
        (kind, _) => scalar(kind, stored).ok_or(name),
    }
}
