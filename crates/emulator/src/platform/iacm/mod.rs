//! Infrastructure as Code Management, as its clients and its API description show it.
//!
//! Nothing is provisioned.

pub(super) mod inventory;
pub(super) mod module;
pub(super) mod playbook;
pub(super) mod provider;
pub(super) mod signing_key;
mod template;
pub(super) mod variable_set;
pub(super) mod workspace;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::call::Call;
use super::crud;
use super::error::{Error, Result};
use super::fields::check_identifier;
use super::kind::{Kind, Refusal};
use super::list::Filter;
use super::scope::Scope;
use super::store::{Key, Object, at, merged};
use crate::http::Response;

const GONE: Refusal = Refusal(Error::not_found_404, "{noun} {id} not found");

/// What the kinds of this service have in common.
const SERVICE: Kind = Kind {
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(conflict, "{noun} {id} already exists"),
    view,
    ..Kind::BASE
};

fn conflict(message: String) -> Error {
    Error::new(409, "DUPLICATE_FIELD", message)
}

/// This service writes an absent organization or project as `""`.
fn view(call: &Call, object: &Object) -> Value {
    let Scope { org, project } = object.key.scope.clone();
    let place = json!({"org": org.unwrap_or_default(), "project": project.unwrap_or_default()});
    merged(stamped(call, object), place)
}

fn stamped(call: &Call, object: &Object) -> Value {
    let stamps = json!({"account": call.context.account_id, "created": object.created, "updated": object.updated});
    merged(object.fields.clone(), stamps)
}

/// The body's fields, named with spaces between. Empty ones of `optional` are dropped, as Go does.
fn fields(call: &Call, required: &str, optional: &str) -> Result<Value> {
    let body: Value = call.body()?;
    let mut required_names = required.split_whitespace();
    if let Some(name) = required_names.find(|name| at(&body, name).is_null()) {
        return Err(Error::field(name, "is missing from the body"));
    }
    let optional = optional.split_whitespace();
    let names =
        (required.split_whitespace()).chain(optional.filter(|name| !is_empty(at(&body, name))));
    Ok(names.map(|name| (name, at(&body, name).clone())).collect())
}

fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(is_on) => !is_on,
        Value::Number(_) => false,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(entries) => entries.is_empty(),
    }
}

/// An object whose identifier is in the body of a create, and in the path of an update.
fn identified(call: &Call, required: &str, optional: &str) -> Result<Object> {
    let body: Value = call.body()?;
    let identifier = match call.parameter("id") {
        "" => at(&body, "identifier").as_str().unwrap_or_default(),
        in_path => in_path,
    };
    let plain = match call.kind.name == workspace::WORKSPACE.name {
        // Only a workspace is known to take hyphens.
        true => identifier.replace('-', "_"),
        false => identifier.to_owned(),
    };
    check_identifier("identifier", &plain)?;
    let key = Key::new(call.kind, &call.scope()?, identifier);
    Ok(Object::new(key, fields(call, required, optional)?).with(json!({"identifier": identifier})))
}

/// An object of the account whose id the server chooses, and whose `unique` fields no other shares.
fn numbered(call: &Call, fields: Value, unique: &[&str]) -> Result<Object> {
    let key = |id: &str| Key::new(call.kind, &Scope::ACCOUNT, id);
    let mut object = Object::new(key(call.parameter("id")), fields);
    let name = object.pick(unique);
    let mut others = (call.platform.store.iter())
        .filter(|other| other.key.kind == call.kind.name && other.key != object.key);
    if others.any(|other| other.pick(unique) == name) {
        let words: Vec<_> = unique.iter().map(|field| object.text(field)).collect();
        return Err(call.kind.duplicate.of(&key(&words.join("/"))));
    }
    if object.key.id.is_empty() {
        // From the name, so that the id does not depend on the order of concurrent creates.
        let digest = Sha256::digest(name.to_string());
        let mut number = (digest.iter().take(3)).fold(0, |sum, byte| sum * 256 + u64::from(*byte));
        while call.find_stored(&key(&number.to_string())).is_some() {
            number += 1;
        }
        object.key = key(&number.to_string());
    }
    let id = json!({"id": object.key.id});
    Ok(object.with(id))
}

/// The object of another kind that a request belongs to.
fn parent(call: &Call, kind: &Kind, id: &str) -> Result<Object> {
    let key = Key::new(kind, &call.scope()?, id);
    call.find(&key).cloned().ok_or_else(|| GONE.of(&key))
}

fn no_content() -> Result {
    Ok(Response::empty(204))
}

fn create_silently(call: &mut Call) -> Result {
    crud::insert(call, (call.kind.parse)(call)?)?;
    Ok(Response::empty(201))
}

fn update_silently(call: &mut Call) -> Result {
    crud::replace(call, (call.kind.parse)(call)?)?;
    no_content()
}

/// The objects of the call's kind and scope that match its search.
fn listed<'a>(call: &'a Call) -> Result<Vec<&'a Object>> {
    Ok(Filter::within(call, call.scope()?).select(call))
}

fn list(call: &mut Call) -> Result {
    page(call, |object| call.view(object))
}

/// One page, counted from 1, as a bare array.
fn page(call: &Call, show: impl Fn(&Object) -> Value) -> Result {
    let number = |name, default: usize| {
        let number = call
            .query(name)
            .map_or(Some(default), |text| text.parse().ok());
        (number.filter(|number| *number > 0)).ok_or_else(|| Error::field(name, "must be 1 or more"))
    };
    let (page, limit) = (number("page", 1)?, number("limit", 30)?);
    let objects = listed(call)?
        .into_iter()
        .skip((page - 1).saturating_mul(limit));
    call.ok(objects.take(limit).map(show).collect())
}

/// Those of `names` that a JSON object has.
fn only(mut object: Value, names: &str) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|key, _| names.split_whitespace().any(|name| name == key));
    }
    object
}

fn without(mut object: Value, name: &str) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.remove(name);
    }
    object
}
