//! Templates of actions and of probes, whose APIs are alike, and what faults' share with them.

use serde_json::{Value, json};

use super::hub_v2::HUB;
use super::sparse::picked;
use super::{SERVICE, experiment_template, page_of, refused};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::Filter;
use crate::platform::store::{Key, Object, at, items, merged};
use crate::platform::{crud, yaml};

/// The description of these routes has no other status for a refusal than 400.
const GONE: Refusal = Refusal(Error::invalid, "mongo: no documents in result");

const STEP: Kind = Kind {
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(Error::invalid, "template already exists"),
    key,
    view: |call, template| json!({"data": step_record(call, template), "correlationID": ""}),
    ..SERVICE
};

pub(in crate::platform) static ACTION: Kind = Kind {
    name: "chaos_action_template",
    routes: &[
        ("GET /chaos/manager/api/rest/templates/actions", list),
        ("POST /chaos/manager/api/rest/templates/actions", create),
        (
            "GET /chaos/manager/api/rest/templates/actions/{id}",
            crud::get,
        ),
        ("PUT /chaos/manager/api/rest/templates/actions/{id}", update),
        (
            "DELETE /chaos/manager/api/rest/templates/actions/{id}",
            delete,
        ),
    ],
    parse: |call| parse(call, "actionProperties", "Action"),
    check_delete: |call, template| check_unused(call, template, "action"),
    ..STEP
};

pub(in crate::platform) static PROBE: Kind = Kind {
    name: "chaos_probe_template",
    routes: &[
        ("GET /chaos/manager/api/rest/templates/probes", list),
        ("POST /chaos/manager/api/rest/templates/probes", create),
        (
            "GET /chaos/manager/api/rest/templates/probes/{id}",
            crud::get,
        ),
        ("PUT /chaos/manager/api/rest/templates/probes/{id}", update),
        (
            "DELETE /chaos/manager/api/rest/templates/probes/{id}",
            delete,
        ),
    ],
    parse: |call| parse(call, "probeProperties", ""),
    check_delete: |call, template| check_unused(call, template, "probe"),
    ..STEP
};

/// The template that the path and the query name.
pub(super) fn key(call: &Call) -> Result<Key> {
    let hub = call.query("hubIdentity").unwrap_or_default();
    Ok(Key::new(call.kind, &call.scope()?, call.parameter("id")).under(hub))
}

/// The template of `hub` that a create or an update with these fields asks for.
pub(super) fn in_hub(call: &Call, hub: &str, fields: Value) -> Result<Object> {
    let text = |name| at(&fields, name).as_str();
    let (Some(identity), Some(_)) = (text("identity"), text("name")) else {
        return Err(Error::invalid("identity and name are required"));
    };
    let identity = match call.parameter("id") {
        "" => identity,
        in_path => in_path,
    };
    let scope = call.scope()?;
    if call.find(&Key::new(&HUB, &scope, hub)).is_none() {
        return Err(refused("no matching hub found"));
    }
    let key = Key::new(call.kind, &scope, identity).under(hub);
    Ok(Object::new(key, fields))
}

/// What the database holds beside `manifest`. It has the manifest itself as YAML too.
pub(super) fn record(call: &Call, template: &Object, manifest: &Value) -> Value {
    let Key {
        scope, parent, id, ..
    } = &template.key;
    json!({
        "id": format!("{id}-{}", template.version + 1), "accountID": call.context.account_id,
        "orgID": scope.org, "projectID": scope.project, "hubRef": parent, "isRemoved": false,
        "isDefault": true, "template": yaml::print(manifest), "createdAt": template.created,
        "createdBy": "admin", "updatedAt": template.updated, "updatedBy": "admin",
    })
}

fn step_record(call: &Call, template: &Object) -> Value {
    let manifest = with_revision(template);
    let record = record(call, template, &manifest);
    merged(manifest, record)
}

fn with_revision(template: &Object) -> Value {
    let stamps =
        json!({"revision": template.version + 1, "hubRef": template.key.parent, "isDefault": true});
    merged(template.fields.clone(), stamps)
}

/// Under `properties` is an object named for the type, with `suffix` after it.
fn parse(call: &Call, properties: &str, suffix: &str) -> Result<Object> {
    let mut body: Value = call.body()?;
    let volumes = body.pointer_mut("/actionProperties/containerAction/volumes");
    for volume in volumes.and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(Value::Object(empty_dir)) = volume.get_mut("emptyDir") {
            empty_dir.entry("sizeLimit").or_insert("0".into());
        }
    }
    let kind = at(&body, "type").as_str().unwrap_or_default();
    if !at(&body, &format!("{properties}/{kind}{suffix}")).is_object() {
        return Err(Error::invalid(format!(
            "properties are required for the type {kind:?}"
        )));
    }
    let names = [
        "description",
        "identity",
        "infrastructureType",
        "name",
        properties,
        "runProperties",
        "tags",
        "type",
        "variables",
    ];
    let hub = at(&body, "hubRef").as_str().unwrap_or_default();
    in_hub(call, hub, picked(&body, &names))
}

fn list(call: &mut Call) -> Result {
    let all = Filter::from_query(call)?.select(call);
    page_of(call, "data", all, |template| step_record(call, template))
}

fn create(call: &mut Call) -> Result {
    let template = crud::insert(call, (call.kind.parse)(call)?)?;
    call.ok(with_revision(&template))
}

/// It saves a new revision. Reads give the default one, which is all that is kept here.
fn update(call: &mut Call) -> Result {
    let template = (call.kind.parse)(call)?;
    if call.flag("isDefault") {
        let template = crud::replace(call, template)?;
        call.ok(with_revision(&template))
    } else if call.find(&template.key).is_some() {
        call.ok(template.fields)
    } else {
        Err(GONE.of(&template.key))
    }
}

fn delete(call: &mut Call) -> Result {
    crud::remove(call, &call.key()?)?;
    call.ok(true.into())
}

fn check_unused(call: &Call, template: &Object, sort: &str) -> Result<()> {
    let Key {
        scope, parent, id, ..
    } = &template.key;
    let is_used = (call.all(&experiment_template::TEMPLATE))
        .filter(|user| user.key.scope == *scope && user.key.parent == *parent)
        .flat_map(|user| items(&user.fields, &format!("spec/{sort}s")))
        .any(|step| at(step, "identity") == id.as_str());
    match is_used {
        true => Err(Error::invalid(format!(
            "{sort} template is referenced by experiment templates"
        ))),
        false => Ok(()),
    }
}
