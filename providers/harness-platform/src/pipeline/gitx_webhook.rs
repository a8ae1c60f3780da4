use harness_platform_api::ErrorKind;

use super::v1;
use crate::common::*;

/// A webhook through which a repository tells Harness of changes to the objects stored in it.
#[derive(Resource)]
#[tf(name = "harness_gitx_webhook", data_source, rename_all = "snake_case")]
#[tf(on_send = v1::leave_scope_to_the_path)]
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

impl Lifecycle for GitxWebhook {
    type Api = Platform;
    const IMPORT: &[&str] = &[
        "{identifier}",
        "{identifier}/{org_id}",
        "{identifier}/{org_id}/{project_id}",
    ];
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let (api, identifier) = (api.at(&self.place.scope()), &*self.identifier);
        let reply = api.get_gitx_webhook().identifier(identifier).await;
        // A missing webhook is a bare 404, as a wrong endpoint is. The list tells them apart.
        if reply.as_ref().is_err_and(|e| e.kind == ErrorKind::Refused) {
            let listed = api
                .list_gitx_webhooks()
                .webhook_identifier(identifier)
                .await
                .found()?;
            let mut listed = listed.iter().flatten();
            if !listed.any(|webhook| webhook.text_at("webhook_identifier") == Some(identifier)) {
                return Ok(None);
            }
        }
        Ok(reply.found()?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.place.scope();
        let api = api.at(&scope).only(page);
        Ok(placed_in(&scope, api.list_gitx_webhooks().await?))
    }

    async fn create(&self, api: &Platform, mut body: Document) -> Result<Document> {
        body.take("is_enabled");
        Ok(api
            .at(&self.place.scope())
            .create_gitx_webhook()
            .body(&body)
            .await?)
    }

    /// Only an update can disable it.
    async fn after_create(&self, api: &Platform, body: Document) -> Result<()> {
        if body.at("is_enabled") == Some(&Json::Bool(false)) {
            wait_until("the webhook to be readable", || self.find(api)).await?;
            self.update(api, body, self).await?;
        }
        Ok(())
    }

    async fn update(
        &self,
        api: &Platform,
        mut body: Document,
        _: &Self,
    ) -> Result<Option<Document>> {
        body.take("webhook_identifier");
        let api = api.at(&self.place.scope());
        api.update_gitx_webhook()
            .identifier(&self.identifier)
            .body(&body)
            .await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.place.scope());
        Ok(api
            .delete_gitx_webhook()
            .identifier(&self.identifier)
            .await?)
    }
}
