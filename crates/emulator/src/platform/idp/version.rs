//! The versions of a catalog entity, which blueprints have.

use serde::Deserialize;
use serde_json::json;

use super::{ENTITY, entity_in_path, from_yaml};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::required;
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{self, Listing, Paging};
use crate::platform::store::{Key, Object};
use crate::platform::yaml;

/// Not a 404, unlike the entity's own.
const GONE: Refusal = Refusal(Error::invalid, "Version {id} of entity {parent} not found");

pub(in crate::platform) static VERSION: Kind = Kind {
    name: "entity_version",
    routes: &[
        ("POST /v1/entities/versions", crud::create),
        ("GET /v1/entities/{place}/{kind}/{id}/versions", list::list),
        (
            "GET /v1/entities/{place}/{kind}/{id}/versions/{version}",
            crud::get,
        ),
        (
            "PUT /v1/entities/{place}/{kind}/{id}/versions/{version}",
            crud::update,
        ),
        (
            "DELETE /v1/entities/{place}/{kind}/{id}/versions/{version}",
            crud::delete,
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
    call.find(&entity)
        .ok_or_else(|| ENTITY.missing.of(&entity))?;
    let label = match call.parameter("version") {
        "" => required("version", &body.version)?,
        label => label,
    };
    let fields = json!({
        "identifier": entity.id, "kind": entity.parent, "version": label,
        "yaml": yaml::print(&yaml::parse(&body.yaml)?), "description": body.description,
        "stable": body.stable, "deprecated": body.deprecated,
    });
    let mut version = Object::new(version_of(&entity, label), fields);
    version.owners.push(entity);
    Ok(version)
}
