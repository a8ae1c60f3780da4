//! Who may do what: users, groups, roles, and the credentials of machines.
//!
//! Rights are recorded and not enforced: every key is an administrator's.

pub(super) mod api_key;
pub(super) mod delegate;
mod delegate_manifest;
pub(super) mod delegate_token;
pub(super) mod invitation;
pub(super) mod ip_allowlist;
pub(super) mod permission;
pub(super) mod resource_group;
pub(super) mod role;
pub(super) mod role_assignment;
pub(super) mod service_account;
pub(super) mod token;
pub(super) mod user;
pub(super) mod user_group;

use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::call::Call;
use super::error::{Error, Result};
use super::fields::{Common, required};
use super::list::Filter;
use super::scope::Scope;
use super::store::{Object, items};

/// The time by which credentials expire, in milliseconds. It stands still, so that runs repeat.
const NOW: u64 = 1_700_000_000_000;

/// The level of a scope, as access control spells it.
fn level(scope: &Scope) -> &'static str {
    match scope.level() {
        "org" => "organization",
        other => other,
    }
}

/// The scope of that level which is `scope` or lies above it.
fn at_level(scope: &Scope, name: &str) -> Option<Scope> {
    scope.upwards().find(|above| level(above) == name)
}

fn scope_view(call: &Call, scope: &Scope) -> Value {
    json!({"accountIdentifier": call.context.account_id, "orgIdentifier": scope.org, "projectIdentifier": scope.project})
}

/// A body must name the account that the request does.
fn require_account(call: &Call, named: &Option<String>) -> Result<()> {
    if required("accountIdentifier", named)? == call.context.account_id {
        Ok(())
    } else {
        Err(Error::invalid(
            "The account in the body is not the account of the request.",
        ))
    }
}

/// The strings of an array field.
fn texts<'a>(object: &'a Object, path: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    items(&object.fields, path).iter().filter_map(Value::as_str)
}

/// Letters and digits that look random, and are the same for the same seed.
fn random_text(seed: &str, length: usize) -> String {
    let mut generator = generator(seed);
    (0..length).map(|_| generator.alphanumeric()).collect()
}

/// An id as MongoDB makes them.
fn database_id(seed: &str) -> String {
    let mut generator = generator(seed);
    (0..24).map(|_| generator.digit(16)).collect()
}

fn generator(seed: &str) -> fastrand::Rng {
    let digest = Sha256::digest(seed);
    let fold = |sum: u64, byte: &u8| sum.rotate_left(8) ^ u64::from(*byte);
    fastrand::Rng::with_seed(digest.iter().fold(0, fold))
}

/// The filter of a list that takes its scope and identifiers in the body.
fn filter_in_body(call: &Call) -> Result<Filter> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Body {
        #[serde(flatten)]
        common: Common,
        account_identifier: Option<String>,
        identifier_filter: Option<Vec<String>>,
    }

    let body: Body = call.body()?;
    require_account(call, &body.account_identifier)?;
    Ok(Filter {
        identifiers: body.identifier_filter.unwrap_or_default(),
        ..Filter::within(call, body.common.scope()?)
    })
}

/// The handler of a list that has no pages.
fn list_whole(call: &mut Call) -> Result {
    let objects = Filter::from_query(call)?.select(call);
    call.ok(objects
        .into_iter()
        .map(|object| call.view(object))
        .collect())
}

/// An object under a name, with its times beside it.
fn aggregate(name: &str, object: &Object) -> Value {
    json!({name: object.fields, "createdAt": object.created, "lastModifiedAt": object.updated})
}
