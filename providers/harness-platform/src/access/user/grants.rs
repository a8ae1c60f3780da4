//! The groups and roles of a user. Only those that the state names are watched or taken away.

use serde_json::json;

use super::standing::Member;
use super::{Binding, User};
use crate::access::parts::{EVERYONE, level};
use crate::common::*;

/// The groups and roles that someone has, or will have once they accept.
pub struct Held {
    groups: Vec<String>,
    roles: Vec<Document>,
}

impl Held {
    pub fn promised(invitation: &Document) -> Self {
        Self {
            groups: texts_at(invitation, "userGroups")
                .map(str::to_owned)
                .collect(),
            roles: objects_at(invitation, "roleBindings").cloned().collect(),
        }
    }
}

impl User {
    pub(super) async fn held_by(&self, member: &Member, api: &Platform) -> Result<Held> {
        let mut groups = Vec::new();
        if self.is_import() || self.chosen_groups().next().is_some() {
            let api = api.at(&self.place.scope());
            let listed = api.list_user_groups().await?;
            let theirs =
                (listed.iter()).filter(|group| texts_at(group, "users").any(|id| id == member.id));
            groups
                .extend(theirs.filter_map(|group| group.text_at("identifier").map(str::to_owned)));
        }
        let roles = member.assignments.clone();
        Ok(Held { groups, roles })
    }

    /// Puts in `user` those of the state's groups and roles that are held, or for an import all.
    pub(super) fn report(&self, held: &Held, user: &mut Document) {
        let is_built_in = |group: &&String| EVERYONE.contains(&group.as_str());
        let (groups, roles): (Vec<_>, Vec<_>) = if self.is_import() {
            let given = held.roles.iter().filter(|role| !is_given_by_harness(role));
            let groups = held.groups.iter().filter(|group| !is_built_in(group));
            (groups.collect(), given.map(|role| json!(role)).collect())
        } else {
            let groups = self.groups().iter();
            let groups = groups.filter(|group| is_built_in(group) || held.groups.contains(group));
            let is_held =
                |binding: &&Binding| held.roles.iter().any(|role| self.is_for(binding, role));
            let roles = self.role_bindings.iter().filter(is_held).map(|binding| {
                json!({
                    "roleIdentifier": binding.role_identifier,
                    "resourceGroupIdentifier": binding.resource_group_identifier,
                })
            });
            (groups.collect(), roles.collect())
        };
        user.put("userGroups", json!(groups));
        user.put("roleBindings", roles);
    }

    /// Gives what is new before it takes away what `prior` had, so that no access lapses between.
    pub(super) async fn regrant(
        &self,
        member: &Member,
        prior: &Self,
        api: &Platform,
        body: Document,
    ) -> Result<()> {
        let client = api.at(&self.place.scope());
        let is_missing = |binding| {
            !member
                .assignments
                .iter()
                .any(|role| self.is_for(binding, role))
        };
        if self.role_bindings.iter().any(is_missing) {
            self.add(api, body).await?;
        } else if self
            .chosen_groups()
            .any(|group| !prior.groups().contains(group))
        {
            let body =
                Document::from_iter([("userGroupIdsToAdd".to_owned(), json!(self.groups()))]);
            client
                .add_user_to_groups()
                .identifier(&member.id)
                .body(&body)
                .await?;
        }

        for group in prior
            .chosen_groups()
            .filter(|group| !self.groups().contains(group))
        {
            client
                .remove_user_group_member()
                .identifier(group)
                .user(&member.id)
                .await
                .found()?;
        }
        for role in &member.assignments {
            let names = |user: &Self| {
                user.role_bindings
                    .iter()
                    .any(|binding| self.is_for(binding, role))
            };
            let is_dropped = names(prior) && !names(self) && !is_given_by_harness(role);
            if let Some(id) = role.text_at("identifier").filter(|_| is_dropped) {
                client
                    .delete_role_assignment()
                    .identifier(id)
                    .await
                    .found()?;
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
        (self.groups().iter()).filter(|group| !EVERYONE.contains(&group.as_str()))
    }

    /// Whether `role`, from an assignment or an invitation, is what `binding` asks for.
    fn is_for(&self, binding: &Binding, role: &Document) -> bool {
        let all = format!("_all_{}_level_resources", level(&self.place.scope()));
        let wanted = binding.resource_group_identifier.as_deref().unwrap_or(&all);
        role.text_at("roleIdentifier") == binding.role_identifier.as_deref()
            && role.text_at("resourceGroupIdentifier").unwrap_or(&all) == wanted
    }
}

/// Such an assignment comes with being a user of the scope, and cannot be deleted.
fn is_given_by_harness(role: &Document) -> bool {
    role.at("managedRoleAssignment") == Some(&Json::Bool(true))
}

fn texts_at<'a>(reply: &'a Document, path: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let items = reply.at(path).and_then(Json::as_array);
    items.into_iter().flatten().filter_map(Json::as_str)
}
