//! Environments and their API keys.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    SHARED, anywhere, check_name_is_free, delete, list_whole, next_id, refusal, reply, require,
    required_text, views, workspace, workspace_with,
};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::kind::Kind;
use crate::platform::store::{Key, Object, at, items, merged};

pub(in crate::platform) static ENVIRONMENT: Kind = Kind {
    name: "fme_environment",
    routes: &[
        ("GET /fme/internal/api/v2/environments/ws/{ws}", list_whole),
        ("POST /fme/internal/api/v2/environments/ws/{ws}", create),
        (
            "PATCH /fme/internal/api/v2/environments/ws/{ws}/{id}",
            patch,
        ),
        (
            "DELETE /fme/internal/api/v2/environments/ws/{ws}/{id}",
            delete,
        ),
    ],
    check: |call, environment, old| match environment.text("name").chars().count() {
        1..=20 => check_name_is_free(call, environment, old),
        _ => Err(refusal("The name must have 1 to 20 characters")),
    },
    check_delete: |call, environment| {
        let mut keys = call.platform.store.iter();
        match keys.any(|it| it.key.kind == API_KEY.name && it.owners.contains(&environment.key)) {
            true => Err(refusal("Revoke the environment's API keys first")),
            false => Ok(()),
        }
    },
    // Only the reply to a write has the permissions.
    view: |_, environment| {
        let id = json!({"id": environment.key.id});
        merged(environment.pick(&["name", "production"]), id)
    },
    ..SHARED
};

/// A key is its own id, and cannot be read.
pub(in crate::platform) static API_KEY: Kind = Kind {
    name: "fme_api_key",
    routes: &[
        ("POST /fme/internal/api/v2/apiKeys", create_key),
        ("DELETE /fme/internal/api/v2/apiKeys/{id}", delete),
    ],
    key: |call| Ok(anywhere(call, call.kind, call.parameter("id"))?.key),
    ..SHARED
};

const KEY_TYPES: [&str; 2] = ["server_side", "client_side"];

#[derive(Deserialize)]
struct Edit {
    op: String,
    path: String,
    value: Value,
}

/// The environment in the path, whether or not the workspace is there too.
pub(super) fn in_path(call: &Call) -> Result<Object> {
    match call.parameter("ws") {
        "" => anywhere(call, &ENVIRONMENT, call.parameter("env")),
        _ => require(call, &ENVIRONMENT, &workspace(call)?, call.parameter("env")),
    }
}

/// The key of what the flag or the segment in the path has in the environment in the path.
pub(super) fn key_within(call: &Call) -> Result<Key> {
    let environment = in_path(call)?.key;
    Ok(Key::new(call.kind, &environment.scope, call.parameter("id")).under(&environment.id))
}

/// A new object under that key, which goes with the environment and with its `owner`.
pub(super) fn object_within(call: &Call, owner: &Kind, fields: Value) -> Result<Object> {
    let environment = in_path(call)?.key;
    let owner = require(call, owner, &environment.scope, call.parameter("id"))?;
    let mut object = Object::new(key_within(call)?, fields);
    object.owners = vec![environment, owner.key];
    Ok(object)
}

/// All of the call's kind in the environment in the path.
pub(super) fn views_within(call: &Call) -> Result<Vec<Value>> {
    let environment = in_path(call)?.key;
    Ok(views(call, &environment.scope, Some(&environment.id)))
}

fn create(call: &mut Call) -> Result {
    let (scope, body) = (workspace(call)?, call.body::<Value>()?);
    let fields = json!({
        "name": required_text(&body, "name")?, "production": *at(&body, "production") == true,
        "changePermissions": permissions(at(&body, "changePermissions")),
    });
    let key = Key::new(&ENVIRONMENT, &scope, &next_id(call, &ENVIRONMENT));
    let environment = crud::insert(call, Object::new(key, fields))?;
    let tokens = KEY_TYPES.map(|key_type| {
        let id = issue(call, &environment.key, key_type, key_type);
        json!({"id": id, "name": key_type, "type": "api_key", "apiKeyType": key_type})
    });
    reply(merged(written(&environment), json!({"apiTokens": tokens})))
}

fn patch(call: &mut Call) -> Result {
    let mut environment = call.target()?;
    for Edit { op, path, value } in call.body::<Vec<Edit>>()? {
        environment.set(match (op.as_str(), path.as_str()) {
            ("replace", "/name") => json!({"name": value}),
            ("replace", "/production") => json!({"production": value}),
            ("replace", "/changePermissions") => json!({"changePermissions": permissions(&value)}),
            _ => return Err(refusal(format!("Cannot {op} {path}"))),
        });
    }
    reply(written(&crud::replace(call, environment)?))
}

fn written(environment: &Object) -> Value {
    let facts = json!({"id": environment.key.id, "type": "environment", "status": "ACTIVE"});
    merged(environment.fields.clone(), facts)
}

fn permissions(sent: &Value) -> Value {
    let is_on = |name| *at(sent, name) == true;
    let principals = |name| -> Value {
        let each = |it| json!({"id": at(it, "id"), "name": at(it, "name"), "type": at(it, "type")});
        items(sent, name).iter().map(each).collect()
    };
    json!({
        "allowKills": is_on("allowKills"), "areApprovalsRequired": is_on("areApprovalsRequired"),
        "areApproversRestricted": is_on("areApproversRestricted"),
        "approvers": principals("approvers"), "approvalSkippableBy": principals("approvalSkippableBy"),
    })
}

fn create_key(call: &mut Call) -> Result {
    let body = call.body::<Value>()?;
    let (name, key_type) = (
        required_text(&body, "name")?,
        required_text(&body, "apiKeyType")?,
    );
    let ([environment], true) = (items(&body, "environments"), KEY_TYPES.contains(&key_type))
    else {
        return Err(refusal(
            "A key for an SDK needs its type and one environment",
        ));
    };
    let scope = workspace_with(call, required_text(at(&body, "workspace"), "id")?)?;
    let environment = require(
        call,
        &ENVIRONMENT,
        &scope,
        required_text(environment, "id")?,
    )?;
    let key = issue(call, &environment.key, name, key_type);
    reply(json!({"key": key, "name": name, "type": "api_key", "apiKeyType": key_type, "roles": []}))
}

fn issue(call: &mut Call, environment: &Key, name: &str, key_type: &str) -> String {
    let key = next_id(call, &API_KEY);
    let fields = json!({"name": name, "apiKeyType": key_type, "environment": environment.id});
    let mut object = Object::new(Key::new(&API_KEY, &environment.scope, &key), fields);
    object.owners.push(environment.clone());
    call.platform.store.put(object);
    key
}
