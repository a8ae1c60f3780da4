use harness_platform_api::{Platform, Scope};
use provider_core::{Block, DataSource, Document, DocumentExt, Query, Result, Set};

use crate::common::wrapped;

/// The permissions that a role of the account, an organization or a project can have.
#[derive(DataSource)]
#[tf(name = "harness_permissions")]
pub struct Permissions {
    /// Lists those of this organization. Leave it out for the account.
    #[tf(scope)]
    org_id: Option<String>,
    /// Lists those of this project.
    #[tf(scope)]
    project_id: Option<String>,
    /// A number that stands for the scope.
    #[tf(computed)]
    id: String,
    /// The permissions.
    #[tf(computed)]
    permissions: Set<Permission>,
}

#[derive(Block)]
struct Permission {
    /// What a role calls it, such as `core_pipeline_execute`.
    identifier: String,
    /// The name shown in Harness.
    name: String,
    /// How far it is rolled out, such as `ACTIVE` or `EXPERIMENTAL`.
    status: String,
    /// The type of object that it is about.
    resource_type: String,
    /// What it lets one do, such as `view` or `edit`.
    action: String,
    /// The levels at which it can be given.
    allowed_scope_levels: Set<String>,
    /// Whether Harness adds it to every role.
    include_in_all_roles: bool,
}

impl Query for Permissions {
    type Api = Platform;

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let (org, project) = (self.org_id.clone(), self.project_id.clone());
        let names = [Some(api.account_id()), org.as_deref(), project.as_deref()];
        let id = crc32fast::hash(names.into_iter().flatten().collect::<String>().as_bytes());
        let listed = api.at(&Scope { org, project }).list_permissions().await?;
        let mut found = wrapped("permissions", listed);
        found.put("id", id.to_string());
        Ok(Some(found))
    }
}
