//! A map of variables as the list that a run or a trigger takes.
//!
//! Harness would also take an entity's name, but stores its id, so only ids read back as written.
//! To the server, the value of a text variable is an `ID` too.

use provider_core::{Codec, Json, Result};
use serde_json::json;

/// For a run, whose values are all final.
pub const LITERAL: Codec = Codec {
    encode: |variables| Ok(as_list(&variables, |_| "ID")),
    decode: as_map,
};

/// For a trigger, which works out expressions each time it fires.
pub const WITH_EXPRESSIONS: Codec = Codec {
    encode: |variables| {
        let type_of = |value: &str| match value.contains("${") {
            true => "EXPRESSION",
            false => "ID",
        };
        Ok(as_list(&variables, type_of))
    },
    decode: as_map,
};

fn as_list(variables: &Json, type_of: fn(&str) -> &'static str) -> Json {
    let entries = variables.as_object().into_iter().flatten();
    let inputs = entries.filter_map(|(name, value)| {
        let value = value.as_str()?;
        Some(json!({"name": name, "variableValue": {"type": type_of(value), "value": value}}))
    });
    inputs.collect()
}

fn as_map(variables: &Json) -> Result<Json> {
    let items = variables.as_array().into_iter().flatten();
    let entries =
        items.filter_map(|item| Some((item.get("name")?.as_str()?, item.get("value")?.clone())));
    Ok(entries.collect())
}
