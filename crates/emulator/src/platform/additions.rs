//! What no API call can add to an account: people who have accepted, and more of Harness's own
//! permissions, roles and settings than the emulator's tables have.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::access::{permission, user};
use super::scope::Scope;
use super::store::Key;
use super::structure::{ORGANIZATION, PROJECT};
use super::{Platform, setting};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Additions {
    pub permissions: BTreeSet<String>,
    /// By identifier.
    pub roles: BTreeMap<String, AddedRole>,
    /// The category of each, by identifier.
    pub settings: BTreeMap<String, String>,
}

/// A role that every scope of its levels has, like those of Harness.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct AddedRole {
    pub name: String,
    pub permissions: BTreeSet<String>,
    pub levels: BTreeSet<Level>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    Account,
    Organization,
    Project,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Account, Self::Organization, Self::Project];

    pub(super) fn of(scope: &Scope) -> Self {
        match (&scope.org, &scope.project) {
            (None, _) => Self::Account,
            (_, None) => Self::Organization,
            _ => Self::Project,
        }
    }
}

impl Platform {
    pub(crate) fn has_scope(&self, org: Option<&str>, project: Option<&str>) -> bool {
        let key = match (org, project) {
            (None, _) => return true,
            (Some(org), None) => Key::new(&ORGANIZATION, &Scope::ACCOUNT, org),
            (_, Some(project)) => Key::new(&PROJECT, &Scope::of(org, None), project),
        };
        self.store.get(&key).is_some()
    }

    /// Makes someone a user of a scope and of those above it. With no name, they keep theirs.
    pub(crate) fn add_user(
        &mut self,
        org: Option<&str>,
        project: Option<&str>,
        email: &str,
        name: Option<&str>,
    ) {
        for scope in Scope::of(org, project).upwards() {
            let membership = user::membership(self, &scope, email);
            if self.store.get(&membership.key).is_none() {
                self.store.put(membership);
            }
        }
        let Some(name) = name else { return };
        let own = user::key(&Scope::ACCOUNT, email);
        let memberships = (self.store.iter())
            .filter(|object| object.key.kind == own.kind && object.key.id == own.id)
            .map(|membership| membership.clone().with(json!({"name": name})));
        for renamed in memberships.collect::<Vec<_>>() {
            self.store.put(renamed);
        }
    }

    pub(crate) fn has_permission(&self, identifier: &str) -> bool {
        permission::all(self).any(|known| known.identifier() == identifier)
    }

    /// Lets roles of any level name it, unless it is known already.
    pub(crate) fn add_permission(&mut self, identifier: &str) {
        if !self.has_permission(identifier) {
            self.additions.permissions.insert(identifier.to_owned());
        }
    }

    /// It takes the place of a built-in role with the same identifier.
    pub(crate) fn add_role(&mut self, identifier: &str, role: AddedRole) {
        self.additions.roles.insert(identifier.to_owned(), role);
    }

    pub(crate) fn has_setting(&self, identifier: &str) -> bool {
        setting::is_defined(self, identifier)
    }

    /// Adds a setting that takes any text, at any scope.
    pub(crate) fn add_setting(&mut self, identifier: &str, category: &str) {
        (self.additions.settings).insert(identifier.to_owned(), category.to_owned());
    }
}
