//! The parts that users write as JSON, since their shape depends on a `type`.
//!
//! Harness reads such a part into its own classes and prints it again: it fills in defaults, leaves
//! out what is empty and reorders sets. None of that is drift, but the loss of a written value is.

use provider_core::yaml::{Printer, Reading};
use provider_core::{Codec, Document, DocumentExt, Json, Result, Structure, Text, TextKind};

use crate::common::wrapped;

pub type Spec = Text<SpecRule>;

pub struct SpecRule;

impl TextKind for SpecRule {
    const STRUCTURE: Option<Structure> =
        Some(Structure::json::<Self>().printed_by(Printer::new(Reading::Classes)));

    fn check(text: &str) -> Result<()> {
        Ok(serde_json::from_str::<Document>(text).map(drop)?)
    }

    fn canonical(text: &str) -> String {
        parsed(text).map_or_else(|_| text.to_owned(), |json| printed(&json))
    }
}

/// An object in the API. One that is left out is sent empty.
pub const SPEC: Codec = Codec {
    encode: |json| match json.as_str().unwrap_or_default() {
        "" => Ok(Document::new().into()),
        text => parsed(text),
    },
    decode: |json| Ok(printed(json).into()),
};

/// Keys of a notification method in the Go provider's example, which Harness does not know.
pub const MISSPELT: [&str; 2] = ["webhook_url", "user_groups"];

/// Other keys in its examples and tests that Harness does not return.
const OBSOLETE: [&str; 2] = ["serviceLevelIndicatorType", "index"];

/// The Go provider takes a key in any case, and its examples have `metrictype`.
fn parsed(text: &str) -> Result<Json> {
    fn respell(json: &mut Json) {
        match json {
            Json::Object(object) => {
                if let Some(value) = object.remove("metrictype") {
                    object.entry("metricType").or_insert(value);
                }
                object.values_mut().for_each(respell);
            }
            Json::Array(items) => items.iter_mut().for_each(respell),
            _ => {}
        }
    }
    let mut json = text.parse()?;
    respell(&mut json);
    Ok(json)
}

/// The key under which a read sets aside the server's value of a part that the configuration omits.
/// No field reads it, so the engine carries it into an update as it does any undeclared property.
const UNWRITTEN: &str = "#unwritten";

/// Puts `written` back at `key` of `holder`, unless Harness lacks or contradicts any part of it.
pub fn keep_spelling(holder: &mut Document, key: &str, written: Option<&Spec>) {
    let written: Option<Json> = written.and_then(|spec| parsed(spec).ok());
    match (holder.get_mut(key), written) {
        (Some(current), Some(written)) if agrees(current, &written) => *current = written,
        (Some(Json::Object(current)), None) => {
            let current = std::mem::take(current);
            holder.put(UNWRITTEN, wrapped(key, current));
        }
        _ => {}
    }
}

/// Gives an update's `body` the server's value of each part that is still left out.
pub fn restore_unwritten(body: &mut Document) {
    for value in body.values_mut() {
        match value {
            Json::Object(inner) => restore_unwritten(inner),
            Json::Array(items) => {
                (items.iter_mut().filter_map(Json::as_object_mut)).for_each(restore_unwritten)
            }
            _ => {}
        }
    }
    for (key, current) in body.take_object(UNWRITTEN).unwrap_or_default() {
        if body
            .get(&key)
            .is_none_or(|sent| *sent == Json::from(Document::new()))
        {
            body.insert(key, current);
        }
    }
}

fn agrees(current: &Json, written: &Json) -> bool {
    match (current, written) {
        (_, Json::Null) => true,
        (Json::Null, _) => is_empty(written),
        (Json::Object(current), Json::Object(written)) => written.iter().all(|(key, written)| {
            let current = current.get(key).unwrap_or(&Json::Null);
            let is_ignored = MISSPELT
                .iter()
                .chain(&OBSOLETE)
                .any(|ignored| ignored == key);
            (is_ignored && current.is_null()) || agrees(current, written)
        }),
        (Json::Array(current), Json::Array(written)) => {
            written.iter().all(|w| current.iter().any(|c| agrees(c, w)))
                && current.iter().all(|c| written.iter().any(|w| agrees(c, w)))
        }
        (Json::String(current), Json::String(written)) => current == written,
        _ => current == written || scalar(current) == scalar(written),
    }
}

fn is_empty(json: &Json) -> bool {
    match json {
        Json::Object(entries) => entries.values().all(is_empty),
        Json::Array(items) => items.is_empty(),
        _ => json.is_null() || *json == false || *json == "",
    }
}

/// Harness takes `10`, `10.0` and `"10"` for one another.
fn scalar(json: &Json) -> String {
    let text = json
        .as_str()
        .map_or_else(|| json.to_string(), str::to_owned);
    text.parse::<f64>()
        .map_or(text, |number| number.to_string())
}

/// As `jsonencode` would print it, without null or `false`. An empty object says nothing.
fn printed(json: &Json) -> String {
    let mut json = json.clone();
    drop_unset(&mut json);
    json.sort_all_objects();
    match json.as_object() {
        Some(object) if object.is_empty() => String::new(),
        _ => json.to_string(),
    }
}

fn drop_unset(json: &mut Json) {
    match json {
        Json::Object(object) => {
            object.retain(|_, value| !matches!(value, Json::Null | Json::Bool(false)));
            object.values_mut().for_each(drop_unset);
        }
        Json::Array(items) => items.iter_mut().for_each(drop_unset),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::agrees;

    #[test]
    fn defaults_empty_values_and_order_are_no_drift() {
        let written = json!({"threshold": "10", "note": "", "cc": [], "to": ["a", "b"]});
        let current = json!({"threshold": 10.0, "to": ["b", "a"], "enabled": false});
        assert!(agrees(&current, &written));
    }

    #[test]
    fn another_value_another_item_or_a_missing_key_is_drift() {
        let written = json!({"spec": {"threshold": 10}, "to": ["a", "1.10"]});
        for (key, value) in [
            ("spec", json!({"threshold": 10.5})),
            ("spec", json!("none")),
            ("spec", json!({})),
            ("spec", json!(null)),
            ("to", json!(["a"])),
            ("to", json!(["a", "1.1"])),
            ("to", json!(["a", "1.10", "c"])),
        ] {
            let mut current = written.clone();
            current[key] = value;
            assert!(!agrees(&current, &written), "{current}");
        }
    }
}
