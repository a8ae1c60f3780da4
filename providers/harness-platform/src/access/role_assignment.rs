use harness_platform_api::{Address, Api, Operations, Parse, operations};
use provider_core::{Block, Choice, Document, DocumentExt, Preflight, Resource, Result};
use serde::{Deserialize, Serialize};

use super::checks;
use super::parts::{EVERYONE, level};
use crate::common::{AnyScope, Scoped, only_one};
use crate::rest::Rest;
use crate::to;

/// Gives a user, a user group or a service account a role over the objects of a resource group.
/// Harness can only switch an assignment on or off, so any other change replaces it.
#[derive(Resource)]
#[tf(name = "harness_role_assignments", data_source)]
#[tf(preflight = Self::preflight)]
pub struct RoleAssignment {
    /// Its id within the scope. Harness makes one up if it is left out.
    #[tf(key, server_default, kept)]
    identifier: Option<String>,
    #[tf(flatten)]
    place: AnyScope,
    /// The role, such as `_project_viewer`.
    #[tf(server_default, replace, refers_to = to::ROLE)]
    role_identifier: Option<String>,
    /// A role of a higher scope. With `role_identifier`, both must name the same role.
    #[tf(server_default, replace)]
    role_reference: Option<RoleReference>,
    /// The resource group that the role applies to, such as `_all_project_level_resources`.
    #[tf(server_default, replace, refers_to = to::RESOURCE_GROUP)]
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
    #[tf(kept, refers_to = to::ROLE)]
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
    #[tf(refers_to = to::PRINCIPAL_GROUP, refers_to = to::PRINCIPAL_ACCOUNT)]
    #[tf(refers_to = to::PRINCIPAL_USER)]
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

/// What tells one assignment in a list from another.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Summary {
    identifier: String,
    role_identifier: String,
    principal: PrincipalSummary,
    created_at: Option<u64>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct PrincipalSummary {
    r#type: Option<String>,
    identifier: Option<String>,
    scope_level: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Filter<'a> {
    role_filter: [&'a str; 1],
    resource_group_filter: [&'a str; 1],
}

impl Rest for RoleAssignment {
    const OPERATIONS: Operations = operations::ROLE_ASSIGNMENT;

    fn address(&self) -> Address {
        self.place.address().identifier(self.identifier.as_ref())
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let found = match self.identifier {
            Some(_) => api.get().await?,
            None => self.find_by_grant(api).await?,
        };
        Ok(found.map(|found| self.normalize(found)))
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        Ok(api.get().await?)
    }

    async fn list(&self, api: &Api, page: Option<usize>) -> Result<Vec<Document>> {
        let mut listed = without_first_grants(level(api.scope()), api.list(page).await?)?;
        listed.retain(|item| self.manages(item));
        Ok(listed)
    }

    /// A reply may be all that tells the identifier.
    fn is_complete(&self, item: &Document) -> bool {
        item.text_at("identifier").is_some()
    }

    /// A reference to a role of this level only repeats `role_identifier`.
    fn normalize(&self, mut found: Document) -> Document {
        let this_level = level(&self.place.scope());
        let role_level = found.text_at("roleReference.scopeLevel");
        if self.role_reference.is_none() && role_level.is_none_or(|level| level == this_level) {
            found.remove("roleReference");
        }
        found
    }

    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        Ok(api.update(body).await?)
    }
}

/// How long Harness may take between the two assignments of a new scope, in milliseconds.
const SETTING_UP: u64 = 10_000;

/// Harness lets everyone view a new scope, and then makes its creator its administrator. It need
/// not flag either, and only its time tells the second from one that somebody has made.
fn without_first_grants(level: &str, listed: Vec<Document>) -> Result<Vec<Document>> {
    let is_generated = |item: &Summary, roles: &[&str]| {
        let is_role = |role| item.role_identifier == format!("_{level}_{role}");
        item.identifier.starts_with("role_assignment_") && roles.iter().any(is_role)
    };
    let items = listed.parse::<Vec<Summary>>()?.into_iter().zip(listed);
    let (viewers, mut others): (Vec<_>, Vec<_>) = items.partition(|(item, _)| {
        let principal = item.principal.identifier.as_deref();
        is_generated(item, &["viewer", "basic"])
            && principal.is_some_and(|group| EVERYONE.contains(&group))
    });
    let scope_created = viewers.iter().filter_map(|(item, _)| item.created_at).min();
    let first_admin = (others.iter().enumerate())
        .filter(|(_, (item, _))| is_generated(item, &["admin"]))
        .filter_map(|(index, (item, _))| Some((item.created_at?, index)))
        .min();
    if let Some(((time, index), scope_created)) = first_admin.zip(scope_created)
        && time.abs_diff(scope_created) <= SETTING_UP
    {
        others.remove(index);
    }
    Ok(others.into_iter().map(|(_, item)| item).collect())
}

impl RoleAssignment {
    /// A group or a service account is checked as any reference is.
    async fn preflight(&self, plan: &Preflight<'_>) -> Result<()> {
        let is_user = |it: &&Principal| matches!(it.r#type, PrincipalKind::User);
        let user = self.principal.last().filter(is_user);
        let id = user.and_then(|it| it.identifier.as_deref());
        let is_new = plan.prior("principal").is_null() && plan.is_known("principal");
        if let Some(id) = id.filter(|id| is_new && !id.is_empty()) {
            checks::user(plan, &self.place.scope(), id).await;
        }
        Ok(())
    }

    /// The role, the resource group and the principal together are unique in a scope.
    async fn find_by_grant(&self, api: &Api) -> Result<Option<Document>> {
        let referred = self
            .role_reference
            .as_ref()
            .and_then(|role| role.identifier.as_ref());
        let role = self.role_identifier.as_ref().or(referred);
        let (Some(role), Some(group), Some(wanted)) =
            (role, &self.resource_group_identifier, self.principal.last())
        else {
            return Ok(None);
        };
        let filter = Filter {
            role_filter: [role],
            resource_group_filter: [group],
        };
        let listed = api.list_role_assignments_by_filter().body(&filter).await?;
        let wanted_level =
            (wanted.scope_level.as_ref()).map_or(level(api.scope()).to_owned(), Level::to_string);
        let is_wanted = |found: PrincipalSummary| {
            found.r#type == Some(wanted.r#type.to_string())
                && found.identifier == wanted.identifier
                && found.scope_level.is_none_or(|level| level == wanted_level)
        };
        let items = listed.parse::<Vec<Summary>>()?.into_iter().zip(listed);
        only_one(items.filter_map(|(summary, item)| is_wanted(summary.principal).then_some(item)))
    }
}
