use serde_json::json;

use super::parts::{EVERYONE, level, without_built_in};
use crate::common::*;

/// Gives a user, a user group or a service account a role over the objects of a resource group.
/// Harness can only switch an assignment on or off, so any other change replaces it.
#[derive(Resource)]
#[tf(name = "harness_role_assignments", data_source)]
pub struct RoleAssignment {
    /// Its id within the scope. Harness makes one up if it is left out.
    #[tf(key, server_default, kept)]
    identifier: Option<String>,
    #[tf(flatten)]
    place: AnyScope,
    /// The role, such as `_project_viewer`.
    #[tf(server_default, replace)]
    role_identifier: Option<String>,
    /// A role of a higher scope. With `role_identifier`, both must name the same role.
    #[tf(server_default, replace)]
    role_reference: Option<RoleReference>,
    /// The resource group that the role applies to, such as `_all_project_level_resources`.
    #[tf(server_default, replace)]
    resource_group_identifier: Option<String>,
    /// Who gets the role.
    #[tf(server_default, replace, merged)]
    principal: Vec<Principal>,
    /// Keeps the assignment, but grants nothing.
    #[tf(always)]
    disabled: Option<bool>,
    /// Whether Harness itself made it. One made here is never managed, whatever is asked.
    #[tf(server_default)]
    managed: Option<bool>,
}

#[derive(Block)]
struct RoleReference {
    /// The role's identifier.
    #[tf(kept)]
    identifier: Option<String>,
    /// The level at which the role is defined.
    #[tf(server_default, kept)]
    scope_level: Option<Level>,
}

#[derive(Block)]
struct Principal {
    /// What kind of principal it is.
    #[tf(kept)]
    r#type: PrincipalKind,
    /// The user's id, or the identifier of the group or the service account.
    #[tf(kept)]
    identifier: Option<String>,
    /// The level at which the group or the service account is defined. The default is the
    /// assignment's own.
    #[tf(server_default, kept)]
    scope_level: Option<Level>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum PrincipalKind {
    User,
    UserGroup,
    Service,
    ApiKey,
    ServiceAccount,
}

#[derive(Choice)]
#[tf(rename_all = "snake_case")]
enum Level {
    Account,
    Organization,
    Project,
}

const KEY: &str = "roleAssignment";

impl Lifecycle for RoleAssignment {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let found = match self.identifier {
            Some(_) => self.look_up(api).await?,
            None => self.find_by_grant(api).await?,
        };
        Ok(found.map(|found| self.normalize(found)))
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.place.scope());
        let reply = api
            .get_role_assignment()
            .identifier(self.id()?)
            .await
            .found()?;
        reply.map(|reply| unwrapped(KEY, reply)).transpose()
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.place.scope();
        let api = api.at(&scope).only(page);
        let listed = api.list_role_assignments().await?;
        let listed = without_built_in(without_first_grants(level(&scope), listed));
        Ok(placed_in(&scope, each_unwrapped(KEY, listed)?))
    }

    /// A reply may be all that tells the identifier.
    fn is_complete(&self, item: &Document) -> bool {
        item.text_at("identifier").is_some()
    }

    /// A reference to a role of this level only repeats `role_identifier`.
    fn normalize(&self, mut found: Document) -> Document {
        let own = level(&self.place.scope());
        let named = found.text_at("roleReference.scopeLevel");
        if self.role_reference.is_none() && named.is_none_or(|named| named == own) {
            found.remove("roleReference");
        }
        found
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.place.scope()), unscoped(body));
        let mut reply = api.create_role_assignment().body(&body).await?;
        Ok(self.normalize(reply.take_object(KEY).unwrap_or_default()))
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (api, body) = (api.at(&self.place.scope()), unscoped(body));
        let reply = api
            .update_role_assignment()
            .identifier(self.id()?)
            .body(&body);
        Ok(reply.await?.take_object(KEY))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.place.scope());
        Ok(api.delete_role_assignment().identifier(self.id()?).await?)
    }
}

/// How long Harness may take between the two assignments of a new scope, in milliseconds.
const SETTING_UP: u64 = 10_000;

/// Harness lets everyone view a new scope, and then makes its creator its administrator. It need
/// not flag either, and only its time tells the second from one that somebody has made.
fn without_first_grants(level: &str, listed: Vec<Document>) -> Vec<Document> {
    let is_made_up_for = |item: &Document, roles: &[&str]| {
        let text = |path| item.text_at(&format!("{KEY}.{path}")).unwrap_or_default();
        let is_role = |role| text("roleIdentifier") == format!("_{level}_{role}");
        text("identifier").starts_with("role_assignment_") && roles.iter().any(is_role)
    };
    let created = |item: &Document| item.at("createdAt").and_then(Json::as_u64);
    let (everyones, mut others): (Vec<_>, Vec<_>) = listed.into_iter().partition(|item| {
        let principal = item.text_at(&format!("{KEY}.principal.identifier"));
        is_made_up_for(item, &["viewer", "basic"])
            && principal.is_some_and(|group| EVERYONE.contains(&group))
    });
    let scope_made = everyones.iter().filter_map(created).min();
    let admins = others.iter().enumerate();
    let admins = admins.filter(|(_, item)| is_made_up_for(item, &["admin"]));
    let first = admins
        .filter_map(|(at, item)| Some((created(item)?, at)))
        .min();
    if let Some(((time, at), scope_made)) = first.zip(scope_made)
        && time.abs_diff(scope_made) <= SETTING_UP
    {
        others.remove(at);
    }
    others
}

impl RoleAssignment {
    fn id(&self) -> Result<&str> {
        let identifier = self.identifier.as_deref();
        identifier.ok_or_else(|| Error::new("Give `identifier`."))
    }

    /// The role, the resource group and the principal together are unique in a scope.
    async fn find_by_grant(&self, api: &Platform) -> Result<Option<Document>> {
        let referred = self
            .role_reference
            .as_ref()
            .and_then(|role| role.identifier.as_ref());
        let role = self.role_identifier.as_ref().or(referred);
        let (Some(role), Some(group), Some(who)) =
            (role, &self.resource_group_identifier, self.principal.last())
        else {
            return Ok(None);
        };
        let scope = self.place.scope();
        let filter = Document::from_iter([
            ("roleFilter".to_owned(), json!([role])),
            ("resourceGroupFilter".to_owned(), json!([group])),
        ]);
        let listed = api
            .at(&scope)
            .list_role_assignments_by_filter()
            .body(&filter)
            .await?;
        let kind = who.r#type.to_string();
        let own_level = who
            .scope_level
            .as_ref()
            .map_or(level(&scope).to_owned(), Level::to_string);
        only_one(each_unwrapped(KEY, listed)?.into_iter().filter(|found| {
            found.text_at("principal.type") == Some(&kind)
                && found.text_at("principal.identifier") == who.identifier.as_deref()
                && found
                    .text_at("principal.scopeLevel")
                    .is_none_or(|named| named == own_level)
        }))
    }
}
