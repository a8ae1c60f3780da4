use harness_platform_api::ErrorKind;

use super::contents::{ForceDeleteContents, contents};
use crate::common::*;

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

pub(super) const KEY: &str = "project";

impl Lifecycle for Project {
    type Api = Platform;
    const IMPORT: &[&str] = InOrg::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id"],
        items: Items::Whole,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.entity.scope());
        let reply = api.get_project().identifier(&self.entity.identifier).await;
        // For a project whose organization is gone, Harness has only a server error.
        if reply
            .as_ref()
            .is_err_and(|e| e.kind == ErrorKind::Uncertain)
        {
            let organization = api
                .get_organization()
                .identifier(&self.entity.place.org_id)
                .await;
            if let Ok(None) = organization.found() {
                return Ok(None);
            }
        }
        reply
            .found()?
            .map(|reply| unwrapped(KEY, reply))
            .transpose()
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        if !self.entity.identifier.is_empty() {
            return self.find(api).await;
        }
        self.entity.with_this_name(self.list(api, None).await?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.entity.scope()).only(page);
        each_unwrapped(KEY, api.list_projects().await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.entity.scope()), wrapped(KEY, body));
        unwrapped(KEY, api.create_project().body(&body).await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (api, body) = (api.at(&self.entity.scope()), wrapped(KEY, body));
        let reply = api
            .update_project()
            .identifier(&self.entity.identifier)
            .body(&body);
        Ok(reply.await?.take_object(KEY))
    }

    fn dependents(&self, api: &Platform) -> Option<Dependents> {
        Some(contents(
            api,
            &self.entity.place.org_id,
            Some(&self.entity.identifier),
        ))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.entity.scope());
        Ok(api
            .delete_project()
            .identifier(&self.entity.identifier)
            .await?)
    }
}
