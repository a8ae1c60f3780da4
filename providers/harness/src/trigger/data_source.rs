use harness_first_gen_api::FirstGen;
use provider_core::{Block, DataSource, Document, Error, Query, Result, Secret, Set};

use super::webhook::TOKEN_OF_URL;

/// Finds a trigger by its id, or by its application and name, and gives its webhook.
#[derive(DataSource)]
#[tf(
    name = "harness_trigger",
    at_least_one_of(id, name),
    check(Self::check, needs(id, app_id))
)]
pub struct TriggerLookup {
    /// The trigger's id.
    #[tf(server_default)]
    id: Option<String>,
    /// The application in which to look for `name`.
    #[tf(unread)]
    app_id: Option<String>,
    /// The trigger's name.
    #[tf(server_default)]
    name: Option<String>,
    /// What it is for. It plays no part in the look-up.
    #[tf(server_default)]
    description: Option<String>,
    /// When it fires.
    #[tf(computed)]
    condition: Option<Condition>,
}

#[derive(Block)]
struct Condition {
    /// `NEW_ARTIFACT`, `NEW_MANIFEST`, `PIPELINE_COMPLETION`, `SCHEDULED` or `WEBHOOK`.
    #[tf(computed)]
    trigger_condition_type: String,
    /// One item for a webhook, and none for another condition.
    #[tf(computed, inline, merged, when = "triggerConditionType = WEBHOOK")]
    on_webhook: Set<Webhook>,
}

#[derive(Block)]
struct Webhook {
    /// How to call it. There is one item.
    #[tf(computed, merged)]
    webhook_details: Set<Details>,
}

#[derive(Block)]
struct Details {
    /// The address to call.
    #[tf(computed, at = "webhookURL")]
    webhook_url: Secret,
    /// The part of the address that identifies the trigger.
    #[tf(computed, at = "webhookURL", with = TOKEN_OF_URL)]
    webhook_token: Secret,
    /// The HTTP method to use.
    #[tf(computed)]
    method: String,
    /// The headers to send, with commas between them.
    #[tf(computed)]
    header: String,
    /// A sample of the body to send.
    #[tf(computed)]
    payload: String,
}

impl TriggerLookup {
    fn check(&self) -> Result<()> {
        match (&self.id, &self.app_id) {
            (None, None) => Err(Error::new("A look-up by `name` needs `app_id` too.").at("name")),
            _ => Ok(()),
        }
    }
}

impl Query for TriggerLookup {
    type Api = FirstGen;

    async fn read(&self, api: &FirstGen) -> Result<Option<Document>> {
        Ok(match (&self.id, &self.app_id, &self.name) {
            (Some(id), ..) => api.trigger(id).await?,
            (None, Some(app_id), Some(name)) => api.trigger_by_name(app_id, name).await?,
            _ => None,
        })
    }
}
