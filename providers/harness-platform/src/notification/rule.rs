//! What the two types of rule share: all but how an event's details are written.

use super::parts::{Address, Standing, TemplateUse, with_account};
use crate::common::*;

/// A type's `notification_event_data`.
pub trait EventDetails: Declared + Send + Sync + 'static {
    /// Whether it can describe the events of this kind of entity.
    fn describes(entity: &str) -> bool;

    /// Whether the state would keep these details if a reply lacked them, though they count.
    fn must_be_returned(&self) -> bool {
        false
    }
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct Rule<D: EventDetails> {
    #[tf(flatten)]
    address: Address,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: Option<String>,
    /// The channels to send to, each after `account.` or `org.` if it is of a wider scope.
    #[tf(required, lookup)]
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

impl<D: EventDetails> Lifecycle for Rule<D> {
    type Api = Platform;
    const IMPORT: &[&str] = Address::IMPORT;
    const LIST: Option<Listing> = Address::LIST;
    const CREATE_RETURNS_OBJECT: bool = true;
    const UNDECLARED: Undeclared =
        Undeclared::within(&[CONDITIONS, "custom_notification_template_ref"]);

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let client = api.at(&self.address.scope());
        let reply = client
            .get_central_rule()
            .identifier(&self.address.identifier);
        let rule = reply.await.found()?;
        Ok(rule.map(|rule| self.normalize(with_account(api, rule))))
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let client = api.at(&self.address.scope()).only(page);
        let mut listed = client.list_central_rules().await?;
        listed.retain(|rule| {
            objects_at(rule, CONDITIONS)
                .flat_map(|condition| objects_at(condition, EVENTS))
                .filter_map(|event| event.text_at("notification_entity"))
                .all(D::describes)
        });
        Ok(listed.into_iter().map(|r| with_account(api, r)).collect())
    }

    /// Gives details that narrow nothing where ours have been removed, so that the loss shows.
    fn normalize(&self, mut rule: Document) -> Document {
        let conditions = objects_in(&mut rule, CONDITIONS).zip(&self.notification_conditions);
        for (condition, own) in conditions {
            for (event, own) in objects_in(condition, EVENTS).zip(&own.notification_event_configs) {
                if own.details.must_be_returned()
                    && event.text_at(&format!("{DETAILS}.type")).is_none()
                {
                    event.put(&format!("{DETAILS}.type"), own.notification_entity.as_str());
                }
            }
        }
        rule
    }

    /// Keeps the details that no argument has room for, such as how often to repeat a message.
    fn preserve(&self, current: &Document, body: &mut Document) {
        for condition in objects_in(body, CONDITIONS) {
            let held = like(current, CONDITIONS, condition, "condition_name");
            for event in objects_in(condition, EVENTS) {
                let held = held.and_then(|held| like(held, EVENTS, event, "notification_event"));
                let held = held.and_then(|held| held.get(DETAILS)?.as_object());
                if let Some(Json::Object(details)) = event.get_mut(DETAILS) {
                    let others = held
                        .into_iter()
                        .flatten()
                        .filter(|(_, it)| it.is_object() || it.is_boolean());
                    for (key, value) in others {
                        details.entry(key).or_insert_with(|| value.clone());
                    }
                }
            }
        }
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let client = api.at(&self.address.scope());
        let rule = client.create_central_rule().body(&body).await?;
        Ok(with_account(api, rule))
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let client = api.at(&self.address.scope());
        let reply = client
            .update_central_rule()
            .identifier(&self.address.identifier)
            .body(&body);
        Ok(Some(reply.await?))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let client = api.at(&self.address.scope());
        let reply = client
            .delete_central_rule()
            .identifier(&self.address.identifier);
        Ok(reply.await?)
    }
}

/// The item of `list` that has the same `key` as `other`.
fn like<'a>(holder: &'a Document, list: &str, other: &Document, key: &str) -> Option<&'a Document> {
    objects_at(holder, list).find(|item| item.get(key) == other.get(key))
}
