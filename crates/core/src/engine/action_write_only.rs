//! The values of an action's write-only arguments.

use crate::schema::{Block, WRITE_ONLY_SUFFIX};
use crate::{Json, Value, yaml};

/// The configuration as the action sees it: with each twin's value in its argument's place.
pub(super) fn substituted(block: &Block, public_keys: &[&str], config: &Value) -> Value {
    let mut seen = config.clone();
    for twin in block.fields.iter().filter(|field| field.write_only) {
        let value = config.get(twin.name);
        if let Some(name) = twin
            .name
            .strip_suffix(WRITE_ONLY_SUFFIX)
            .filter(|_| twin.is_set(value))
        {
            // A server may quote one value of a document, where only the whole is known as a secret.
            if let Ok(document) = yaml::read(value.text()).and_then(|it| it.to_json()) {
                register_values(&document, public_keys);
            }
            seen.set(name, value.clone());
        }
    }
    seen
}

fn register_values(json: &Json, public_keys: &[&str]) {
    match json {
        Json::String(text) => redact::register(text),
        Json::Number(number) => redact::register(&number.to_string()),
        Json::Array(items) => items.iter().for_each(|it| register_values(it, public_keys)),
        Json::Object(entries) => (entries.iter())
            .filter(|(key, value)| !(value.is_string() && public_keys.contains(&key.as_str())))
            .for_each(|(_, value)| register_values(value, public_keys)),
        Json::Null | Json::Bool(_) => {}
    }
}
