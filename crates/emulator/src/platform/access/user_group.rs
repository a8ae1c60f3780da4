//! User groups. Members are stored by id; under `/v2` a request names them by email.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::user::{self, USER};
use super::{filter_in_body, level, texts};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{Common, as_set};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, merged};
use crate::platform::{Platform, crud, list};

pub(in crate::platform) static USER_GROUP: Kind = Kind {
    name: "user_group",
    routes: &[
        ("GET /ng/api/user-groups", list::list),
        ("POST /ng/api/user-groups/batch", list_by_filter),
        ("POST /ng/api/user-groups", crud::create),
        ("PUT /ng/api/user-groups", crud::update),
        ("GET /ng/api/user-groups/{id}", crud::get),
        ("DELETE /ng/api/user-groups/{id}", delete),
        (
            "DELETE /ng/api/user-groups/{id}/member/{user}",
            remove_member,
        ),
        ("PUT /ng/api/user-groups/{id}/member/{user}", put_member),
        ("POST /ng/api/v2/user-groups", crud::create),
        ("PUT /ng/api/v2/user-groups", crud::update),
        ("GET /ng/api/v2/user-groups/{id}", crud::get),
    ],
    missing: Refusal(
        Error::not_found_400,
        "User Group with identifier [{id}] is not found in the given scope",
    ),
    missing_on_update: Refusal(
        Error::argument,
        "User Group in the given scope does not exist",
    ),
    missing_on_delete: Refusal(
        |message| Error::new(400, "USER_GROUP_ERROR", message),
        "An error occurred with the user group.",
    ),
    duplicate: Refusal(
        Error::duplicate,
        "Try using different user group identifier, [{id}] cannot be used",
    ),
    parse,
    check,
    check_delete: |_, group| refuse_if_managed(group, "deleted"),
    view,
    seed: |platform, scope| {
        let key = everyone(scope);
        let name = heck::AsTitleCase(format!("all {} users", level(scope))).to_string();
        let fields = json!({"identifier": key.id, "name": name, "orgIdentifier": scope.org, "projectIdentifier": scope.project});
        platform.store.put(Object::built_in(key, fields));
    },
    ..Kind::BASE
};

/// The built-in group that holds every user of a scope.
pub(super) fn everyone(scope: &Scope) -> Key {
    Key::new(&USER_GROUP, scope, &format!("_{}_all_users", level(scope)))
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    #[serde(flatten)]
    common: Common,
    #[serde(flatten)]
    link: Link,
    users: Option<Vec<String>>,
    notification_configs: Option<Vec<Channel>>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
struct Link {
    externally_managed: bool,
    sso_linked: bool,
    linked_sso_id: Option<String>,
    linked_sso_type: Option<String>,
    linked_sso_display_name: Option<String>,
    sso_group_id: Option<String>,
    sso_group_name: Option<String>,
}

#[derive(Deserialize, Serialize)]
#[serde(
    tag = "type",
    rename_all = "UPPERCASE",
    rename_all_fields = "camelCase"
)]
enum Channel {
    Email {
        group_email: Option<String>,
        #[serde(default = "yes")]
        send_email_to_all_users: bool,
    },
    Slack {
        slack_webhook_url: String,
    },
    MsTeams {
        microsoft_teams_webhook_url: String,
    },
    PagerDuty {
        pager_duty_key: String,
    },
    Webhook {
        webhook_url: String,
    },
}

fn yes() -> bool {
    true
}

fn has_emails(call: &Call) -> bool {
    call.request.path.starts_with("/ng/api/v2/")
}

fn parse(call: &Call) -> Result<Object> {
    let (body, scope) = (call.body::<Body>()?, call.scope()?);
    let channels = body.notification_configs.unwrap_or_default();
    let types: std::collections::HashSet<_> = channels.iter().map(std::mem::discriminant).collect();
    if types.len() < channels.len() {
        return Err(Error::argument(
            "Not allowed to create multiple notification settings of one type",
        ));
    }
    let named = body
        .users
        .iter()
        .flatten()
        .map(|name| match has_emails(call) {
            true => user::key(&scope, name),
            false => Key::new(&USER, &scope, name),
        });
    let members = as_set(
        named
            .filter(|user| call.find(user).is_some())
            .map(|user| user.id),
    );
    let group = body
        .common
        .named_object(&USER_GROUP, &scope)?
        .with(json!(body.link));
    Ok(group.with(json!({"users": members, "notificationConfigs": channels})))
}

fn check(call: &Call, group: &mut Object, old: Option<&Object>) -> Result<()> {
    match old {
        Some(old) if old.get("name") != group.get("name") => refuse_if_managed(old, "renamed"),
        Some(old) if members(call, old) != as_set(texts(group, "users").map(str::to_owned)) => {
            refuse_if_managed(old, "given other members")
        }
        _ => Ok(()),
    }
}

fn refuse_if_managed(group: &Object, verb: &str) -> Result<()> {
    if group.managed || group.get("externallyManaged") == true {
        return Err(Error::invalid(format!(
            "A managed user group cannot be {verb}."
        )));
    }
    Ok(())
}

fn members(call: &Call, group: &Object) -> Vec<String> {
    let users = call
        .all(&USER)
        .filter(|user| user.key.scope == group.key.scope);
    let is_member = |id: &String| group.managed || texts(group, "users").any(|member| member == id);
    as_set(users.map(|user| user.key.id.clone()).filter(is_member))
}

fn view(call: &Call, group: &Object) -> Value {
    let users = members(call, group).into_iter().map(|id| {
        match call.find(&Key::new(&USER, &group.key.scope, &id)) {
            Some(user) if has_emails(call) => json!({"id": id, "email": user.get("email")}),
            _ => id.into(),
        }
    });
    let shown =
        json!({"accountIdentifier": call.context.account_id, "users": users.collect::<Value>()});
    merged(group.fields.clone(), shown)
}

fn list_by_filter(call: &mut Call) -> Result {
    let groups = filter_in_body(call)?.select(call);
    call.ok(groups.into_iter().map(|group| call.view(group)).collect())
}

fn delete(call: &mut Call) -> Result {
    let group = crud::remove(call, &call.key()?)?;
    call.ok(call.view(&group))
}

pub(super) fn add_member(call: &mut Call, group: &str, user: &Key) {
    let group = call.find(&Key::new(&USER_GROUP, &user.scope, group));
    if let Some(group) = group.filter(|group| !group.managed).cloned() {
        let users = as_set(
            texts(&group, "users")
                .chain([user.id.as_str()])
                .map(str::to_owned),
        );
        call.platform.store.put(group.with(json!({"users": users})));
    }
}

/// The group whose members a request changes.
fn open_group(call: &Call) -> Result<Object> {
    let key = call.key()?;
    let group = call.find(&key).cloned().ok_or_else(|| {
        let id = &key.id;
        Error::argument(format!("User Group in the given scope does not exist:{id}"))
    })?;
    refuse_if_managed(&group, "given other members")?;
    Ok(group)
}

/// Someone who is not a user of the scope is left out, with no error.
fn put_member(call: &mut Call) -> Result {
    let (key, group) = (call.key()?, open_group(call)?);
    let user = Key::new(&USER, &key.scope, call.parameter("user"));
    if texts(&group, "users").any(|member| member == user.id) {
        return Err(Error::invalid(format!(
            "User {} is already part of User Group {}",
            user.id, key.id
        )));
    }
    if call.find(&user).is_some() {
        add_member(call, &key.id, &user);
    }
    call.ok(call.view(&call.target()?))
}

fn remove_member(call: &mut Call) -> Result {
    let group = without(&open_group(call)?, call.parameter("user"));
    let group = call.platform.store.put(group);
    call.ok(call.view(&group))
}

/// Takes someone out of the groups of a scope that they have left, and of those below it.
pub(super) fn forget(platform: &mut Platform, user: &Key) {
    let groups = platform.store.iter().filter(|group| {
        group.key.kind == USER_GROUP.name
            && user.scope.contains(&group.key.scope)
            && texts(group, "users").any(|member| member == user.id)
    });
    for group in groups
        .map(|group| without(group, &user.id))
        .collect::<Vec<_>>()
    {
        platform.store.put(group);
    }
}

fn without(group: &Object, user: &str) -> Object {
    let others: Vec<_> = texts(group, "users")
        .filter(|member| *member != user)
        .collect();
    group.clone().with(json!({"users": others}))
}
