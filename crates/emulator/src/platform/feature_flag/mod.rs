//! Feature Flags. Nothing is evaluated.

pub(super) mod flag;
pub(super) mod sdk_key;
pub(super) mod segment;
pub(super) mod target;

use serde_json::{Value, json};

use super::call::Call;
use super::crud;
use super::delivery::environment::ENVIRONMENT;
use super::error::{Error, Result};
use super::kind::{Kind, Refusal};
use super::list::{Listing, PageShape, Paging};
use super::scope::Scope;
use super::store::{Key, Object, at};
use crate::http::Response;

const GONE: Refusal = Refusal(Error::not_found_404, "{noun} '{id}' not found");

/// What the service's kinds have in common. The `key` is that of an object in an environment.
const SERVICE: Kind = Kind {
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        |message| Error::new(409, "DUPLICATE_FIELD", message),
        "{noun} '{id}' already exists",
    ),
    key: |call| {
        let scope = call.scope()?;
        let environment = environment(call, &scope, call.required_query("environmentIdentifier")?)?;
        Ok(Key::new(call.kind, &scope, call.parameter("id")).under(&environment.id))
    },
    ..Kind::BASE
};

/// A list whose pages hold their items under `name`.
const fn listing(name: &'static str) -> Listing {
    let paging = Paging {
        page: "pageNumber",
        shape: PageShape::Flags(name),
        ..Paging::INDEXED
    };
    Listing::new(paging, "")
}

fn environment(call: &Call, scope: &Scope, identifier: &str) -> Result<Key> {
    let key = Key::new(&ENVIRONMENT, scope, identifier);
    let found = call.find(&key).ok_or_else(|| GONE.of(&key))?;
    Ok(found.key.clone())
}

fn text<'a>(body: &'a Value, name: &str) -> Result<&'a str> {
    let requested = at(body, name).as_str().filter(|text| !text.is_empty());
    requested.ok_or_else(|| Error::field(name, "is missing"))
}

/// A new object, whose organization is in the query and whose project is in the body.
fn new_object(call: &Call, body: &Value) -> Result<Object> {
    let scope = Scope::new(call.query("orgIdentifier"), Some(text(body, "project")?))?;
    let identifier = text(body, "identifier")?;
    let fields = json!({"identifier": identifier, "name": text(body, "name")?});
    Ok(Object::new(Key::new(call.kind, &scope, identifier), fields))
}

/// Puts a new object in an environment, which it then goes with.
fn in_environment(call: &Call, mut object: Object, identifier: &str) -> Result<Object> {
    let environment = environment(call, &object.key.scope, identifier)?;
    object.key = object.key.under(&environment.id);
    object.owners.push(environment);
    Ok(object)
}

/// A create that answers with no body.
fn create(call: &mut Call) -> Result {
    crud::insert(call, (call.kind.parse)(call)?)?;
    Ok(Response::empty(201))
}
