//! Reads a scalar that has come in another type than its own.

use serde_json::Number;

use super::Json;
use crate::Value;
use crate::schema::Kind;

/// `json` as a value of `kind`, if it can be one. Replies, old state and environment variables
/// all spell numbers and booleans as strings, and the reverse.
pub(crate) fn scalar(kind: &Kind, json: &Json) -> Option<Value> {
    Some(match (kind, json) {
        (_, Json::Null) => Value::Null,
        (Kind::String, Json::String(text)) => text.as_str().into(),
        (Kind::String, Json::Bool(_) | Json::Number(_)) => json.to_string().into(),
        (_, Json::String(text)) if text.trim().is_empty() => Value::Null,
        (Kind::Bool, Json::Bool(value)) => (*value).into(),
        (Kind::Bool, Json::String(text)) => match text.trim().to_lowercase().as_str() {
            "true" | "1" => true.into(),
            "false" | "0" => false.into(),
            _ => return None,
        },
        (Kind::Int | Kind::Float, Json::Number(number)) => Value::Number(number.clone().into()),
        (Kind::Int | Kind::Float, Json::String(text)) => {
            Value::Number(text.trim().parse::<Number>().ok()?.into())
        }
        _ => return None,
    })
}
