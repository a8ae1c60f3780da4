//! How people become users: at once if the account knows them, and otherwise by invitation.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::role_assignment::{self, Grant};
use super::{database_id, resource_group, user, user_group};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::kind::Kind;
use crate::platform::list;
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object};

pub(in crate::platform) static INVITATION: Kind = Kind {
    name: "invitation",
    routes: &[
        ("GET /ng/api/invites", list::list),
        ("DELETE /ng/api/invites/{id}", withdraw),
        // The link in the email. Its token is the invitation's id here.
        ("GET /ng/api/invites/complete", accept),
    ],
    ..Kind::BASE
};

/// What comes with being added to a scope.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Access {
    #[serde(default)]
    pub user_groups: Vec<String>,
    pub role_bindings: Vec<Binding>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Binding {
    role_identifier: String,
    resource_group_identifier: Option<String>,
}

impl Access {
    /// Harness passes over a group or a role that it cannot give, with no error.
    pub fn give(&self, call: &mut Call, user: &Key) {
        for group in &self.user_groups {
            user_group::add_member(call, group, user);
        }
        let whole_scope = resource_group::of_level(&user.scope);
        for binding in &self.role_bindings {
            let grant = Grant {
                role: &binding.role_identifier,
                resource_group: binding
                    .resource_group_identifier
                    .as_deref()
                    .unwrap_or(&whole_scope),
                principal: user.clone(),
            };
            let mut assignment = grant.assignment(&user.scope, None);
            let is_new = call.find_stored(&assignment.key).is_none();
            if is_new && role_assignment::check_grant(call, &mut assignment).is_ok() {
                call.platform.store.put(assignment);
            }
        }
    }
}

pub(super) fn add_users(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    struct Body {
        emails: Vec<String>,
        #[serde(flatten)]
        access: Access,
    }

    let (Body { emails, access }, scope) = (call.body()?, call.scope()?);
    call.require_scope(&scope)?;
    let mut outcomes = BTreeMap::new();
    for email in emails {
        let outcome = add(call, &scope, &email.to_lowercase(), &access)?;
        outcomes.insert(email, outcome);
    }
    call.ok(json!({"addUserResponseMap": outcomes}))
}

fn add(call: &mut Call, scope: &Scope, email: &str, access: &Access) -> Result<&'static str> {
    let is_user_of = |scope| call.find_stored(&user::key(scope, email)).is_some();
    if is_user_of(&Scope::ACCOUNT) {
        let outcome = if is_user_of(scope) {
            "USER_ALREADY_ADDED"
        } else {
            "USER_ADDED_SUCCESSFULLY"
        };
        admit(call, scope, email, access);
        return Ok(outcome);
    }
    if !email
        .split_once('@')
        .is_some_and(|(name, domain)| !name.is_empty() && domain.contains('.'))
    {
        return Ok("FAIL");
    }
    let options = call.options;
    (call.platform.invitations).spend(
        options.invitations_per_minute,
        options.platform_minute,
        call.context.now,
    )?;

    let id = database_id(&user::key(scope, email).to_string());
    let key = Key::new(&INVITATION, scope, &id);
    if call.find_stored(&key).is_some() {
        return Ok("USER_ALREADY_INVITED");
    }
    let fields = json!({"id": id, "email": email, "inviteType": "ADMIN_INITIATED_INVITE", "approved": false});
    crud::store_new(call, Object::new(key, fields).with(json!(access)));
    Ok("USER_INVITED_SUCCESSFULLY")
}

/// Makes them a user of the scope and of those above it.
fn admit(call: &mut Call, scope: &Scope, email: &str, access: &Access) {
    for scope in scope.upwards() {
        let membership = user::membership(call.platform, &scope, email);
        if call.find_stored(&membership.key).is_none() {
            crud::store_new(call, membership);
        }
    }
    access.give(call, &user::key(scope, email));
}

/// Removes an invitation, which its id alone names.
fn take(call: &mut Call, id: &str) -> Option<Object> {
    let invitation = call
        .all(&INVITATION)
        .find(|invitation| invitation.key.id == id)?
        .clone();
    call.platform
        .store
        .remove(call.context, |other| other.key == invitation.key);
    Some(invitation)
}

fn withdraw(call: &mut Call) -> Result {
    let id = call.parameter("id").to_owned();
    let invitation = take(call, &id);
    call.ok(invitation.map(|invitation| invitation.fields).into())
}

fn accept(call: &mut Call) -> Result {
    let Some(invitation) = take(call, call.required_query("token")?) else {
        return call.ok(false.into());
    };
    let access = Access::deserialize(&invitation.fields).map_err(|_| Error::unexpected())?;
    admit(
        call,
        &invitation.key.scope,
        invitation.text("email"),
        &access,
    );
    call.ok(true.into())
}
