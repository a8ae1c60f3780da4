use super::inputs::{Connector, Inputs};
use super::*;

/// Variables, variable files and connectors that several workspaces share. A workspace names a set
/// of the account as `account.<identifier>`, and one of its organization as `org.<identifier>`.
#[derive(Resource)]
#[tf(name = "harness_infra_variable_set", data_source, check = Self::check)]
pub struct VariableSet {
    #[tf(flatten)]
    named: Named<AnyScope>,
    /// What it is for.
    description: Option<String>,
    /// Credentials for a cloud.
    #[tf(at = "connectors")]
    connector: Set<Connector>,
    #[tf(flatten)]
    inputs: Inputs,
    /// Harness has no place for these, so only the state holds them.
    #[tf(no_effect, resource_only)]
    #[tf(warning = "Harness keeps no tags on variable sets.")]
    tags: Tags,
    #[tf(flatten)]
    looked_up: NoTags,
}

impl VariableSet {
    fn check(&self) -> Result<()> {
        Connector::check_all(&self.connector)
    }

    fn client(&self, api: &Platform) -> Client {
        api.at(&self.named.place.scope())
    }
}

impl Lifecycle for VariableSet {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const LIST: Option<Listing> = SUMMARIES;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        Ok(self
            .client(api)
            .get_variable_set()
            .identifier(&self.named.identifier)
            .await
            .found()?)
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let reply = self.client(api).list_variable_sets().await?;
        Ok(placed(
            &self.named.place.scope(),
            objects_at(&reply, "items").cloned().collect(),
        ))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        Ok(self
            .client(api)
            .create_variable_set()
            .body(&unscoped(body))
            .await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        self.client(api)
            .update_variable_set()
            .identifier(&self.named.identifier)
            .body(&as_update(body))
            .await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        Ok(self
            .client(api)
            .delete_variable_set()
            .identifier(&self.named.identifier)
            .await?)
    }
}
