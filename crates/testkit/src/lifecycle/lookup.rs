//! The data source, which must tell the same as the resource.

use serde_json::Value;

use crate::json;

/// The attributes that the resource has set and the data source shows otherwise.
pub fn differences(resource: &Value, found: &Value, ignored: &[String]) -> Vec<String> {
    compare("", resource, found, ignored)
}

fn compare(path: &str, set: &Value, found: &Value, ignored: &[String]) -> Vec<String> {
    let nothing_to_find = json::is_zero(set) && json::is_zero(found);
    if set == found || set.is_null() || nothing_to_find || json::is_within_any(path, ignored) {
        return Vec::new();
    }
    let same = match (set, found) {
        (Value::Object(set), Value::Object(found)) => {
            let shared = set.iter().filter_map(|(k, v)| Some((k, v, found.get(k)?)));
            return shared
                .flat_map(|(name, set, found)| {
                    compare(&json::join(path, name), set, found, ignored)
                })
                .collect();
        }
        // A block that is not written is not set.
        (Value::Array(set), _) if set.is_empty() => true,
        (Value::Array(set), Value::Array(found)) => {
            let is_found = |item| {
                found
                    .iter()
                    .any(|f| compare(path, item, f, ignored).is_empty())
            };
            match (set.as_slice(), found.as_slice()) {
                ([set], [found]) => return compare(path, set, found, ignored),
                _ => set.len() == found.len() && set.iter().all(is_found),
            }
        }
        _ => {
            json::leaves(set).keys().all(|leaf| {
                !leaf.is_empty() && json::is_within_any(&json::join(path, leaf), ignored)
            }) || same_document(set, found)
        }
    };
    if same {
        return Vec::new();
    }
    vec![format!("{path} is {found}, but the resource has {set}")]
}

/// The server may lay YAML out in its own way, and add to it.
fn same_document(set: &Value, found: &Value) -> bool {
    json::document(set)
        .zip(json::document(found))
        .is_some_and(|(set, found)| {
            let found = json::leaves(&found);
            (json::leaves(&set).iter()).all(|(path, value)| found.get(path) == Some(value))
        })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::differences;

    #[test]
    fn order_layout_and_unread_values_are_no_difference() {
        let resource = json!({"tags": ["b", "a"], "yaml": "a: {b: 1}", "own": 1, "color": null,
            "auth": [{"user": "u", "password": "p"}]});
        let found = json!({"tags": ["a", "b"], "yaml": "a:\n  b: 1\n  c: 2\n", "color": "red",
            "auth": [{"user": "u", "password": null}]});
        assert!(differences(&resource, &found, &["auth.password".into()]).is_empty());
    }

    #[test]
    fn a_missing_or_wrong_value_is_a_difference() {
        let resource = json!({"tags": ["a", "b"], "yaml": "a: 1", "name": "x", "on": false,
            "auth": [{"user": "u"}]});
        let found = json!({"tags": ["a"], "yaml": "a: 2", "name": null, "on": true, "auth": []});
        assert_eq!(differences(&resource, &found, &[]).len(), 5);
    }
}
