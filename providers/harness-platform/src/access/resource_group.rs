use serde_json::json;

use super::parts::without_built_in;
use crate::common::*;

/// A resource group selects the objects that a role applies to. The data source finds Harness's
/// built-in groups too, such as `_all_project_level_resources`.
#[derive(Resource)]
#[tf(name = "harness_resource_group", data_source(identifier))]
pub struct ResourceGroup {
    #[tf(flatten)]
    entity: Entity,
    #[tf(flatten)]
    account: Account,
    /// The colour of its badge in Harness, such as `#0063F7`.
    #[tf(server_default)]
    color: Option<String>,
    /// The levels at which it can be used. Harness always makes this the group's own:
    /// `account`, `organization` or `project`.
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

#[derive(Block)]
struct IncludedScope {
    /// `INCLUDING_CHILD_SCOPES` takes in the scopes below this one too, and
    /// `EXCLUDING_CHILD_SCOPES` does not.
    filter: String,
    /// The id of the account.
    #[tf(at = "accountIdentifier")]
    account_id: Option<String>,
    /// The organization, unless the scope is the account.
    #[tf(scope, at = "orgIdentifier")]
    org_id: Option<String>,
    /// The project, if the scope is one.
    #[tf(scope, at = "projectIdentifier")]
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

const KEY: &str = "resourceGroup";
const SCOPES: &str = "includedScopes";
const OWN_SCOPE_ONLY: &str = "EXCLUDING_CHILD_SCOPES";

impl Lifecycle for ResourceGroup {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let found = self.look_up(api).await?;
        Ok(found.map(|found| self.without_default_scope(found)))
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.entity.scope());
        if self.entity.identifier.is_empty() {
            let listed = api.list_resource_groups().await?;
            return self.entity.with_this_name(each_unwrapped(KEY, listed)?);
        }
        let reply = api
            .get_resource_group()
            .identifier(&self.entity.identifier)
            .await;
        reply
            .found()?
            .map(|reply| unwrapped(KEY, reply))
            .transpose()
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.entity.scope()).only(page);
        each_unwrapped(KEY, without_built_in(api.list_resource_groups().await?))
    }

    fn normalize(&self, item: Document) -> Document {
        self.without_default_scope(item)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (body, api) = (self.request(body, api), api.at(&self.entity.scope()));
        let mut reply = api.create_resource_group().body(&body).await?;
        Ok(self.normalize(reply.take_object(KEY).unwrap_or_default()))
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (body, api) = (self.request(body, api), api.at(&self.entity.scope()));
        let reply = api
            .update_resource_group()
            .identifier(&self.entity.identifier)
            .body(&body);
        let updated = reply.await?.take_object(KEY);
        Ok(updated.map(|updated| self.without_default_scope(updated)))
    }

    fn dependents(&self, _: &Platform) -> Option<Dependents> {
        let (place, id) = (&self.entity.place, &self.entity.identifier);
        let assignments =
            place.children("harness_role_assignments", "resource_group_identifier", id);
        Some(Dependents::new(
            "the role assignments over it",
            [assignments],
        ))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.entity.scope());
        Ok(api
            .delete_resource_group()
            .identifier(&self.entity.identifier)
            .await?)
    }
}

impl ResourceGroup {
    fn request(&self, mut body: Document, api: &Platform) -> Document {
        // Harness fills in the default on create, but an update would leave the group no scope.
        if self.included_scopes.is_empty() {
            let Scope { org, project } = self.entity.scope();
            let own = [
                ("filter", Some(OWN_SCOPE_ONLY.to_owned())),
                ("accountIdentifier", Some(api.account_id().to_owned())),
                ("orgIdentifier", org),
                ("projectIdentifier", project),
            ];
            let own: Json = own
                .into_iter()
                .filter_map(|(key, value)| Some((key, value?)))
                .collect();
            body.put(SCOPES, json!([own]));
        }
        body.put("resourceFilter", Document::new());
        wrapped(KEY, in_account(body, api))
    }

    /// The default stays out of a state that has no scopes. An import, which has no name, gets it.
    fn without_default_scope(&self, mut group: Document) -> Document {
        let own = self.entity.scope();
        let is_default = |scope: &Document| {
            scope.text_at("filter") == Some(OWN_SCOPE_ONLY)
                && scope.text_at("orgIdentifier") == own.org.as_deref()
                && scope.text_at("projectIdentifier") == own.project.as_deref()
        };
        let is_omitted = self.included_scopes.is_empty() && !self.entity.name.is_empty();
        if is_omitted && objects_at(&group, SCOPES).all(is_default) {
            group.remove(SCOPES);
        }
        group
    }
}
