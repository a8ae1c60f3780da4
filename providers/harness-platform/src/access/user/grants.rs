//! The groups and roles of a user. Only those that the state names are watched or taken away.

use harness_platform_api::{Api, Found};
use provider_core::{Document, Result};
use serde::{Deserialize, Serialize};

use super::standing::Member;
use super::{Binding, User};
use crate::access::parts::{EVERYONE, level};
use crate::common::{Scoped, wrapped};

/// The groups and roles that someone has, or will have once they accept.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Grants {
    #[serde(rename = "userGroups")]
    groups: Vec<String>,
    #[serde(rename = "roleBindings")]
    roles: Vec<RoleGrant>,
}

/// A role assignment, or a role that an invitation promises.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RoleGrant {
    identifier: Option<String>,
    role_identifier: Option<String>,
    resource_group_identifier: Option<String>,
    /// Such an assignment comes with being a user of the scope, and cannot be deleted.
    #[serde(rename = "managedRoleAssignment")]
    is_managed: bool,
}

#[derive(Deserialize)]
struct Group {
    identifier: Option<String>,
    #[serde(default)]
    users: Vec<Option<String>>,
}

impl User {
    pub(super) async fn grants_of(&self, member: &Member, api: &Api) -> Result<Grants> {
        let mut groups = Vec::new();
        if self.is_import() || self.chosen_groups().next().is_some() {
            let mut listed: Vec<Group> = api.list_user_groups().parse().await?;
            listed.retain(|group| group.users.iter().flatten().any(|id| *id == member.id));
            groups.extend(listed.into_iter().filter_map(|group| group.identifier));
        }
        let roles = member.assignments.clone();
        Ok(Grants { groups, roles })
    }

    /// Those of the state's groups and roles that are in `current`, or for an import all.
    pub(super) fn tracked(&self, mut current: Grants) -> Grants {
        if self.is_import() {
            current.groups.retain(|group| !is_built_in(group));
            current.roles.retain(|role| !role.is_managed);
            return current;
        }
        let mut groups = self.groups().to_vec();
        groups.retain(|group| is_built_in(group) || current.groups.contains(group));
        let roles = (self.role_bindings.iter())
            .filter(|binding| self.is_among(binding, &current.roles))
            .map(|binding| RoleGrant {
                role_identifier: binding.role_identifier.clone(),
                resource_group_identifier: binding.resource_group_identifier.clone(),
                ..RoleGrant::default()
            })
            .collect();
        Grants { groups, roles }
    }

    /// Gives what is new before it takes away what `prior` had, so that no access lapses between.
    pub(super) async fn regrant(
        &self,
        member: &Member,
        prior: &Self,
        api: &Api,
        body: Document,
    ) -> Result<()> {
        let is_missing = |binding| !self.is_among(binding, &member.assignments);
        let is_new = |group| !prior.groups().contains(group);
        if self.role_bindings.iter().any(is_missing) {
            self.add(api, body).await?;
        } else if self.chosen_groups().any(is_new) {
            let body = wrapped("userGroupIdsToAdd", self.groups());
            let add = api.add_user_to_groups().identifier(&member.id);
            add.body(&body).await?;
        }

        for group in prior.chosen_groups() {
            if !self.groups().contains(group) {
                let remove = api.remove_user_group_member().identifier(group);
                remove.user(&member.id).await.found()?;
            }
        }
        for role in &member.assignments {
            let names =
                |user: &Self| (user.role_bindings.iter()).any(|binding| self.is_for(binding, role));
            let is_dropped = names(prior) && !names(self) && !role.is_managed;
            if let Some(id) = role.identifier.as_ref().filter(|_| is_dropped) {
                api.delete_role_assignment().identifier(id).await.found()?;
            }
        }
        Ok(())
    }

    /// `user_groups` is required, but the Go provider can store a written `[]` as null.
    fn is_import(&self) -> bool {
        self.user_groups.is_none() && self.identifier.is_empty()
    }

    fn groups(&self) -> &[String] {
        self.user_groups.as_deref().unwrap_or_default()
    }

    fn chosen_groups(&self) -> impl Iterator<Item = &String> {
        self.groups().iter().filter(|group| !is_built_in(group))
    }

    fn is_among(&self, binding: &Binding, roles: &[RoleGrant]) -> bool {
        roles.iter().any(|role| self.is_for(binding, role))
    }

    /// Whether `role` is what `binding` asks for.
    fn is_for(&self, binding: &Binding, role: &RoleGrant) -> bool {
        let all = format!("_all_{}_level_resources", level(&self.place.scope()));
        let wanted = binding.resource_group_identifier.as_ref().unwrap_or(&all);
        role.role_identifier == binding.role_identifier
            && role.resource_group_identifier.as_ref().unwrap_or(&all) == wanted
    }
}

fn is_built_in(group: &str) -> bool {
    EVERYONE.contains(&group)
}
