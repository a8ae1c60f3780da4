use harness_platform_api::{Platform, Scope};
use provider_core::{Block, DataSource, Document, Query, Result};

/// The Google Cloud projects that a connector can reach.
#[derive(DataSource)]
#[tf(name = "harness_gcp_projects")]
pub struct GcpProjects {
    /// A Google Cloud or Google Secret Manager connector.
    connector_id: String,
    /// The organization that holds the connector. Leave it out for one of the account.
    #[tf(scope)]
    org_id: Option<String>,
    /// The Harness project that holds the connector.
    #[tf(scope)]
    project_id: Option<String>,
    /// The projects.
    #[tf(computed)]
    projects: Vec<Project>,
}

#[derive(Block)]
struct Project {
    /// The id by which Google's APIs know it.
    id: String,
    /// The name shown in Google's console.
    name: String,
}

impl Query for GcpProjects {
    type Api = Platform;
    const ID: &str = "{connector_id}";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let (org, project) = (self.org_id.clone(), self.project_id.clone());
        let api = api.at(&Scope { org, project });
        Ok(Some(
            api.get_gcp_projects()
                .identifier(&self.connector_id)
                .await?,
        ))
    }
}
