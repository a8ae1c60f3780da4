use harness_first_gen_api::FirstGen;
use provider_core::{Document, DocumentExt, Lifecycle, Listing, Resource, Result};

use super::action::Action;
use super::condition::Condition;
use super::webhook::carry_changed_files;
use crate::common::{Trimmed, listed_by};
use crate::to;

/// A trigger runs a workflow or a pipeline when its one condition is met.
///
/// Changing between a workflow and a pipeline replaces the trigger, and so does any change to
/// `on_webhook.changed_files`. A new trigger has a new webhook address.
///
/// An update turns on a trigger that was disabled in Harness: the API cannot keep it off.
#[derive(Resource)]
#[tf(name = "harness_trigger")]
pub struct Trigger {
    /// The id that Harness gave the trigger.
    #[tf(computed)]
    id: String,
    /// The application that it belongs to.
    #[tf(key, at = "applicationId", refers_to = to::APPLICATION)]
    app_id: String,
    /// Its name, which no other trigger of the application may have.
    name: Trimmed,
    /// What it is for.
    description: Option<String>,
    #[tf(flatten)]
    condition: Condition,
    #[tf(flatten)]
    action: Action,
}

impl Lifecycle for Trigger {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{app_id}/{id}"];
    const CREATED_AT: Option<&str> = Some("createdAt");
    const LIST: Option<Listing> = listed_by(&["app_id"]);

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        if self.id.is_empty() {
            return Ok(api.trigger_by_name(&self.app_id, self.name.trim()).await?);
        }
        let found = api.trigger(&self.id).await?;
        // A reply does not name the application, so an import has only the user's word for it.
        if self.name.is_empty()
            && let Some(name) = found.as_ref().and_then(|found| found.text_at("name"))
        {
            let namesake = api.trigger_by_name(&self.app_id, name).await?;
            return Ok(namesake.filter(|namesake| namesake.text_at("id") == Some(&self.id)));
        }
        Ok(found)
    }

    async fn list(&self, api: &FirstGen, _: Option<usize>) -> Result<Vec<Document>> {
        let mut triggers = api.triggers(&self.app_id).await?;
        triggers
            .iter_mut()
            .for_each(|trigger| trigger.put("applicationId", self.app_id.as_str()));
        Ok(triggers)
    }

    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        Ok(api.create_trigger(body).await?)
    }

    fn preserve(&self, current: &Document, body: &mut Document) {
        carry_changed_files(current, body);
    }

    async fn update(&self, api: &FirstGen, body: Document, _: &Self) -> Result<Option<Document>> {
        Ok(Some(api.update_trigger(&self.id, body).await?))
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        Ok(api.delete_trigger(&self.app_id, &self.id).await?)
    }
}
