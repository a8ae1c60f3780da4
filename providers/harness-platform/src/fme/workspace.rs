use harness_platform_api::{Platform, Scope};
use provider_core::{DataSource, Document, Query, Result};

use crate::common::only_one;

/// The FME workspace of a project, found by its `name`, or by `org_id` and `project_id`.
#[derive(DataSource)]
#[tf(name = "harness_fme_workspace")]
#[tf(exactly_one_of(name, org_id), all_or_none_of(org_id, project_id))]
pub struct Workspace {
    /// The id that Harness gives it.
    #[tf(set_by_server)]
    id: String,
    /// Its exact name.
    name: Option<String>,
    /// The organization of its project.
    #[tf(at = "organizationIdentifier")]
    org_id: Option<String>,
    /// The project that it belongs to.
    #[tf(at = "projectIdentifier")]
    project_id: Option<String>,
    /// The same as `id`.
    #[tf(computed, at = "id")]
    workspace_id: String,
    /// What kind of object it is, which is `workspace`.
    #[tf(computed)]
    r#type: String,
    /// Whether each change to a definition needs a title and a comment.
    #[tf(computed)]
    requires_title_and_comments: bool,
}

impl Query for Workspace {
    type Api = Platform;

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let client = api.at(&Scope {
            org: self.org_id.clone(),
            project: self.project_id.clone(),
        });
        let Some(name) = &self.name else {
            return Ok(Some(client.fme_workspace().await?));
        };
        let named = client.list_fme_workspaces().workspace_name(name);
        only_one(named.name_operator("IS").await?)
            .map_err(|error| error.with_hint("Look it up by `org_id` and `project_id`."))
    }
}
