//! The forms that GitOps, a gRPC service behind a JSON gateway, takes and gives.

use base64::prelude::{BASE64_STANDARD, Engine};
use harness_platform_api::{is_null_or_empty_list, omit};
use provider_core::{Codec, Document, Error, Json, Result};
use serde::Serialize;
use serde_json::json;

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
    encode: |json| {
        let value = match json.as_str().map(str::parse) {
            Some(Ok(int_val)) => IntOrString::Int { int_val },
            _ => IntOrString::String { str_val: json },
        };
        Ok(serde_json::to_value(value)?)
    },
    decode: |json| {
        let text = json.get("strVal").filter(|text| *text != "");
        Ok(text.or(json.get("intVal")).unwrap_or(json).clone())
    },
};

#[derive(Serialize)]
#[serde(tag = "type", rename_all_fields = "camelCase")]
enum IntOrString {
    #[serde(rename = "0")]
    Int { int_val: i32 },
    #[serde(rename = "1")]
    String { str_val: Json },
}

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
            omit(&mut content, is_null_or_empty_list);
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
