//! Harness Code. It keeps a repository's settings, and of its content only what Harness commits.

pub(super) mod import;
pub(super) mod repository;
pub(super) mod rule;
pub(super) mod webhook;

use serde_json::{Value, json};

use self::repository::REPOSITORY;
use super::call::Call;
use super::error::{Error, Result};
use super::kind::{Kind, Refusal};
use super::list::{self, Listing, PageShape, Paging};
use super::store::{Key, Object, at, merged};

/// The number of the key's user.
const CALLER: u64 = 7;

const GONE: Refusal = Refusal(Error::not_found_404, "Not Found");

/// What the service's kinds have in common. The `key` is that of an object in a repository.
const SERVICE: Kind = Kind {
    listing: Listing::new(
        Paging {
            shape: PageShape::Code,
            ..Paging::V1
        },
        "",
    ),
    ignores_case: true,
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        |message| Error::new(409, "DUPLICATE_FIELD", message),
        "Resource already exists",
    ),
    key: |call| {
        let repository = repository_of(call)?;
        Ok(Key::new(call.kind, &repository.scope, call.parameter("id")).under(&repository.id))
    },
    ..Kind::BASE
};

fn list_in_repository(call: &mut Call) -> Result {
    repository_of(call)?;
    list::list(call)
}

fn repository_of(call: &Call) -> Result<Key> {
    let key = Key::new(&REPOSITORY, &call.scope()?, call.parameter("repo"));
    let found = call.find(&key).ok_or_else(|| GONE.of(&key))?;
    call.platform.imports.require_success(&found.key)?;
    Ok(found.key.clone())
}

/// A line break counts as a control character.
fn check_description(text: &str) -> Result<()> {
    if text.len() > 1024 {
        Err(Error::field("description", "can be at most 1024 long"))
    } else if text.contains(|letter: char| letter.is_ascii_control()) {
        Err(Error::field("description", "contains invalid characters"))
    } else {
        Ok(())
    }
}

/// What a write asks for: the `names` of its body over the object, or over `blank` for a create.
fn written(call: &Call, blank: Value, names: &[&str]) -> Result<Object> {
    let body: Value = call.body()?;
    if call.request.method == "PATCH" {
        return Ok(call.target()?.with_present(&body, names));
    }
    let id = at(&body, "identifier").as_str().unwrap_or_default();
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    if !(1..=100).contains(&id.len()) || !id.chars().all(is_allowed) {
        let rule = "must be 1 to 100 letters, digits, dots, hyphens or underscores";
        return Err(Error::field("identifier", rule));
    }
    let key = Key {
        id: id.to_owned(),
        ..call.key()?
    };
    let blank = merged(blank, json!({"identifier": id, "description": ""}));
    let mut object = Object::new(key, blank).with_present(&body, names);
    if object.key.parent.is_some() {
        object.owners.push(repository_of(call)?);
    }
    Ok(object)
}

fn stamped(object: &Object) -> Value {
    let stamps =
        json!({"created": object.created, "updated": object.updated, "created_by": CALLER});
    merged(object.fields.clone(), stamps)
}
