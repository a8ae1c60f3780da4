//! From a reply to a value.

use std::borrow::Cow;

use super::{Constant, Document, DocumentExt, Json, scalar};
use crate::schema::{Block, Field, Kind, Shape};
use crate::{Error, Result, Value};

/// What the reply says of each field. Whatever it lacks is null.
pub(crate) fn decode(block: &Block, document: &Document) -> Result<Value> {
    if let Some((constant, found)) = contradicted(block, document) {
        let (place, expected) = (&constant.location, &constant.value);
        let message = format!("The object's `{place}` is {found}, not {expected}.");
        return Err(Error::new(message).with_hint("Another type manages such objects."));
    }
    let object = decode_object(block, document)?;
    block.register_secrets(&object);
    Ok(object)
}

/// Whether the document is not that of another type.
pub(crate) fn is_of_block(block: &Block, document: &Document) -> bool {
    contradicted(block, document).is_none()
}

fn contradicted<'a>(block: &'a Block, document: &'a Document) -> Option<(&'a Constant, &'a Json)> {
    block.constants.iter().find_map(|constant| {
        let found = document.at(constant.location.as_str())?;
        (*found != constant.value).then_some((constant, found))
    })
}

/// One field of the document, as it is before any `on_read`. `None` if the field is never read.
pub(crate) fn decode_only(block: &Block, path: &str, document: &Document) -> Option<Value> {
    block.field(path)?.read.as_ref()?;
    let (name, rest) = path.split_once('.').unzip();
    let value = decode_field(block.field(name.unwrap_or(path))?, document).unwrap_or_default();
    Some(rest.map_or(&value, |rest| value.at(rest)).clone())
}

/// The fields for which [`decode`] fails.
pub(crate) fn undecodable(block: &Block, document: &Document) -> Vec<&'static str> {
    let mut document = document.clone();
    if (block.on_read.iter()).any(|adjust| adjust(&mut document).is_err()) {
        return Vec::new();
    }
    let failing = (block.fields.iter()).filter(|field| decode_field(field, &document).is_err());
    failing.map(|field| field.name).collect()
}

fn decode_object(block: &Block, document: &Document) -> Result<Value> {
    let mut document = Cow::Borrowed(document);
    for adjust in &block.on_read {
        adjust(document.to_mut())?;
    }
    (block.fields.iter())
        .map(|field| Ok((field.name, decode_field(field, &document)?)))
        .collect()
}

fn decode_field(field: &Field, document: &Document) -> Result<Value> {
    let Some(location) = &field.read else {
        return Ok(Value::Null);
    };
    let holds = |constant: &Constant| constant.holds_in(document);
    if !field.when.iter().all(holds) || field.unless.iter().any(holds) {
        return Ok(Value::Null);
    }

    let json = match document.at(location.as_str()) {
        Some(json) => Cow::Borrowed(json),
        None if location.is_inline() => Cow::Owned(document.clone().into()),
        None if field.is_marker() && (field.merged || field.is_wrapped()) => {
            Cow::Owned(Document::new().into())
        }
        None => return Ok(Value::Null),
    };
    let json = match field.shape.codec {
        Some(codec) => Cow::Owned((codec.decode)(&json)?),
        None => json,
    };
    if field.merged {
        let only = from_json(field, field.shape.element(), &json)?;
        Ok([only].into_iter().filter(|only| !only.is_null()).collect())
    } else {
        from_json(field, &field.shape, &json)
    }
}

fn from_json(field: &Field, shape: &Shape, json: &Json) -> Result<Value> {
    match (&shape.kind, json) {
        (Kind::Object(block), Json::Object(document)) => decode_object(block, document),
        (Kind::Many(_, element), Json::Array(items)) => (items.iter())
            .filter(|item| !item.is_null())
            .map(|item| from_json(field, element, item))
            .collect(),
        (Kind::Map(element), Json::Object(entries)) => (entries.iter())
            .map(|(key, entry)| Ok((key.as_str(), from_json(field, element, entry)?)))
            .collect(),
        (kind, _) => scalar(kind, json).ok_or_else(|| {
            let name = field.name;
            Error::new(format!("The reply has an unexpected shape for `{name}`."))
        }),
    }
}
