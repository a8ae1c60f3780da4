//! The parts that users write as JSON, since their shape depends on a `type`.
//!
//! Harness reads such a part into its own classes and prints it again: it fills in defaults, leaves
//! out what is empty and reorders sets. None of that is drift, but the loss of a written value is.

use crate::common::*;

pub type Spec = Text<SpecRule>;

pub struct SpecRule;

impl TextKind for SpecRule {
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

/// Where the holder of a part that is left out has the server's. No field reads it, so the engine
/// carries it into an update as it does any undeclared property.
const UNWRITTEN: &str = "#unwritten";

/// Puts `written` back at `key` of `holder`, unless Harness lacks or contradicts any part of it.
pub fn keep_spelling(holder: Option<&mut Json>, key: &str, written: Option<&Spec>) {
    let Some(Json::Object(holder)) = holder else {
        return;
    };
    let written: Option<Json> = written.and_then(|spec| parsed(spec).ok());
    match (holder.get_mut(key), written) {
        (Some(held), Some(written)) if agrees(held, &written) => *held = written,
        (Some(Json::Object(held)), None) => {
            let held = std::mem::take(held);
            holder.put(UNWRITTEN, wrapped(key, held));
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
    for (key, held) in body.take_object(UNWRITTEN).unwrap_or_default() {
        if body
            .get(&key)
            .is_none_or(|sent| *sent == Json::from(Document::new()))
        {
            body.insert(key, held);
        }
    }
}

fn agrees(held: &Json, written: &Json) -> bool {
    match (held, written) {
        (_, Json::Null) => true,
        (Json::Null, _) => is_empty(written),
        (Json::Object(held), Json::Object(written)) => written.iter().all(|(key, written)| {
            let held = held.get(key).unwrap_or(&Json::Null);
            let is_ignored = MISSPELT.iter().chain(&OBSOLETE).any(|it| it == key);
            (is_ignored && held.is_null()) || agrees(held, written)
        }),
        (Json::Array(held), Json::Array(written)) => {
            written.iter().all(|w| held.iter().any(|h| agrees(h, w)))
                && held.iter().all(|h| written.iter().any(|w| agrees(h, w)))
        }
        (Json::String(held), Json::String(written)) => held == written,
        _ => held == written || scalar(held) == scalar(written),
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
        let held = json!({"threshold": 10.0, "to": ["b", "a"], "enabled": false});
        assert!(agrees(&held, &written));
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
            let mut held = written.clone();
            held[key] = value;
            assert!(!agrees(&held, &written), "{held}");
        }
    }
}
