//! The forms that GitOps, a gRPC service behind a JSON gateway, takes and gives.

use base64::prelude::{BASE64_STANDARD, Engine};
use harness_transport::ErrorKind;
use serde_json::json;

use crate::common::*;

/// The request made of these parts of a declaration's body. The rest is in the path and the query.
pub fn request(mut body: Document, parts: &[&str]) -> Document {
    body.retain(|name, _| parts.contains(&name.as_str()));
    prune(&mut body);
    body
}

/// To this service, null and an empty list are the same as nothing.
fn prune(document: &mut Document) {
    document.retain(|_, value| !value.is_null() && *value != json!([]));
    for value in document.values_mut() {
        match value {
            Json::Object(inner) => prune(inner),
            Json::Array(items) => items
                .iter_mut()
                .filter_map(Json::as_object_mut)
                .for_each(prune),
            _ => {}
        }
    }
}

/// Refuses a reply with no text at `path`, lest what it lacks be taken for a change.
pub fn holding(path: &str, reply: Document) -> Result<Document> {
    if reply.text_at(path).is_some() {
        return Ok(reply);
    }
    let message = format!("Harness's reply holds no `{path}`");
    Err(harness_transport::Error::new(ErrorKind::BadReply, message).into())
}

/// For a block that configurations may repeat, of which the API takes one. Unlike a `merged`
/// block, it counts even when it is empty.
pub const SINGLE: Codec = Codec {
    encode: single,
    decode: |json| Ok(json!([json])),
};

/// The same, for a block that the API takes as free-form JSON.
pub const SINGLE_RAW: Codec = Codec {
    encode: |json| single(json).map(to_raw),
    decode: |json| Ok(json!([from_raw(json)])),
};

/// A map of strings that the API takes as free-form JSON.
pub const RAW_MAP: Codec = Codec {
    encode: |json| {
        Ok(if json == json!({}) {
            Json::Null
        } else {
            to_raw(json)
        })
    },
    decode: |json| Ok(as_strings(from_raw(json))),
};

/// A list of such maps.
pub const RAW_MAPS: Codec = Codec {
    encode: |json| Ok(each(&json, |map| to_raw(map.clone()))),
    decode: |json| Ok(each(json, |map| as_strings(from_raw(map)))),
};

/// A count or a percentage. Replies give it bare.
pub const INT_OR_STRING: Codec = Codec {
    encode: |json| match json.as_str().map(str::parse::<i32>) {
        Some(Ok(count)) => Ok(json!({"type": "0", "intVal": count})),
        _ => Ok(json!({"type": "1", "strVal": json})),
    },
    decode: |json| {
        let text = json.get("strVal").filter(|text| *text != "");
        Ok(text.or(json.get("intVal")).unwrap_or(json).clone())
    },
};

fn single(json: Json) -> Result<Json> {
    match json {
        Json::Array(blocks) if blocks.len() > 1 => {
            Err(Error::new("Argo CD takes only one such block."))
        }
        Json::Array(mut blocks) => Ok(blocks.pop().into()),
        other => Ok(other),
    }
}

fn each(list: &Json, convert: fn(&Json) -> Json) -> Json {
    list.as_array()
        .map_or_else(|| list.clone(), |items| items.iter().map(convert).collect())
}

fn to_raw(json: Json) -> Json {
    match native(json) {
        Json::Object(mut content) => {
            prune(&mut content);
            json!({"raw": BASE64_STANDARD.encode(Json::from(content).to_string())})
        }
        other => other,
    }
}

/// The gateway does not look inside free-form JSON, so that is written as Kubernetes reads it.
fn native(json: Json) -> Json {
    let field = |(name, value): (String, Json)| {
        let seconds = value.as_str().filter(|_| name == "requeueAfterSeconds");
        let seconds = seconds.and_then(|seconds| seconds.parse::<i64>().ok());
        (name, seconds.map_or_else(|| native(value), Json::from))
    };
    match from_raw(&json) {
        Json::Object(fields) => fields.into_iter().map(field).collect(),
        Json::Array(items) => items.into_iter().map(native).collect(),
        scalar => scalar,
    }
}

/// Replies give free-form JSON bare, though the API's description has it wrapped.
fn from_raw(json: &Json) -> Json {
    let raw = json.get("raw").and_then(Json::as_str);
    let bytes = raw.and_then(|raw| BASE64_STANDARD.decode(raw).ok());
    let content = bytes.and_then(|bytes| serde_json::from_slice::<Document>(&bytes).ok());
    content.map_or_else(|| json.clone(), Json::from)
}

/// A nested value, which only a change outside can have made, shows as JSON text.
fn as_strings(mut map: Json) -> Json {
    for value in map
        .as_object_mut()
        .into_iter()
        .flat_map(Document::values_mut)
    {
        if value.is_object() || value.is_array() {
            *value = value.to_string().into();
        }
    }
    map
}
