use harness_first_gen_api::FirstGen;
use provider_core::{Document, DocumentExt, Json, Lifecycle, Listing, Resource, Result};

use crate::common::{
    Name, TRIMMED, TrimmedTags, listed_by, permission_cache_lock, require_id_or_name,
};

/// An application groups the services, environments and workflows of one product. Destroying it
/// deletes all that is in it.
///
/// Harness refuses a deleted application just as one that the API key may not read. It counts as
/// deleted only when a look-up by its last known name confirms that.
#[derive(Resource)]
#[tf(name = "harness_application", on_read = Self::normalise)]
#[tf(data_source(id, name, description, is_manual_trigger_authorized))]
pub struct Application {
    /// The id that Harness gave it.
    #[tf(computed)]
    id: String,
    /// Its name, unique in the account.
    #[tf(with = TRIMMED)]
    name: Name,
    /// What it is for.
    #[tf(always)]
    description: Option<String>,
    /// Whether a manual trigger needs an API key. Harness must have enabled this for the account.
    is_manual_trigger_authorized: Option<bool>,
    /// Whether GitHub webhook triggers must have a secret. Harness must have enabled this for the
    /// account.
    #[tf(server_default, at = "areWebHookSecretsMandated")]
    are_webhook_secrets_mandated: Option<bool>,
    /// Stops all of its triggers from firing, and from being created or changed. Harness must have
    /// enabled this for the account.
    #[tf(server_default)]
    disable_triggers: Option<bool>,
    /// Tags, each `key:value` or `key`. A tag splits at its first colon.
    #[tf(unsent, no_default_tags)]
    tags: TrimmedTags,
    /// Whether it is being synced with Git. `harness_application_gitsync` sets this.
    #[tf(computed, lookup, at = "gitSyncConfig.syncEnabled")]
    git_sync_enabled: bool,
    /// The Git connector that it is synced through.
    #[tf(computed, lookup, at = "gitSyncConfig.gitConnector.id")]
    git_sync_connector_id: String,
}

impl Lifecycle for Application {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{id}"];
    const CREATED_AT: Option<&str> = Some("createdAt");
    const LIST: Option<Listing> = listed_by(&[]);

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        require_id_or_name(&self.id, &self.name)?;
        Ok(match (self.id.as_str(), self.name.trim()) {
            ("", name) => api.application_by_name(name).await?,
            (id, "") => api.application(id).await?,
            (id, name) => api.application_known_as(id, name).await?,
        })
    }

    async fn list(&self, api: &FirstGen, _: Option<usize>) -> Result<Vec<Document>> {
        Ok(api.applications().await?)
    }

    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        Ok(api.create_application(body).await?)
    }

    async fn after_create(&self, api: &FirstGen, _: Document) -> Result<()> {
        self.retag(api, &TrimmedTags::default()).await
    }

    async fn update(
        &self,
        api: &FirstGen,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let updated = api.update_application(&self.id, body).await?;
        self.retag(api, &prior.tags).await?;
        Ok((self.tags == prior.tags).then_some(updated))
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        Ok(api.delete_application(&self.id).await?)
    }

    fn lock(&self) -> Option<String> {
        permission_cache_lock()
    }
}

impl Application {
    /// Tags are written one at a time, so only those that differ from `current` are.
    async fn retag(&self, api: &FirstGen, TrimmedTags(current): &TrimmedTags) -> Result<()> {
        let TrimmedTags(wanted) = &self.tags;
        for name in current.keys().filter(|name| !wanted.contains_key(*name)) {
            api.untag_application(&self.id, name).await?;
        }
        for (name, value) in wanted {
            if current.get(name) != Some(value) {
                api.tag_application(&self.id, name, value).await?;
            }
        }
        Ok(())
    }

    /// Makes a map of the tags, and has Git sync read as off where it was never set up.
    fn normalise(reply: &mut Document) -> Result<()> {
        if reply.at("gitSyncConfig.syncEnabled").is_none() {
            reply.put("gitSyncConfig.syncEnabled", false);
        }
        let listed = reply.take("tags").unwrap_or_default();
        let tags = listed.as_array().into_iter().flatten();
        let entry = |tag: &Json| {
            let value = tag.get("value").cloned().unwrap_or_default();
            Some((tag.get("name")?.as_str()?.to_owned(), value))
        };
        reply.put("tags", tags.filter_map(entry).collect::<Document>());
        Ok(())
    }
}
