//! What the two types of rule share: all but how an event's details are written.

use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Block, Declared, Document, DocumentExt, Json, Listing, Result, Undeclared, Unordered,
};

use super::parts::{Key, Standing, TemplateUse};
use crate::common::{objects_at, objects_in};
use crate::rest::Rest;
use crate::to;

/// A type's `notification_event_data`.
pub trait EventDetails: Declared + Send + Sync + 'static {
    /// Whether it can describe the events of this kind of entity.
    fn describes(entity: &str) -> bool;

    /// Whether a reply that lacks these details has lost them. The state would otherwise keep them.
    fn must_be_returned(&self) -> bool {
        false
    }
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct Rule<D: EventDetails> {
    #[tf(flatten)]
    key: Key,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: Option<String>,
    /// The channels to send to, each after `account.` or `org.` if it is of a wider scope.
    #[tf(required, lookup, refers_to = to::CHANNEL)]
    notification_channel_refs: Unordered<String>,
    /// When to send. Any one condition is enough.
    #[tf(required, lookup)]
    notification_conditions: Vec<Condition<D>>,
    /// The template that words the message, in place of the default one.
    #[tf(lookup)]
    custom_notification_template_ref: Option<TemplateUse>,
    #[tf(flatten)]
    standing: Standing,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Condition<D: EventDetails> {
    /// The name shown in Harness.
    condition_name: String,
    /// The events that meet the condition.
    #[tf(required)]
    notification_event_configs: Vec<Event<D>>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case", on_send = Self::null_for_no_details)]
struct Event<D: EventDetails> {
    /// What kind of thing the event happens to, such as `PIPELINE`.
    notification_entity: String,
    /// What happens, such as `PIPELINE_FAILED` or `STAGE_START`.
    notification_event: String,
    /// The only objects whose events count. The default is all.
    entity_identifiers: Unordered<String>,
    #[tf(flatten)]
    details: D,
}

const CONDITIONS: &str = "notification_conditions";
const EVENTS: &str = "notification_event_configs";
const DETAILS: &str = "notification_event_data";

impl<D: EventDetails> Event<D> {
    fn null_for_no_details(&self, body: &mut Document) -> Result<()> {
        body.entry(DETAILS).or_insert(Json::Null);
        Ok(())
    }
}

impl<D: EventDetails> Rest for Rule<D> {
    const OPERATIONS: Operations = operations::CENTRAL_RULE;
    const IMPORT: &[&str] = Key::IMPORT;
    const LIST: Option<Listing> = Key::LIST;
    const UNDECLARED: Undeclared =
        Undeclared::within(&[CONDITIONS, "custom_notification_template_ref"]);

    fn address(&self) -> Address {
        self.key.address()
    }

    fn manages(&self, rule: &Document) -> bool {
        objects_at(rule, CONDITIONS)
            .flat_map(|condition| objects_at(condition, EVENTS))
            .filter_map(|event| event.text_at("notification_entity"))
            .all(D::describes)
    }

    /// Where Harness has lost an event's details, gives some with only a `type`, so that the loss
    /// shows as drift.
    fn normalize(&self, mut rule: Document) -> Document {
        let path = format!("{DETAILS}.type");
        let conditions = objects_in(&mut rule, CONDITIONS).zip(&self.notification_conditions);
        for (condition, prior) in conditions {
            let events = objects_in(condition, EVENTS).zip(&prior.notification_event_configs);
            for (event, prior) in events {
                if prior.details.must_be_returned() && event.text_at(&path).is_none() {
                    event.put(&path, prior.notification_entity.as_str());
                }
            }
        }
        rule
    }

    /// Keeps the details that no argument has room for, such as how often to repeat a message.
    fn preserve(&self, current: &Document, body: &mut Document) {
        for condition in objects_in(body, CONDITIONS) {
            let stored = like(current, CONDITIONS, condition, "condition_name");
            for event in objects_in(condition, EVENTS) {
                let stored =
                    stored.and_then(|stored| like(stored, EVENTS, event, "notification_event"));
                let stored = stored.and_then(|stored| stored.get(DETAILS)?.as_object());
                if let Some(Json::Object(details)) = event.get_mut(DETAILS) {
                    let others = (stored.into_iter().flatten())
                        .filter(|(_, value)| value.is_object() || value.is_boolean());
                    for (key, value) in others {
                        details.entry(key).or_insert_with(|| value.clone());
                    }
                }
            }
        }
    }

    /// Only a read shows drift, so the reply to a write is not normalized.
    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        Ok(api.create(body).await?)
    }

    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        Ok(api.update(body).await?)
    }
}

/// The item of `list` that has the same `key` as `other`.
fn like<'a>(holder: &'a Document, list: &str, other: &Document, key: &str) -> Option<&'a Document> {
    objects_at(holder, list).find(|item| item.get(key) == other.get(key))
}
