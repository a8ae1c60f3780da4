use super::target::{Target, cannot, carry, import_request};
use crate::common::*;
use crate::git::{Client, GitArguments, GitAware, Routes};

/// What differs in an environment, an infrastructure or a cluster, through the API that returns
/// the YAML as it was written. It manages the same objects as `harness_service_overrides_v2`. An
/// override cannot be moved to Git, or to another file.
#[derive(Resource)]
#[tf(name = "harness_overrides", calls = GitAware::<Self>, data_source)]
pub struct Overrides {
    #[tf(flatten)]
    target: Target,
    /// The `variables`, `manifests` and `configFiles` to override. Leave it out to edit them in
    /// Harness or in Git.
    #[tf(server_default)]
    yaml: Option<Yaml>,
}

impl Routes for Overrides {
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const LIST: Option<Listing> = BY_SCOPE;

    fn scope(&self) -> Scope {
        self.target.place.scope()
    }

    fn storage(&self) -> &impl GitArguments {
        &self.target.storage
    }

    async fn get(&self, api: &Client) -> Result<Option<Document>> {
        let reply = api
            .get_override()
            .identifier(&self.target.identifier()?)
            .await;
        Ok(reply
            .found()?
            .map(|found| self.target.with_own_prefixes(found)))
    }

    async fn list(&self, api: &Client) -> Result<Vec<Document>> {
        Ok(api.list_service_overrides().await?)
    }

    fn normalize(&self, found: Document) -> Document {
        self.target.with_own_prefixes(found)
    }

    async fn post(&self, api: &Client, body: Document) -> Result<Document> {
        Ok(api.create_override().body(&body).await?)
    }

    async fn import(&self, api: &Client, body: Document) -> Result<Document> {
        Ok(api.import_override().body(&import_request(body)).await?)
    }

    fn carry_yaml(&self, held: &Document, body: &mut Document) -> Result<()> {
        carry("yaml", held, body);
        Ok(())
    }

    async fn put(&self, api: &Client, body: &Document) -> Result<()> {
        Ok(api.update_override().body(body).await.map(drop)?)
    }

    async fn relocate(&self, _: &Client) -> Result<()> {
        Err(cannot("point an override at another file"))
    }

    async fn move_to_git(&self, _: &Client) -> Result<()> {
        Err(cannot("move an override from Harness to Git"))
    }

    async fn delete(&self, api: &Client) -> Result<()> {
        Ok(api
            .delete_override()
            .identifier(&self.target.identifier()?)
            .await?)
    }
}
