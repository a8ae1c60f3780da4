use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Dependents, Document, DocumentExt, Json, Preflight, Resource, Result, Set};

use super::checks;
use crate::common::{Entity, Scoped};
use crate::rest::Rest;

/// A role is a set of permissions. Destroying it also deletes its assignments. The data source
/// finds Harness's built-in roles too, such as `_account_admin` and `_project_viewer`.
#[derive(Resource)]
#[tf(name = "harness_roles", data_source(identifier), preflight = Self::preflight)]
pub struct Role {
    #[tf(flatten)]
    entity: Entity,
    /// What it allows, such as `core_pipeline_execute`. The `harness_permissions` data source
    /// lists those of each scope.
    #[tf(lookup)]
    permissions: Set<String>,
    /// The levels at which it can be assigned: `account`, `organization` or `project`. The
    /// default is its own. A change replaces the role.
    #[tf(server_default, lookup, replace_when = are_both_set)]
    allowed_scope_levels: Set<String>,
}

fn are_both_set(prior: &[String], planned: &[String]) -> bool {
    !prior.is_empty() && !planned.is_empty()
}

impl Role {
    async fn preflight(&self, plan: &Preflight<'_>) -> Result<()> {
        checks::scope_levels(plan, &self.allowed_scope_levels);
        checks::permissions(plan, &self.entity.scope(), &self.allowed_scope_levels).await;
        Ok(())
    }
}

impl Rest for Role {
    const OPERATIONS: Operations = operations::ROLE;

    fn address(&self) -> Address {
        self.entity.address()
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        self.entity.look_up(api).await
    }

    /// In the list, a built-in role differs only in having no `scope`.
    fn manages(&self, role: &Document) -> bool {
        role.at("scope").is_some_and(Json::is_object)
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        let (place, id) = (&self.entity.place, &self.entity.identifier);
        let assignments = place.children("harness_role_assignments", "role_identifier", id);
        Some(Dependents::new("its assignments", [assignments]))
    }
}
