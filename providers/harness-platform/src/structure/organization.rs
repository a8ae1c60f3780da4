use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Dependents, Document, Items, Listing, Resource, Result};

use super::contents::{ForceDeleteContents, contents};
use crate::common::{Entity, InAccount, Scoped, listed_by};
use crate::rest::Rest;

/// An organization groups projects, and holds what they share.
///
/// Harness deletes an organization with all that is in it. So a destroy or a replacement fails, and
/// names what it found, while it holds any of these that the run does not delete: projects,
/// services, environments and their groups, connectors, secrets, templates, variables, files,
/// freezes, user groups, service accounts, roles, resource groups, policies and their sets,
/// repositories, registries, GitOps agents, Git webhooks, catalog entities and variable sets. What
/// Harness makes by itself does not count, nor does a module that is not licensed or not installed.
/// It also fails if the key may not list one of them. `force_delete` lifts this guard, and so does
/// the provider's `force_delete_non_empty`.
#[derive(Resource)]
#[tf(name = "harness_organization", data_source(identifier))]
pub struct Organization {
    #[tf(flatten)]
    entity: Entity<InAccount>,
    #[tf(flatten)]
    force: ForceDeleteContents,
}

impl Rest for Organization {
    const OPERATIONS: Operations = operations::ORGANIZATION;
    const IMPORT: &[&str] = InAccount::IMPORT;
    const LIST: Option<Listing> = listed_by(&[], Items::Whole);

    fn address(&self) -> Address {
        self.entity.address()
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        self.entity.look_up(api).await
    }

    fn dependents(&self, api: &Api) -> Option<Dependents> {
        Some(contents(api, &self.entity.identifier, None))
    }
}
