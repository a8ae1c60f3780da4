use harness_platform_api::{Parse, Platform};
use provider_core::{Block, DataSource, Document, Query, Result};
use serde::{Deserialize, Serialize};

use crate::common::{InProject, Scoped, to_document};

/// Lists the workspaces of a project.
#[derive(DataSource)]
#[tf(name = "harness_workspaces")]
pub struct Workspaces {
    #[tf(flatten)]
    place: InProject,
    /// Lists only the workspaces whose name or identifier holds this text.
    #[tf(unread)]
    search_term: Option<String>,
    /// The identifier of each of `workspaces`.
    #[tf(computed)]
    identifiers: Vec<String>,
    /// The workspaces that the key may view.
    #[tf(computed)]
    workspaces: Vec<Summary>,
}

#[derive(Block)]
struct Summary {
    /// The id by which other objects refer to it.
    #[tf(computed)]
    identifier: String,
    /// The name shown in Harness.
    #[tf(computed)]
    name: String,
    /// What it is for.
    #[tf(computed)]
    description: String,
    /// The account that holds it.
    #[tf(computed, at = "account")]
    account_id: String,
    /// The organization of its project.
    #[tf(computed, at = "org")]
    org_id: String,
    /// The project that holds it.
    #[tf(computed, at = "project")]
    project_id: String,
    /// How its infrastructure stands, such as `active` or `drifted`.
    #[tf(computed)]
    status: String,
    /// When it was made, in Unix time.
    #[tf(computed)]
    created: i64,
    /// When it last changed, in Unix time.
    #[tf(computed)]
    updated: i64,
}

#[derive(Deserialize)]
struct Key {
    identifier: Option<String>,
}

#[derive(Serialize)]
struct Listed {
    identifiers: Vec<String>,
    workspaces: Vec<Document>,
}

impl Query for Workspaces {
    type Api = Platform;
    const ID: &str = "{org_id}/{project_id}/{search_term}";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let call = api.at(&self.place.scope()).list_workspaces();
        let workspaces = call.search_term(self.search_term.as_deref()).await?;
        let keys: Vec<Key> = workspaces.parse()?;
        let listed = Listed {
            identifiers: keys.into_iter().filter_map(|key| key.identifier).collect(),
            workspaces,
        };
        to_document(listed).map(Some)
    }
}
