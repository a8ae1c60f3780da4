//! The versions of a catalog entity, which blueprints have.

use serde::Deserialize;
use serde_json::json;

use super::{ENTITY, entity_in_path, from_yaml, with_account};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::required;
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{self, Listing, Paging};
use crate::platform::store::{Key, Object, at};
use crate::platform::yaml;

/// Not a 404, unlike the entity's own.
const GONE: Refusal = Refusal(Error::invalid, "Version {id} of entity {parent} not found");

pub(in crate::platform) static VERSION: Kind = Kind {
    name: "entity_version",
    routes: &[
        ("POST /v1/entities/versions", create),
        ("GET /v1/entities/{place}/{kind}/{id}/versions", list::list),
        (
            "GET /v1/entities/{place}/{kind}/{id}/versions/{version}",
            crud::get,
        ),
        (
            "PUT /v1/entities/{place}/{kind}/{id}/versions/{version}",
            |call| with_account(call, update),
        ),
        (
            "DELETE /v1/entities/{place}/{kind}/{id}/versions/{version}",
            |call| with_account(call, crud::delete),
        ),
    ],
    listing: Listing::new(Paging::V1, ""),
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    key: |call| {
        Ok(version_of(
            &entity_in_path(call)?,
            call.parameter("version"),
        ))
    },
    parse,
    check_delete: |call, version| {
        let mut all = call.all(&VERSION);
        match all.any(|other| other.owners == version.owners && other.key != version.key) {
            true => Ok(()),
            false => Err(Error::invalid(format!(
                "Cannot delete version {}. At least one version must exist.",
                version.key.id
            ))),
        }
    },
    ..Kind::BASE
};

pub(super) fn version_of(entity: &Key, version: &str) -> Key {
    Key::new(&VERSION, &entity.scope, version).under(&entity.id)
}

#[derive(Deserialize)]
struct Body {
    yaml: String,
    version: Option<String>,
    description: Option<String>,
    #[serde(default)]
    stable: bool,
    #[serde(default)]
    deprecated: bool,
}

fn parse(call: &Call) -> Result<Object> {
    let body: Body = call.body()?;
    let entity = from_yaml(call, &body.yaml)?.key;
    let parent = (call.find(&entity)).ok_or_else(|| ENTITY.missing.of(&entity))?;
    let parent = yaml::parse(parent.text("yaml"))?;
    let (label, inherited) = match call.parameter("version") {
        "" => (
            required("version", &body.version)?,
            at(&parent, "metadata/description").as_str(),
        ),
        label => (label, None),
    };
    let description = body.description.as_deref().or(inherited);
    let fields = json!({
        "identifier": entity.id, "kind": entity.parent, "version": label,
        "yaml": yaml::print(&yaml::parse(&body.yaml)?), "description": description,
        "stable": body.stable, "deprecated": body.deprecated,
    });
    let mut version = Object::new(version_of(&entity, label), fields);
    version.owners.push(entity);
    Ok(version)
}

fn create(call: &mut Call) -> Result {
    let version = crud::insert(call, parse(call)?)?;
    keep_one_stable(call, &version);
    call.created(call.view(&version))
}

fn update(call: &mut Call) -> Result {
    let version = crud::replace(call, parse(call)?)?;
    keep_one_stable(call, &version);
    call.ok(call.view(&version))
}

/// A version that is marked stable takes the mark from any other.
fn keep_one_stable(call: &mut Call, version: &Object) {
    let is_stable = |it: &Object| *it.get("stable") == true;
    let other = (call.all(&VERSION))
        .find(|it| it.owners == version.owners && it.key != version.key && is_stable(it));
    if let Some(other) = other.filter(|_| is_stable(version)).cloned() {
        (call.platform.store).put(other.with(json!({"stable": false})));
    }
}
