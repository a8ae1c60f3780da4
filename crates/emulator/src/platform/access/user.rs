//! Users. Each scope that someone is a user of holds an object for them, which the one above owns.

use regex::RegexBuilder;
use serde::Deserialize;
use serde_json::{Value, json};

use super::invitation::{self, Access};
use super::role_assignment::ROLE_ASSIGNMENT;
use super::{random_text, resource_group, role, user_group};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{Filter, Paging, is_among};
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, merged};
use crate::platform::{Platform, crud};

/// The user whose key the emulator takes.
pub(super) const ADMIN: &str = "admin@example.com";

const PAGING: Paging = Paging::INDEXED.at_most(100);

pub(in crate::platform) static USER: Kind = Kind {
    name: "user",
    routes: &[
        ("POST /ng/api/user/users", invitation::add_users),
        ("POST /ng/api/user/aggregate", list_with_roles),
        ("POST /ng/api/user/batch", list_by_filter),
        ("GET /ng/api/user/currentUser", current),
        ("PUT /ng/api/user/add-user-to-groups/{id}", add_to_groups),
        ("DELETE /ng/api/user/{id}", delete),
    ],
    missing: Refusal(Error::invalid, "User [{id}] does not exist in the scope"),
    seed: |platform, scope| {
        let admin = membership(platform, scope, ADMIN);
        platform.store.put(admin);
    },
    ..Kind::BASE
};

/// A person has the same id in every scope.
pub(in crate::platform) fn key(scope: &Scope, email: &str) -> Key {
    Key::new(&USER, scope, &random_text(email, 22))
}

pub(in crate::platform) fn membership(platform: &Platform, scope: &Scope, email: &str) -> Object {
    let (own, (mailbox, _)) = (key(scope, email), email.split_once('@').unwrap_or_default());
    let in_account = platform.store.get(&key(&Scope::ACCOUNT, email));
    let name = in_account.map_or(mailbox, |user| user.text("name"));
    let fields = json!({
        "uuid": own.id, "email": email, "name": name, "locked": false, "disabled": false, "externallyManaged": false,
    });
    let owners = scope
        .parent()
        .map(|above| key(&above, email))
        .into_iter()
        .collect();
    Object {
        owners,
        ..Object::new(own, fields)
    }
}

fn list_with_roles(call: &mut Call) -> Result {
    let mut filter = Filter::from_query(call)?;
    // Harness hands the term to its database as a regular expression.
    let term = RegexBuilder::new(&filter.search.take().unwrap_or_default())
        .case_insensitive(true)
        .build();
    let term = term.map_err(|_| Error::unexpected())?;
    let mut users = filter.select(call);
    users.retain(|user| term.is_match(user.text("email")) || term.is_match(user.text("name")));
    Paging::INDEXED.reply(call, users, |user| {
        let theirs = call
            .all(&ROLE_ASSIGNMENT)
            .filter(|assignment| assignment.owners.contains(&user.key));
        let roles: Vec<_> = theirs.map(|assignment| summary(call, assignment)).collect();
        json!({"user": user.fields, "roleAssignmentMetadata": roles})
    })
}

fn summary(call: &Call, assignment: &Object) -> Value {
    let scope = &assignment.key.scope;
    let role = role::find(call, scope, assignment.text("roleIdentifier"));
    let group = resource_group::find(call, scope, assignment.text("resourceGroupIdentifier"));
    let names = json!({
        "roleName": role.as_ref().map(|role| role.text("name")),
        "resourceGroupName": group.as_ref().map(|group| group.text("name")),
        "managedRole": role.as_ref().is_some_and(|role| role.managed), "managedRoleAssignment": assignment.managed,
    });
    merged(
        assignment.pick(&["identifier", "roleIdentifier", "resourceGroupIdentifier"]),
        names,
    )
}

fn list_by_filter(call: &mut Call) -> Result {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Wanted {
        emails: Vec<String>,
        identifiers: Vec<String>,
    }

    let wanted: Wanted = call.optional_body()?;
    let mut users = Filter::from_query(call)?.select(call);
    users.retain(|user| {
        is_among(&wanted.emails, user.text("email")) && is_among(&wanted.identifiers, &user.key.id)
    });
    PAGING.views(call, users)
}

fn current(call: &mut Call) -> Result {
    let session = json!({
        "defaultAccountId": call.context.account_id, "admin": true, "emailVerified": true,
        "twoFactorAuthenticationEnabled": false,
    });
    let admin = membership(call.platform, &Scope::ACCOUNT, ADMIN);
    call.ok(merged(admin.fields, session))
}

fn add_to_groups(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Body {
        user_group_ids_to_add: Vec<String>,
    }

    let (user, groups) = (call.target()?, call.body::<Body>()?.user_group_ids_to_add);
    Access {
        user_groups: groups,
        role_bindings: Vec::new(),
    }
    .give(call, &user.key);
    call.ok(true.into())
}

fn delete(call: &mut Call) -> Result {
    let user = call.key()?;
    if call.find(&user).is_none() {
        return call.ok(false.into());
    }
    let is_admin = |assignment: &&Object| assignment.text("roleIdentifier") == "_account_admin";
    let is_last_admin = call
        .all(&ROLE_ASSIGNMENT)
        .filter(is_admin)
        .all(|admin| admin.owners.contains(&user));
    if user.scope == Scope::ACCOUNT && is_last_admin {
        return Err(Error::invalid(
            "This user is the only account-admin left. Can't Remove it",
        ));
    }
    crud::remove(call, &user)?;
    user_group::forget(call.platform, &user);
    call.deleted()
}
