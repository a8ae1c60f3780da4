//! User groups: their members, SSO link and notifications.

use serde_json::{Value, json};

use super::{permissions, users};
use crate::first_gen::account::{Account, Object};
use crate::first_gen::deletion;
use crate::first_gen::failure::{Failure, Outcome, fail_if, refuse_if};
use crate::first_gen::json::{Json, unordered};
use crate::first_gen::kind::Kind;

pub const ADMINISTRATORS: &str = "Account Administrator";

type Part = fn(&Account, &Object, &Value) -> Outcome<Value>;

/// The parts that an update replaces, in the order in which it saves them.
const PARTS: [(&str, Part); 4] = [
    ("permissions", |account, _, input| {
        permissions::read(account, input)
    }),
    ("userIds", members),
    ("ssoSetting", sso_link),
    ("notificationSettings", notifications),
];

pub fn create(account: &mut Account, input: &Value) -> Outcome<String> {
    let mut group = account.draft(Kind::UserGroup, None, input.string("name").trim());
    group.fields = input.pick(&["description"]);
    for (key, read) in PARTS {
        if let Some(part) = input.present(key) {
            let part = read(account, &group, part)?;
            group.fields.set(key, part);
        }
    }
    permissions::add_cost_management(&mut group.fields);
    account.save(group)
}

pub fn update(account: &mut Account, input: &Value) -> Outcome<String> {
    let mut group = existing(account, input)?;
    fail_if(
        group.name == ADMINISTRATORS && (input.has("name") || input.has("description")),
        "Can not update name/description of Account Administrator user group",
    )?;
    if input.has("name") {
        input.string("name").trim().clone_into(&mut group.name);
    }
    if input.has("description") {
        group
            .fields
            .set("description", input.at("description").clone());
    }
    account.save(group.clone())?;
    // Each part is saved on its own, so a refusal keeps those before it.
    for (key, read) in PARTS.into_iter().filter(|(key, _)| input.has(key)) {
        let part = read(account, &group, input.at(key))?;
        match key {
            "ssoSetting" if part.is_null() => unlink(account, &mut group)?,
            "ssoSetting" => refuse_if(
                group.fields.present(key).is_some(),
                "SSO Provider already linked to the group. Try unlinking first.",
            )?,
            _ => {}
        }
        group.fields.set(key, part);
        account.put(group.clone());
    }
    Ok(group.id)
}

/// Takes the group off all invitations, empties it, and saves it as if it were new.
fn unlink(account: &mut Account, group: &mut Object) -> Outcome {
    refuse_if(
        group.fields.present("ssoSetting").is_none(),
        "Group is not linked to any SSO group.",
    )?;
    account.edit_all(Kind::User, |user| {
        if let Some(Value::Array(groups)) = user.fields.get_mut("invitedToGroupIds") {
            groups.retain(|id| *id != group.id);
        }
    });
    members(account, group, &Value::Null)?;
    group.fields.unset("userIds");
    permissions::add_cost_management(&mut group.fields);
    Ok(())
}

pub fn delete(account: &mut Account, input: &Value) -> Outcome {
    match existing(account, input)? {
        group if group.name == ADMINISTRATORS => Ok(()),
        group => deletion::delete(account, Kind::UserGroup, &group.id),
    }
}

pub fn existing(account: &Account, input: &Value) -> Outcome<Object> {
    let id = input.string("userGroupId");
    let group = account.find(Kind::UserGroup, id).cloned();
    group.ok_or_else(|| Failure::invalid_request(format!("No user group exists with the id {id}")))
}

pub fn add_user(account: &mut Account, input: &Value) -> Outcome<String> {
    let mut group = existing(account, input)?;
    let user = &users::member(account, input.string("userId"))?.id;
    fail_if(
        group.fields.lists("userIds", user),
        format!("A user with id {user} already exists in the user group"),
    )?;
    set_member(&mut group, user, true);
    Ok(account.put(group))
}

pub fn remove_user(account: &mut Account, input: &Value) -> Outcome<String> {
    let mut group = existing(account, input)?;
    let user = &users::member(account, input.string("userId"))?.id;
    refuse_if(
        !group.fields.lists("userIds", user),
        format!("No user with id {user} exists in the user group"),
    )?;
    set_member(&mut group, user, false);
    members(account, &group, group.fields.at("userIds"))?;
    Ok(account.put(group))
}

/// Makes the user a member of these groups and of no other.
pub fn set_memberships(account: &mut Account, user: &str, groups: &[&str]) {
    account.edit_all(Kind::UserGroup, |group| {
        let belongs = groups.contains(&group.id.as_str());
        if belongs != group.fields.lists("userIds", user) {
            set_member(group, user, belongs);
        }
    });
}

fn set_member(group: &mut Object, user: &str, belongs: bool) {
    let others = group
        .fields
        .strings("userIds")
        .into_iter()
        .filter(|other| *other != user);
    let members = unordered(others.chain(belongs.then_some(user)));
    group.fields.set("userIds", members);
}

fn members(account: &Account, group: &Object, input: &Value) -> Outcome<Value> {
    let ids: Vec<_> = input
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str)
        .collect();
    let unknown: Vec<_> = ids
        .iter()
        .copied()
        .filter(|id| users::member(account, id).is_err())
        .collect();
    refuse_if(
        !unknown.is_empty(),
        format!(
            "Invalid id/s {} provided in the request",
            unknown.join(", ")
        ),
    )?;
    refuse_if(
        ids.is_empty() && group.name == ADMINISTRATORS,
        "Account Administrator user group must have at least one user",
    )?;
    Ok(unordered(ids))
}

fn sso_link(account: &Account, _: &Object, input: &Value) -> Outcome<Value> {
    let (sso_type, settings) = match (input.present("samlSettings"), input.present("ldapSettings"))
    {
        (Some(_), Some(_)) => {
            return Err(Failure::invalid_request(
                "Only one of saml/ldap setting can be set for a user group",
            ));
        }
        (Some(saml), None) => ("SAML", saml),
        (None, Some(ldap)) => ("LDAP", ldap),
        (None, None) if input.is_null() => return Err(Failure::unexpected()),
        (None, None) => return Ok(Value::Null),
    };
    let provider = account.get(Kind::SsoProvider, settings.string("ssoProviderId"))?;
    refuse_if(
        provider.fields.string("ssoType") != sso_type,
        format!("The SSO provider is not of type {sso_type}"),
    )?;
    Ok(settings.clone())
}

fn notifications(_: &Account, _: &Object, input: &Value) -> Outcome<Value> {
    let mut settings = json!({
        "sendNotificationToMembers": false,
        "sendMailToNewMembers": false,
        "groupEmailAddresses": [],
        "slackNotificationSetting": {"slackChannelName": "", "slackWebhookURL": ""},
    });
    settings.merge(input.pick(&[
        "sendNotificationToMembers",
        "sendMailToNewMembers",
        "groupEmailAddresses",
    ]));
    settings.merge(input.pick(&[
        "slackNotificationSetting",
        "microsoftTeamsWebhookUrl",
        "pagerDutyIntegrationKey",
    ]));
    Ok(settings)
}

pub fn view(group: &Object) -> Value {
    let fields = &group.fields;
    let link = fields.present("ssoSetting").cloned().map(|mut link| {
        let type_name = if link.has("groupDN") {
            "LDAPSettings"
        } else {
            "SAMLSettings"
        };
        link.set("__typename", type_name);
        link
    });
    let unset = json!({"sendNotificationToMembers": false, "sendMailToNewMembers": false, "groupEmailAddresses": []});
    json!({
        "users": fields.at("userIds"),
        "isSSOLinked": link.is_some(),
        "ssoSetting": link,
        "importedByScim": false,
        "permissions": permissions::view(fields.at("permissions")),
        "notificationSettings": fields.present("notificationSettings").unwrap_or(&unset),
    })
}
