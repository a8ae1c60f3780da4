use std::collections::BTreeMap;

use super::parts::{Address, ChannelType, TemplateUse};
use crate::common::*;

/// The templates that word a scope's notifications on one type of channel, unless a rule names its
/// own.
#[derive(Resource)]
#[tf(name = "harness_default_notification_template_set", data_source)]
#[tf(rename_all = "snake_case", on_send = Self::leave_scope_to_the_path)]
pub struct TemplateSet {
    #[tf(flatten)]
    address: Address,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    /// What it is for.
    #[tf(lookup)]
    description: Option<String>,
    /// Tags, by key.
    #[tf(lookup)]
    tags: BTreeMap<String, String>,
    /// What kind of thing the events happen to, such as `PIPELINE`.
    #[tf(lookup)]
    notification_entity: String,
    /// The type of channel whose messages it words.
    #[tf(lookup)]
    notification_channel_type: ChannelType,
    /// Which template words which events.
    #[tf(required, lookup)]
    event_template_configuration_set: Unordered<Wording>,
    /// When it was made, in milliseconds since 1970.
    #[tf(computed)]
    created: i64,
    /// When it last changed, in milliseconds since 1970.
    #[tf(computed, volatile, at = "updated")]
    last_modified: i64,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Wording {
    /// The events, such as `PIPELINE_START`.
    #[tf(required)]
    notification_events: Unordered<String>,
    /// Their template.
    template: TemplateUse,
}

impl TemplateSet {
    fn leave_scope_to_the_path(&self, body: &mut Document) -> Result<()> {
        body.take("org");
        body.take("project");
        Ok(())
    }

    /// The set in a reply, with its scope and the times that lie beside it.
    fn opened(&self, mut reply: Document) -> Result<Document> {
        let times = ["created", "updated"].map(|key| reply.remove_entry(key));
        let mut set = unwrapped("default_notification_template_set", reply)?;
        set.extend(times.into_iter().flatten());
        let Scope { org, project } = self.address.scope();
        set.put("org", org);
        set.put("project", project);
        Ok(set)
    }
}

impl Lifecycle for TemplateSet {
    type Api = Platform;
    const IMPORT: &[&str] = Address::IMPORT;
    const LIST: Option<Listing> = Address::LIST;
    const CREATE_RETURNS_OBJECT: bool = true;
    const UNDECLARED: Undeclared = Undeclared::within(&["event_template_configuration_set"]);

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.address.scope());
        let reply = api
            .get_template_set()
            .identifier(&self.address.identifier)
            .await;
        reply.found()?.map(|reply| self.opened(reply)).transpose()
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.address.scope()).only(page);
        let listed = api.list_template_sets().await?;
        listed.into_iter().map(|item| self.opened(item)).collect()
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let api = api.at(&self.address.scope());
        let reply = api.create_template_set().body(&body).await?;
        Ok(self.opened(reply).unwrap_or_default())
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let api = api.at(&self.address.scope());
        let reply = api
            .update_template_set()
            .identifier(&self.address.identifier)
            .body(&body);
        Ok(self.opened(reply.await?).ok())
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.address.scope());
        let reply = api
            .delete_template_set()
            .identifier(&self.address.identifier);
        Ok(reply.await?)
    }
}
