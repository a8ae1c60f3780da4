use harness_platform_api::{Address, Api, Operations, Parse, Scope, operations};
use provider_core::{
    Block, Choice, Dependents, Document, DocumentExt, Preflight, Resource, Result, Set,
};
use serde::{Deserialize, Serialize};

use super::checks;
use crate::common::{Account, Entity, Scoped, objects_at};
use crate::rest::Rest;
use crate::to;

/// A resource group selects the objects that a role applies to. The data source finds Harness's
/// built-in groups too, such as `_all_project_level_resources`.
#[derive(Resource)]
#[tf(name = "harness_resource_group", data_source(identifier))]
#[tf(preflight = Self::preflight)]
pub struct ResourceGroup {
    #[tf(flatten)]
    entity: Entity,
    #[tf(flatten)]
    account: Account,
    /// The colour of its badge in Harness, such as `#0063F7`.
    #[tf(server_default)]
    color: Option<String>,
    /// The levels at which it can be used. Harness always makes this the group's own:
    /// `account`, `organization` or `project`. Any other value is kept in the state only.
    #[tf(server_default)]
    allowed_scope_levels: Set<String>,
    /// The scopes whose objects it takes in. A new group has its own, without those below it, and
    /// removing the last block goes back to that.
    included_scopes: Set<IncludedScope>,
    /// Which objects of those scopes it takes in. A new group with no filter is empty. Whatever the
    /// block does not select is taken out of the group.
    #[tf(merged, atomic)]
    resource_filter: Vec<Filter>,
}

#[derive(Block, Deserialize, Serialize)]
struct IncludedScope {
    /// `INCLUDING_CHILD_SCOPES` takes in the scopes below this one too, and
    /// `EXCLUDING_CHILD_SCOPES` does not.
    filter: String,
    /// The id of the account.
    #[tf(at = "accountIdentifier")]
    #[serde(rename = "accountIdentifier")]
    account_id: Option<String>,
    /// The organization, unless the scope is the account.
    #[tf(scope, at = "orgIdentifier")]
    #[serde(rename = "orgIdentifier", skip_serializing_if = "Option::is_none")]
    #[tf(refers_to = to::ORGANIZATION)]
    org_id: Option<String>,
    /// The project, if the scope is one.
    #[tf(scope, at = "projectIdentifier")]
    #[serde(rename = "projectIdentifier", skip_serializing_if = "Option::is_none")]
    #[tf(refers_to = to::PROJECT)]
    project_id: Option<String>,
}

#[derive(Block)]
struct Filter {
    /// Takes in every object, in place of `resources`.
    include_all_resources: Option<bool>,
    /// The objects of one type.
    resources: Set<Selector>,
}

#[derive(Block)]
struct Selector {
    /// The type, such as `PIPELINE`, `CONNECTOR` or `SECRET`.
    resource_type: String,
    /// Only these objects. The default is all of the type.
    #[tf(refers_to = to::SELECTED_CONNECTOR, refers_to = to::SELECTED_ENVIRONMENT)]
    #[tf(refers_to = to::SELECTED_PIPELINE, refers_to = to::SELECTED_SECRET)]
    #[tf(refers_to = to::SELECTED_SERVICE, refers_to = to::SELECTED_TEMPLATE)]
    identifiers: Set<String>,
    /// Only the objects that have one of some values.
    #[tf(merged)]
    attribute_filter: Vec<AttributeFilter>,
}

#[derive(Block)]
struct AttributeFilter {
    /// What to look at, such as a connector's `category` or an environment's `type`.
    attribute_name: Option<AttributeName>,
    /// The values that match, such as `CODE_REPO` or `Production`.
    attribute_values: Set<String>,
}

#[derive(Choice)]
#[tf(rename_all = "snake_case")]
enum AttributeName {
    Category,
    Type,
    Labels,
    Tag,
    Tags,
}

const SCOPES: &str = "includedScopes";
const OWN_SCOPE_ONLY: &str = "EXCLUDING_CHILD_SCOPES";

impl Rest for ResourceGroup {
    const OPERATIONS: Operations = operations::RESOURCE_GROUP;

    fn address(&self) -> Address {
        self.entity.address()
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        self.entity.look_up(api).await
    }

    /// The default stays out of a state that has no scopes. An import, which has no name, gets it.
    fn normalize(&self, mut group: Document) -> Document {
        let Scope { org, project } = self.entity.scope();
        let is_default = |scope: IncludedScope| {
            scope.filter == OWN_SCOPE_ONLY && scope.org_id == org && scope.project_id == project
        };
        let is_omitted = self.included_scopes.is_empty() && !self.entity.name.is_empty();
        if is_omitted && objects_at(&group, SCOPES).all(|scope| scope.parse().is_ok_and(is_default))
        {
            group.remove(SCOPES);
        }
        // Harness ignores what is asked for, so no update could make the two agree.
        if !self.allowed_scope_levels.is_empty() {
            group.put("allowedScopeLevels", self.allowed_scope_levels.to_vec());
        }
        group
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        let created = api.create(self.with_defaults(api, body)?).await?;
        Ok(self.normalize(created))
    }

    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        let updated = api.update(self.with_defaults(api, body)?).await?;
        Ok(updated.map(|updated| self.normalize(updated)))
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        let (place, id) = (&self.entity.place, &self.entity.identifier);
        let assignments =
            place.children("harness_role_assignments", "resource_group_identifier", id);
        Some(Dependents::new(
            "the role assignments over it",
            [assignments],
        ))
    }
}

impl ResourceGroup {
    async fn preflight(&self, plan: &Preflight<'_>) -> Result<()> {
        checks::ignored_levels(plan, &self.entity.scope());
        Ok(())
    }

    fn with_defaults(&self, api: &Api, mut body: Document) -> Result<Document> {
        // Harness fills in the default on create, but an update would leave the group no scope.
        if self.included_scopes.is_empty() {
            let default = IncludedScope {
                filter: OWN_SCOPE_ONLY.to_owned(),
                account_id: Some(api.account_id().to_owned()),
                org_id: self.entity.place.org_id.clone(),
                project_id: self.entity.place.project_id.clone(),
            };
            body.put(SCOPES, serde_json::to_value([default])?);
        }
        body.put("resourceFilter", Document::new());
        Ok(body)
    }
}
