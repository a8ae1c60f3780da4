use harness_platform_api::{Address, Api, ErrorKind, Found, Operations, operations};
use provider_core::{Document, DocumentExt, Resource, Result, Tags, wait_until};

use crate::common::{AnyScope, Identifier, Scoped};
use crate::rest::Rest;
use crate::to;

/// A webhook through which a repository tells Harness of changes to the objects stored in it.
#[derive(Resource)]
#[tf(name = "harness_gitx_webhook", data_source, rename_all = "snake_case")]
pub struct GitxWebhook {
    /// Its id, unique within its scope.
    #[tf(key, at = "webhook_identifier")]
    identifier: Identifier,
    /// The name shown in Harness.
    #[tf(lookup, at = "webhook_name")]
    name: String,
    #[tf(flatten)]
    place: AnyScope,
    /// The connector of the Git host.
    #[tf(refers_to = to::CONNECTOR)]
    connector_ref: String,
    /// The repository to listen to.
    repo_name: String,
    /// The folders whose changes count, such as `.harness`. The default is the whole repository.
    #[tf(always)]
    folder_paths: Vec<String>,
    /// Whether Harness acts on its events. A new webhook is enabled.
    #[tf(unstored_server_default)]
    is_enabled: Option<bool>,
    /// Kept in the state only.
    #[tf(no_effect, lookup)]
    #[tf(deprecated = "It has no effect. Harness stores no description of a webhook.")]
    description: Option<String>,
    /// Kept in the state only.
    #[tf(no_effect, lookup)]
    #[tf(deprecated = "It has no effect. Harness stores no tags on a webhook.")]
    tags: Tags,
}

impl Rest for GitxWebhook {
    const OPERATIONS: Operations = operations::GITX_WEBHOOK;
    const IMPORT: &[&str] = &[
        "{identifier}",
        "{identifier}/{org_id}",
        "{identifier}/{org_id}/{project_id}",
    ];

    fn address(&self) -> Address {
        self.place.address().identifier(&self.identifier)
    }

    /// A missing webhook is a bare 404, as a wrong endpoint is. The list tells them apart.
    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let (found, identifier) = (api.get().await, &*self.identifier);
        if found.as_ref().is_err_and(|e| e.kind == ErrorKind::Refused) {
            let listed = api.list_gitx_webhooks().webhook_identifier(identifier);
            let mut listed = listed.await.found()?.into_iter().flatten();
            if !listed.any(|webhook| webhook.text_at("webhook_identifier") == Some(identifier)) {
                return Ok(None);
            }
        }
        Ok(found?)
    }

    /// Only an update can disable it.
    async fn after_create(&self, api: &Api, body: Document) -> Result<()> {
        if body.at("is_enabled") == Some(&false.into()) {
            wait_until("the webhook to be readable", || self.find(api)).await?;
            api.update(body).await?;
        }
        Ok(())
    }
}
