//! Feature Management and Experimentation, which is Split's admin API under `/fme`.
//!
//! The evidence is the Go SDK, its comments, and what the Go provider works around. Neither shows
//! the words of a refusal, so those are made up.

pub(super) mod environment;
pub(super) mod flag;
pub(super) mod flag_set;
pub(super) mod segment;
pub(super) mod traffic_type;

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Value, json};

use super::call::Call;
use super::error::{Error, Result};
use super::kind::{Kind, Refusal};
use super::scope::Scope;
use super::store::{Key, Object};
use super::structure::PROJECT;
use crate::http::Response;

const GONE: Refusal = Refusal(Error::not_found_404, "Could not find {noun} {id}");

const SHARED: Kind = Kind {
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(conflict, "The name {id} is taken"),
    key: |call| Ok(Key::new(call.kind, &workspace(call)?, call.parameter("id"))),
    ..Kind::BASE
};

/// Each project has one, which is not stored.
pub(super) static WORKSPACE: Kind = Kind {
    name: "fme_workspace",
    routes: &[("GET /fme/internal/api/v2/workspaces", list_workspaces)],
    ..SHARED
};

pub(super) fn error_body(error: &Error) -> Value {
    json!({"code": error.status, "message": error.message, "details": "", "transactionId": "emulated"})
}

fn conflict(message: String) -> Error {
    Error::new(409, "DUPLICATE_FIELD", message)
}

fn refusal(message: impl Into<String>) -> Error {
    Error::new(400, "INVALID_REQUEST", message)
}

fn reply(body: impl Into<Value>) -> Result {
    Ok(Response::json(200, &body.into()))
}

fn list_workspaces(call: &mut Call) -> Result {
    let filters = ["organizationIdentifier", "projectIdentifier", "name"];
    let all = projects(call).map(|(scope, project)| {
        json!({
            "id": id_in(&scope, "workspace"), "type": "workspace", "name": project.text("name"),
            "organizationIdentifier": scope.org, "projectIdentifier": scope.project,
            "requiresTitleAndComments": false,
        })
    });
    let passes = |workspace: &Value, name: &str| {
        (call.query(name)).is_none_or(|wanted| workspace.get(name).is_some_and(|it| it == wanted))
    };
    let chosen = all.filter(|workspace| filters.iter().all(|name| passes(workspace, name)));
    page(call, chosen.collect(), 100)
}

fn projects<'a>(call: &'a Call) -> impl Iterator<Item = (Scope, &'a Object)> {
    call.all(&PROJECT).map(|project| {
        let scope = Scope {
            org: project.key.scope.org.clone(),
            project: Some(project.key.id.clone()),
        };
        (scope, project)
    })
}

/// The id of something that each project has.
fn id_in(scope: &Scope, what: &str) -> String {
    let mut hasher = DefaultHasher::new();
    (&scope.org, &scope.project, what).hash(&mut hasher);
    format!("{:024x}", hasher.finish())
}

/// An id that no other object has had.
fn next_id(call: &mut Call, kind: &Kind) -> String {
    let serial = call.platform.serials.entry(kind.name.into()).or_default();
    *serial += 1;
    id_in(&Scope::ACCOUNT, &format!("{} {serial}", kind.name))
}

/// The project whose workspace is in the path.
fn workspace(call: &Call) -> Result<Scope> {
    workspace_with(call, call.parameter("ws"))
}

fn workspace_with(call: &Call, id: &str) -> Result<Scope> {
    let mut scopes = projects(call).map(|(scope, _)| scope);
    (scopes.find(|scope| id_in(scope, "workspace") == id))
        .ok_or_else(|| Error::not_found_404(format!("Could not find workspace {id}")))
}

fn require(call: &Call, kind: &Kind, scope: &Scope, id: &str) -> Result<Object> {
    let key = Key::new(kind, scope, id);
    call.find(&key).cloned().ok_or_else(|| GONE.of(&key))
}

/// For a route that has an object's id and no workspace.
fn anywhere(call: &Call, kind: &'static Kind, id: &str) -> Result<Object> {
    let found = call.all(kind).find(|object| object.key.id == id).cloned();
    found.ok_or_else(|| GONE.of(&Key::new(kind, &Scope::ACCOUNT, id)))
}

/// Refuses a name that another object of the kind has, where ids are not names.
fn check_name_is_free(call: &Call, object: &mut Object, _: Option<&Object>) -> Result<()> {
    let (key, name) = (&object.key, object.text("name"));
    let mut others = call.platform.store.iter().filter(|it| it.key != *key);
    let is_rival =
        |it: &Object| (it.key.kind, &it.key.scope, it.text("name")) == (key.kind, &key.scope, name);
    match others.any(is_rival) {
        true => Err(conflict(format!("The name {name} is taken"))),
        false => Ok(()),
    }
}

fn required_text<'a>(body: &'a Value, name: &str) -> Result<&'a str> {
    let text = body.get(name).and_then(Value::as_str);
    (text.filter(|text| !text.is_empty())).ok_or_else(|| refusal(format!("{name} is required")))
}

/// The objects of the call's kind in a project, and under a parent if they have one.
fn views(call: &Call, scope: &Scope, parent: Option<&str>) -> Vec<Value> {
    let objects = call.all(call.kind);
    let own = objects.filter(|it| it.key.scope == *scope && it.key.parent.as_deref() == parent);
    own.map(|object| call.view(object)).collect()
}

/// The offset, the limit, and the items that they select. A limit over `most` is lowered.
fn window(call: &Call, all: Vec<Value>, most: usize) -> (usize, usize, Vec<Value>) {
    let number = |name| call.query(name).and_then(|text| text.parse::<usize>().ok());
    let (offset, limit) = (number("offset").unwrap_or(0), number("limit").unwrap_or(20));
    let limit = limit.min(most);
    let items = all.into_iter().skip(offset).take(limit).collect();
    (offset, limit, items)
}

fn page(call: &Call, all: Vec<Value>, most: usize) -> Result {
    let total = all.len();
    let (offset, limit, objects) = window(call, all, most);
    reply(json!({"objects": objects, "offset": offset, "limit": limit, "totalCount": total}))
}

fn list_in_pages(call: &mut Call) -> Result {
    page(call, views(call, &workspace(call)?, None), 50)
}

fn list_whole(call: &mut Call) -> Result {
    reply(views(call, &workspace(call)?, None))
}

fn get(call: &mut Call) -> Result {
    reply(call.view(&call.target()?))
}

fn delete(call: &mut Call) -> Result {
    super::crud::remove(call, &call.key()?)?;
    reply(true)
}
