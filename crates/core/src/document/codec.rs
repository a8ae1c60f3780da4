//! Conversions for a field whose form in the API is not its form in Terraform.

use super::{Json, scalar};
use crate::declare::{join_tag, split_tag};
use crate::schema::Kind;
use crate::{Error, Result};

/// Runs on a field's JSON after the usual mapping when sending, and before it when reading.
#[derive(Clone, Copy, Debug)]
pub struct Codec {
    pub encode: fn(Json) -> Result<Json>,
    pub decode: fn(&Json) -> Result<Json>,
}

/// Terraform's own form, for a type that would otherwise be converted.
pub const PLAIN: Codec = Codec {
    encode: Ok,
    decode: unchanged,
};

/// A string that the API takes as a number.
pub const NUMBER: Codec = Codec {
    encode: |json| {
        let number = scalar(&Kind::Float, &json).ok_or_else(|| Error::new("It must be a number."));
        Ok(number?.to_json())
    },
    decode: unchanged,
};

/// A list that the API takes as one string, with commas between the items.
pub const COMMA_SEPARATED: Codec = Codec {
    encode: |json| Ok(strings(&json).collect::<Vec<_>>().join(",").into()),
    decode: |json| match json {
        Json::String(text) => {
            let items = text.split(',').map(str::trim);
            Ok(items.filter(|item| !item.is_empty()).collect())
        }
        other => unchanged(other),
    },
};

/// Tags as `{"key": "value"}`.
pub const TAG_MAP: Codec = Codec {
    encode: |json| Ok(strings(&json).map(split_tag).collect()),
    decode: |json| match json {
        Json::Object(tags) => Ok(tags.iter().map(|(k, v)| tag(k, Some(v))).collect()),
        other => unchanged(other),
    },
};

/// Tags as `[{"key": "key", "value": "value"}]`.
pub const TAG_PAIRS: Codec = Codec {
    encode: |json| {
        let pair = |tag| {
            let (key, value) = split_tag(tag);
            Json::from_iter([("key", &*key), ("value", value)])
        };
        Ok(strings(&json).map(pair).collect())
    },
    decode: |json| match json {
        Json::Array(pairs) => Ok((pairs.iter())
            .filter_map(|pair| Some(tag(pair.get("key")?.as_str()?, pair.get("value"))))
            .collect()),
        other => unchanged(other),
    },
};

/// For the half of a codec that has nothing to do.
pub fn unchanged(json: &Json) -> Result<Json> {
    Ok(json.clone())
}

fn strings(json: &Json) -> impl Iterator<Item = &str> {
    let items = json.as_array().into_iter().flatten();
    items.filter_map(Json::as_str)
}

fn tag(key: &str, value: Option<&Json>) -> String {
    let value = value.and_then(|value| scalar(&Kind::String, value));
    join_tag(key, value.unwrap_or_default().text())
}
