//! Database schemas and their instances. An update keeps what its body leaves out.

use serde_json::{Value, json};

use super::call::Call;
use super::crud;
use super::error::{Error, Result};
use super::fields::{check_identifier, one_of};
use super::kind::{Kind, Refusal};
use super::list::{self, Listing, Paging};
use super::store::{Key, Object, at, merged};

const GONE: Refusal = Refusal(
    |message| Error::new(404, "INVALID_REQUEST", message),
    "{noun} {id} not found",
);

const SERVICE: Kind = Kind {
    listing: Listing::new(Paging::V1, ""),
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    view: |_, object| {
        let stamps = json!({"created": object.created, "updated": object.updated});
        merged(object.fields.clone(), stamps)
    },
    ..Kind::BASE
};

pub(super) static SCHEMA: Kind = Kind {
    name: "db_schema",
    routes: &[
        ("GET /v1/{scope}/dbschema", list::list),
        ("POST /v1/{scope}/dbschema", crud::create),
        ("GET /v1/{scope}/dbschema/{id}", crud::get),
        ("PUT /v1/{scope}/dbschema/{id}", crud::update),
        ("DELETE /v1/{scope}/dbschema/{id}", crud::delete),
    ],
    parse: schema,
    ..SERVICE
};

pub(super) static INSTANCE: Kind = Kind {
    name: "db_instance",
    routes: &[
        ("POST /v1/{scope}/dbschema/{schema}/instancelist", |call| {
            schema_of(call)?;
            list::list(call)
        }),
        ("POST /v1/{scope}/dbschema/{schema}/instance", crud::create),
        ("GET /v1/{scope}/dbschema/{schema}/instance/{id}", crud::get),
        (
            "PUT /v1/{scope}/dbschema/{schema}/instance/{id}",
            crud::update,
        ),
        (
            "DELETE /v1/{scope}/dbschema/{schema}/instance/{id}",
            crud::delete,
        ),
    ],
    key: |call| {
        Ok(Key::new(call.kind, &call.scope()?, call.parameter("id"))
            .under(call.parameter("schema")))
    },
    parse: instance,
    ..SERVICE
};

/// The object that an update is about, or a new one with `defaults`.
fn subject(call: &Call, body: &Value, defaults: Value) -> Result<Object> {
    if call.request.method == "PUT" {
        return call.target();
    }
    let id = at(body, "identifier").as_str().unwrap_or_default();
    check_identifier("identifier", id)?;
    let key = Key {
        id: id.to_owned(),
        ..call.key()?
    };
    if at(body, "name").as_str().is_none_or(str::is_empty) {
        return Err(Error::field("name", "must not be null"));
    }
    if key.scope.project.is_none() {
        return Err(Error::field("project", "must not be null"));
    }
    Ok(Object::new(key, defaults).with_present(body, &["identifier", "migrationType"]))
}

fn schema(call: &Call) -> Result<Object> {
    let body: Value = call.body()?;
    let defaults = json!({"type": "Repository", "migrationType": "Liquibase", "usePercona": false});
    let names = [
        "name",
        "tags",
        "service",
        "type",
        "usePercona",
        "changelog",
        "changeLogScript",
    ];
    let mut schema = subject(call, &body, defaults)?.with_present(&body, &names);
    one_of(
        "migrationType",
        schema.get("migrationType").as_str(),
        &["Liquibase", "Flyway"],
    )?;
    let (used, unused) = match one_of(
        "type",
        schema.get("type").as_str(),
        &["Repository", "Script"],
    )? {
        "Script" => ("changeLogScript", "changelog"),
        _ => ("changelog", "changeLogScript"),
    };
    let parts: &[&str] = match used {
        "changelog" => &["connector", "location"],
        _ => &["command", "image", "location", "shell"],
    };
    if let Some(part) = (parts.iter()).find(|part| at(schema.get(used), part).is_null()) {
        return Err(Error::field(&format!("{used}.{part}"), "must not be null"));
    }
    schema.set(json!({unused: null}));
    Ok(schema)
}

fn instance(call: &Call) -> Result<Object> {
    let body: Value = call.body()?;
    let revisions = ["branch", "commitSha", "gitTag"];
    let names = [
        "name",
        "tags",
        "connector",
        "context",
        "substituteProperties",
    ];
    let mut blank = subject(call, &body, json!({}))?;
    // A new revision takes the place of one of another kind.
    let is_given = |name: &&str| at(&body, name).as_str().is_some_and(|it| !it.is_empty());
    if let Some(fields) = blank.fields.as_object_mut()
        && revisions.iter().any(is_given)
    {
        fields.retain(|name, _| !revisions.contains(&name.as_str()));
    }
    let mut instance = blank
        .with_present(&body, &names)
        .with_present(&body, &revisions);
    instance.owners = vec![schema_of(call)?];
    if instance.text("connector").is_empty() {
        return Err(Error::field("connector", "must not be null"));
    }
    if revisions
        .iter()
        .filter(|name| !instance.text(name).is_empty())
        .count()
        > 1
    {
        return Err(Error::invalid(
            "Only one of branch, commitSha and gitTag can be set",
        ));
    }
    Ok(instance)
}

fn schema_of(call: &Call) -> Result<Key> {
    let key = Key::new(&SCHEMA, &call.scope()?, call.parameter("schema"));
    let found = call.find(&key).ok_or_else(|| GONE.of(&key))?;
    Ok(found.key.clone())
}
