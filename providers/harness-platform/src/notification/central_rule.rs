use std::collections::BTreeMap;

use provider_core::{Block, Codec, Document, Json, Resource, Result, codec};

use super::rule::{EventDetails, Rule};

/// A rule that tells notification channels of events of any kind, such as a delegate going down.
/// For pipelines, use `harness_pipeline_central_notification_rule`.
#[derive(Resource)]
#[tf(name = "harness_central_notification_rule", data_source)]
#[tf(calls = Rule::<AsMap>)]
pub struct CentralRule {
    #[tf(flatten)]
    rule: Rule<AsMap>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct AsMap {
    /// Narrows the event down. `type` repeats `notification_entity`, and decides the other keys:
    /// `scope_identifiers`, `delegate_group_ids` and `chaos_experiment_ids` take a list with commas,
    /// and an objective's `error_budget_*` keys take a number.
    #[tf(kept, with = TYPED_BY_KEY)]
    notification_event_data: BTreeMap<String, String>,
}

impl EventDetails for AsMap {
    fn describes(_: &str) -> bool {
        true
    }

    /// Harness drops details that narrow nothing.
    fn must_be_returned(&self) -> bool {
        let mut details = self.notification_event_data.iter();
        details.any(|(key, text)| key != "type" && !text.is_empty())
    }
}

const LISTS: [&str; 3] = [
    "scope_identifiers",
    "delegate_group_ids",
    "chaos_experiment_ids",
];

const TYPED_BY_KEY: Codec = Codec { encode, decode };

fn encode(details: Json) -> Result<Json> {
    let entries = details.as_object().filter(|entries| !entries.is_empty());
    let Some(entries) = entries else {
        return Ok(Json::Null);
    };
    let typed = |(key, text): (&String, &Json)| {
        let value = match key.as_str() {
            key if LISTS.contains(&key) => (codec::COMMA_SEPARATED.decode)(text)?,
            key if key.starts_with("error_budget_") => (codec::NUMBER.encode)(text.clone())?,
            _ => text.clone(),
        };
        Ok((key.clone(), value))
    };
    entries.iter().map(typed).collect()
}

/// Leaves out what is unset, and what a map of strings has no room for.
fn decode(details: &Json) -> Result<Json> {
    let Json::Object(entries) = details else {
        return codec::unchanged(details);
    };
    let mut texts = Document::new();
    for (key, value) in entries {
        let text = match value {
            Json::Array(_) => (codec::COMMA_SEPARATED.encode)(value.clone())?,
            Json::Number(number) => {
                let set = number.as_f64().filter(|number| *number != 0.0);
                set.map(|number| number.to_string()).into()
            }
            other => other.as_str().into(),
        };
        if text.as_str().is_some_and(|text| !text.is_empty()) {
            texts.insert(key.clone(), text);
        }
    }
    Ok(texts.into())
}
