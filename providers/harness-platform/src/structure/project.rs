use harness_platform_api::{Address, Api, ErrorKind, Found, Operations, operations};
use provider_core::{Dependents, Document, Items, Listing, Resource, Result, Set};

use super::contents::{ForceDeleteContents, contents};
use crate::common::{Entity, InOrg, Scoped, listed_by};
use crate::rest::Rest;

/// A project holds a team's pipelines, services and environments.
///
/// Harness deletes a project with all that is in it. So a destroy or a replacement fails, and names
/// what it found, while it holds any of these that the run does not delete: pipelines, services,
/// environments and their groups, connectors, secrets, templates, variables, files, freezes, user
/// groups, service accounts, roles, resource groups, policies and their sets, repositories,
/// registries, GitOps agents, Git webhooks, catalog entities and portal environments, workspaces,
/// variable sets, Ansible inventories and playbooks, feature flags, database schemas, monitored
/// services and SLOs. What Harness makes by itself does not count, nor does a module that is not
/// licensed or not installed. It also fails if the key may not list one of them. `force_delete`
/// lifts this guard, and so does the provider's `force_delete_non_empty`.
#[derive(Resource)]
#[tf(name = "harness_project", data_source(identifier))]
pub struct Project {
    #[tf(flatten)]
    entity: Entity<InOrg>,
    /// The colour of its card in Harness, such as `#0063F7`.
    #[tf(server_default)]
    color: Option<String>,
    /// The modules that it can use.
    #[tf(computed)]
    modules: Set<String>,
    #[tf(flatten)]
    force: ForceDeleteContents,
}

impl Rest for Project {
    const OPERATIONS: Operations = operations::PROJECT;
    const IMPORT: &[&str] = InOrg::IMPORT;
    const LIST: Option<Listing> = listed_by(&["org_id"], Items::Whole);

    fn address(&self) -> Address {
        self.entity.address()
    }

    /// For a project whose organization is gone, Harness has only a server error.
    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let organization = api.get_organization().identifier(&self.entity.place.org_id);
        match api.get().await {
            Err(error) if error.kind == ErrorKind::Uncertain => match organization.await.found() {
                Ok(None) => Ok(None),
                _ => Err(error.into()),
            },
            found => Ok(found?),
        }
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        match self.entity.identifier.is_empty() {
            true => self.entity.look_up(api).await,
            false => self.find(api).await,
        }
    }

    fn dependents(&self, api: &Api) -> Option<Dependents> {
        let (org, project) = (&self.entity.place.org_id, &self.entity.identifier);
        Some(contents(api, org, Some(project)))
    }
}
