//! When two config-as-code files mean the same.

use crate::common::*;

/// An entity's YAML is compared by meaning. Any other file, such as a manifest, is stored as it is
/// and may be no YAML at all, so it is compared as text.
pub type Content = Text<ContentRule>;

pub struct ContentRule;

/// Lists whose order Harness does not keep.
const SETS: [&str; 5] = [
    "appEnvRestrictions",
    "configVariables",
    "delegateSelectors",
    "entityNames",
    "variableOverrides",
];

impl TextKind for ContentRule {
    fn canonical(text: &str) -> String {
        match entity(text) {
            Some(entity) => Json::from(entity).to_string(),
            None => text.to_owned(),
        }
    }
}

/// What `text` says, if it is an entity's YAML.
pub fn entity(text: &str) -> Option<Document> {
    let mut json = yaml::parse(text).ok()?;
    json.as_object_mut()?.remove("harnessApiVersion")?;
    normalise(&mut json, false);
    json.as_object_mut().map(std::mem::take)
}

/// Drops the empty values that Harness does not print, and sorts the lists that it shuffles.
fn normalise(json: &mut Json, is_unordered: bool) {
    match json {
        Json::Array(items) => {
            (items.iter_mut()).for_each(|item| normalise(item, is_unordered));
            if is_unordered {
                items.sort_by_cached_key(Json::to_string);
            }
        }
        Json::Object(entries) => {
            // Two reads of one Prometheus step can list its metrics and thresholds differently.
            let is_prometheus = entries.text_at("type") == Some("PROMETHEUS");
            for (key, value) in entries.iter_mut() {
                let is_set = SETS.contains(&key.as_str());
                normalise(value, is_unordered || is_prometheus || is_set);
            }
            entries.retain(|_, value| !is_empty(value));
            entries.sort_keys();
        }
        _ => {}
    }
}

fn is_empty(json: &Json) -> bool {
    json.is_null() || *json == "" || json.as_array().is_some_and(Vec::is_empty)
}
