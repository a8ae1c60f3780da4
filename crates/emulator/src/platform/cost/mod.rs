//! Cloud Cost Management. The server chooses every id, and all objects are the account's.

pub(super) mod alert;
pub(super) mod governance;
pub(super) mod load_balancer;
pub(super) mod orchestrator;
pub(super) mod rule;
pub(super) mod schedule;

use serde_json::{Value, json};

use super::call::Call;
use super::crud;
use super::error::{Error, Result};
use super::kind::{Kind, Refusal};
use super::scope::Scope;
use super::store::{Key, Object, at};
use crate::http::Response;

const GONE: Refusal = Refusal(Error::not_found_404, "{noun} {id} not found");

/// What the kinds under `/lw` start from.
const BASE: Kind = Kind {
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    key: |call| Ok(key(call.kind, call.parameter("id"))),
    ..Kind::BASE
};

fn key(kind: &Kind, id: &str) -> Key {
    Key::new(kind, &Scope::ACCOUNT, id)
}

/// A number that no object of the call's kind has had.
fn serial(call: &mut Call) -> u64 {
    let last = call
        .platform
        .serials
        .entry(call.kind.name.into())
        .or_insert(100);
    *last += 1;
    *last
}

/// An object whose `id` is a string or a number.
fn object(call: &Call, id: Value, fields: Value) -> Object {
    let text = id.as_str().map_or_else(|| id.to_string(), str::to_owned);
    Object::new(key(call.kind, &text), fields).with(json!({"id": id}))
}

/// Refuses `fields` unless each path holds something.
fn require(fields: &Value, paths: &[&str]) -> Result<()> {
    let is_empty = |value: &Value| value.is_null() || value == "" || *value == json!([]);
    match paths.iter().find(|path| is_empty(at(fields, path))) {
        Some(path) => Err(Error::field(&path.replace('/', "."), "is required")),
        None => Ok(()),
    }
}

/// A success under `/lw`.
fn respond(response: Value) -> Result {
    let body = json!({"success": true, "response": response});
    Ok(Response::json(200, &body))
}

/// A success from the routes that leave `success` out.
fn respond_plainly(response: Value) -> Result {
    Ok(Response::json(200, &json!({"response": response})))
}

fn get(call: &mut Call) -> Result {
    respond(call.view(&call.target()?))
}

fn delete(call: &mut Call) -> Result {
    crud::remove(call, &call.key()?)?;
    respond(Value::Null)
}
