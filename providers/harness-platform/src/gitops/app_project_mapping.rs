use harness_platform_api::{Address, Api, Operations, Parse, operations};
use provider_core::{Document, Items, Listing, Resource, Result};
use serde::Deserialize;

use super::place::{OnAgent, by_agent};
use crate::common::InProject;
use crate::rest::Rest;

/// Shows what an Argo CD project holds in a Harness project.
#[derive(Resource)]
#[tf(name = "harness_gitops_app_project_mapping", data_source)]
pub struct AppProjectMapping {
    #[tf(flatten)]
    on: OnAgent<InProject>,
    /// The name of the Argo CD project.
    #[tf(key)]
    argo_project_name: String,
    /// Has Harness create the services and environments that its applications' labels name.
    #[tf(default = false)]
    auto_create_service_env: bool,
    /// The id that Harness gave the mapping.
    #[tf(computed, kept)]
    identifier: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Key {
    argo_project_name: String,
}

impl Rest for AppProjectMapping {
    const OPERATIONS: Operations = operations::GITOPS_MAPPING;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{agent_id}/{argo_project_name}"];
    const LIST: Option<Listing> = by_agent(Items::Whole);

    fn address(&self) -> Address {
        let address = self.on.address().identifier(&self.identifier);
        address.argo_project_name(&self.argo_project_name)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        if !self.identifier.is_empty() {
            return Ok(api.get().await?);
        }
        let is_same = |key: Key| key.argo_project_name == self.argo_project_name;
        let mut mappings = api.list(None).await?.into_iter();
        Ok(mappings.find(|mapping| mapping.parse().is_ok_and(is_same)))
    }
}
