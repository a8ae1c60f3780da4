//! Users and their invitations. A user is stored under the email; groups hold the memberships.

use serde_json::{Value, json};

use super::groups;
use crate::first_gen::account::{Account, Object, ids};
use crate::first_gen::failure::{Failure, Outcome, refuse_if};
use crate::first_gen::json::{Json, unordered};
use crate::first_gen::kind::Kind;

pub fn by_email<'a>(account: &'a Account, email: &str) -> Option<&'a Object> {
    account.named(Kind::User, None, &email.trim().to_lowercase())
}

/// A user who has accepted the invitation.
pub fn member<'a>(account: &'a Account, id: &str) -> Outcome<&'a Object> {
    account
        .find(Kind::User, id)
        .filter(|user| !is_pending(user))
        .ok_or_else(|| Kind::User.missing(id))
}

fn is_pending(user: &Object) -> bool {
    !user.fields.flag("isEmailVerified")
}

pub fn create(account: &mut Account, input: &Value) -> Outcome<String> {
    let email = input.string("email").trim().to_lowercase();
    refuse_if(
        !email
            .split_once('@')
            .is_some_and(|(user, host)| !user.is_empty() && !host.is_empty()),
        "Invalid email address",
    )?;
    refuse_if(input.text("name").is_none(), "The name cannot be blank")?;
    let groups = group_ids(account, input)?;
    match by_email(account, &email).cloned() {
        Some(mut user) if is_pending(&user) => {
            user.fields.set("invitedToGroupIds", unordered(groups));
            account.put(user);
            Err(Failure::general(format!(
                "User(s) with email: {email} are already invited. Their user groups have been updated."
            )))
        }
        Some(user) => {
            groups::set_memberships(account, &user.id, &groups);
            Err(Failure::general(format!(
                "User(s) with email: {email} are already part of the account. Their user groups have been updated."
            )))
        }
        None => {
            let mut user = account.draft(Kind::User, None, &email);
            user.fields = input.pick(&["externalUserId"]);
            user.fields.merge(json!({
                "name": input.string("name").trim(),
                "email": email,
                "isEmailVerified": false,
                "invitedToGroupIds": unordered(groups),
            }));
            account.save(user)
        }
    }
}

pub fn accept_invitation(account: &mut Account, email: &str) -> bool {
    let Some(mut user) = by_email(account, email)
        .filter(|user| is_pending(user))
        .cloned()
    else {
        return false;
    };
    groups::set_memberships(account, &user.id, &user.fields.strings("invitedToGroupIds"));
    user.fields.unset("invitedToGroupIds");
    user.fields.set("isEmailVerified", true);
    account.put(user);
    true
}

pub fn add(account: &mut Account, email: &str, name: Option<&str>) {
    accept_invitation(account, email);
    let known = by_email(account, email).cloned();
    let mut user = known.unwrap_or_else(|| account.draft(Kind::User, None, email));
    user.visible_at = 0;
    (user.fields).merge(json!({"email": email, "isEmailVerified": true}));
    match name {
        Some(name) => user.fields.set("name", name),
        None => (user.fields).set_default("name", email.split('@').next()),
    }
    account.put(user);
}

pub fn update(account: &mut Account, input: &Value) -> Outcome<String> {
    let mut user = account.get(Kind::User, input.string("id"))?.clone();
    if input.has("name") {
        refuse_if(input.text("name").is_none(), "The name cannot be blank")?;
        user.fields.set("name", input.string("name").trim());
    }
    user.fields.merge(input.pick(&["externalUserId"]));
    if input.has("userGroupIds") {
        member(account, &user.id)?;
        let groups = group_ids(account, input)?;
        groups::set_memberships(account, &user.id, &groups);
    }
    Ok(account.put(user))
}

pub fn delete(account: &mut Account, input: &Value) -> Outcome {
    let id = input.string("id");
    refuse_if(account.find(Kind::User, id).is_none(), "User not found")?;
    groups::set_memberships(account, id, &[]);
    account.remove(id);
    Ok(())
}

fn group_ids<'a>(account: &Account, input: &'a Value) -> Outcome<Vec<&'a str>> {
    let ids = input.strings("userGroupIds");
    let unknown: Vec<_> = ids
        .iter()
        .copied()
        .filter(|id| account.find(Kind::UserGroup, id).is_none())
        .collect();
    refuse_if(
        !unknown.is_empty(),
        format!(
            "Invalid userGroupId: {} provided in the request",
            unknown.join(", ")
        ),
    )?;
    Ok(ids)
}

pub fn view(account: &Account, user: &Object) -> Value {
    let mut groups = account.referrers(Kind::UserGroup, &user.id);
    groups.sort_by(|a, b| a.name.cmp(&b.name));
    json!({
        "userGroups": ids(groups),
        "isDisabled": false,
        "isUserLocked": false,
        "isPasswordExpired": false,
        "isImportedFromIdentityProvider": false,
        "isTwoFactorAuthenticationEnabled": false,
    })
}
