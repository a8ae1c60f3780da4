use crate::common::*;

/// A role is a set of permissions. Destroying it also deletes its assignments. The data source
/// finds Harness's built-in roles too, such as `_account_admin` and `_project_viewer`.
#[derive(Resource)]
#[tf(name = "harness_roles", data_source(identifier))]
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

fn are_both_set(old: &[String], new: &[String]) -> bool {
    !old.is_empty() && !new.is_empty()
}

const KEY: &str = "role";

impl Lifecycle for Role {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.entity.scope());
        let reply = api
            .get_role()
            .identifier(&self.entity.identifier)
            .await
            .found()?;
        reply.map(|reply| unwrapped(KEY, reply)).transpose()
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        if !self.entity.identifier.is_empty() {
            return self.find(api).await;
        }
        let listed = api.at(&self.entity.scope()).list_roles().await?;
        self.entity.with_this_name(each_unwrapped(KEY, listed)?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.entity.scope();
        let api = api.at(&scope).only(page);
        let mut listed = api.list_roles().await?;
        // Only this marks a built-in role in the list.
        listed.retain(|role| role.at("scope").is_some_and(Json::is_object));
        Ok(placed_in(&scope, each_unwrapped(KEY, listed)?))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.entity.scope()), unscoped(body));
        let mut reply = api.create_role().body(&body).await?;
        Ok(reply.take_object(KEY).unwrap_or_default())
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (api, body) = (api.at(&self.entity.scope()), unscoped(body));
        let reply = api
            .update_role()
            .identifier(&self.entity.identifier)
            .body(&body);
        Ok(reply.await?.take_object(KEY))
    }

    fn dependents(&self, _: &Platform) -> Option<Dependents> {
        let (place, id) = (&self.entity.place, &self.entity.identifier);
        let assignments = place.children("harness_role_assignments", "role_identifier", id);
        Some(Dependents::new("its assignments", [assignments]))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.entity.scope());
        Ok(api
            .delete_role()
            .identifier(&self.entity.identifier)
            .await?)
    }
}
