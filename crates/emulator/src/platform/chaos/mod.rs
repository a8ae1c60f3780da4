//! Chaos Engineering. Its replies have no envelope, and nearly every refusal has status 500.

pub(super) mod experiment;
pub(super) mod experiment_template;
pub(super) mod fault_template;
pub(super) mod graphql;
pub(super) mod guard;
pub(super) mod hub_v2;
pub(super) mod infrastructure;
mod sparse;
pub(super) mod template;

use serde_json::{Value, json};

use super::call::Call;
use super::crud;
use super::error::{Error, Result};
use super::kind::{Kind, Refusal};
use super::scope::Scope;
use super::store::Object;

/// The database's own words, which the service passes on.
const GONE: Refusal = Refusal(refused, "mongo: no documents in result");

/// What the kinds of the REST API have in common.
const SERVICE: Kind = Kind {
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(refused, "{noun} already exists"),
    ..Kind::BASE
};

/// A refusal, which only its words tell from a fault.
fn refused(message: impl Into<String>) -> Error {
    Error::new(500, "UNKNOWN_ERROR", message)
}

/// The body of an error. The cause is in `description`.
pub(super) fn error_body(error: &Error) -> Value {
    let message = match error.status {
        500 | 502.. => "Internal Server Error",
        _ => &error.message,
    };
    json!({"message": message, "description": error.message})
}

/// The scope of a route that only a project has.
fn project(call: &Call) -> Result<Scope> {
    call.required_query("projectIdentifier")?;
    call.scope()
}

/// As `crud::create`, but with status 200.
fn create(call: &mut Call) -> Result {
    let object = crud::insert(call, (call.kind.parse)(call)?)?;
    call.ok(call.view(&object))
}

/// As `crud::delete`, but it answers `{}`.
fn delete(call: &mut Call) -> Result {
    crud::remove(call, &call.key()?)?;
    call.ok(json!({}))
}

/// The page that `page` and `limit` ask for, under `name`. An empty one is null.
fn page(call: &Call, name: &str, all: Vec<&Object>) -> Result {
    page_of(call, name, all, |object| call.view(object))
}

/// The same, for a list whose items are not as a read shows them.
fn page_of(call: &Call, name: &str, all: Vec<&Object>, show: impl Fn(&Object) -> Value) -> Result {
    let number = |name| call.query(name).and_then(|it| it.parse::<usize>().ok());
    let index = number("page").unwrap_or(0);
    let limit = number("limit").filter(|it| *it > 0).unwrap_or(15);
    let shown = all.iter().skip(index.saturating_mul(limit)).take(limit);
    let items: Vec<_> = shown.map(|object| show(object)).collect();
    let pagination = json!({
        "index": index, "limit": limit, "totalItems": all.len(), "totalPages": all.len().div_ceil(limit),
    });
    call.ok(json!({name: (!items.is_empty()).then_some(items), "pagination": pagination}))
}
