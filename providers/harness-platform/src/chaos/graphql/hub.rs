use harness_platform_api::Platform;
use provider_core::{Choice, Creation, Document, Json, Lifecycle, Listing, Resource, Result};

use super::{chaos, id_by_name};
use crate::common::{AnyScope, BY_SCOPE, cleared};
use crate::to;

/// A chaos hub whose faults and experiments are in a Git repository. The data source finds one by
/// `id` or by `name`.
#[derive(Resource)]
#[tf(name = "harness_chaos_hub", data_source)]
pub struct Hub {
    /// The id that Harness gives it.
    #[tf(computed, lookup, kept)]
    id: String,
    #[tf(flatten)]
    place: AnyScope,
    /// The name shown in Harness.
    #[tf(lookup, at = "hubName", read_at = "name")]
    name: String,
    /// What it is for.
    description: Option<String>,
    /// Its tags.
    #[tf(always)]
    tags: Vec<String>,
    /// The identifier of the Git connector, without `org.` or `account.`.
    #[tf(refers_to = to::CONNECTOR_OF_HUB)]
    connector_id: String,
    /// Where that connector is.
    #[tf(default = "PROJECT")]
    connector_scope: ConnectorScope,
    /// The repository, if the connector is for a whole account.
    repo_name: Option<String>,
    /// The branch to read.
    repo_branch: String,
    /// Whether it is Harness's own hub.
    #[tf(
        set_by_server,
        warning = "Only Harness sets this, so the value has no effect."
    )]
    is_default: Option<bool>,
    /// Whether Harness could read the repository.
    #[tf(
        computed,
        follows(connector_id, connector_scope, repo_name, repo_branch)
    )]
    is_available: bool,
    /// How many experiments it has.
    #[tf(
        computed,
        follows(connector_id, connector_scope, repo_name, repo_branch)
    )]
    total_experiments: i64,
    /// How many faults it has.
    #[tf(
        computed,
        follows(connector_id, connector_scope, repo_name, repo_branch)
    )]
    total_faults: i64,
    /// When Harness last read the repository.
    #[tf(
        computed,
        follows(connector_id, connector_scope, repo_name, repo_branch)
    )]
    last_synced_at: String,
    /// When it was made.
    #[tf(computed)]
    created_at: String,
    /// When it was last changed.
    #[tf(computed, volatile)]
    updated_at: String,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum ConnectorScope {
    Project,
    Organisation,
    Account,
}

impl Lifecycle for Hub {
    type Api = Platform;
    const IMPORT: &[&str] = &["{id}", "{org_id}/{id}", "{org_id}/{project_id}/{id}"];
    const CREATION: Creation = Creation::Unrepeatable;
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = chaos(api, &self.place);
        if !self.id.is_empty() {
            return Ok(api.hub(&self.id).await?);
        }
        let hubs = api.hubs().await?;
        let id = id_by_name(&self.name, "id", &hubs)?.map(Json::from);
        Ok(id.and_then(|id| hubs.into_iter().find(|hub| hub.get("id") == Some(&id))))
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let mut hubs = chaos(api, &self.place).hubs().await?;
        hubs.retain(|hub| hub.get("isDefault") != Some(&Json::Bool(true)));
        Ok(hubs)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        Ok(chaos(api, &self.place).add_hub(body).await?)
    }

    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let were_set = [
            ("description", prior.description.is_some()),
            ("repoName", prior.repo_name.is_some()),
        ];
        chaos(api, &self.place)
            .update_hub(&self.id, cleared(body, were_set))
            .await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        Ok(chaos(api, &self.place).delete_hub(&self.id).await?)
    }
}
