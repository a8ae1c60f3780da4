//! Application sets, which the emulator stores and does not expand.

use super::*;

pub(in super::super) static APPLICATION_SET: Kind = Kind {
    name: "gitops_application_set",
    routes: &[
        ("POST /gitops/api/v1/applicationsets", search),
        ("POST /gitops/api/v1/applicationset", create),
        ("PUT /gitops/api/v1/applicationset", crud::update),
        ("GET /gitops/api/v1/applicationset/{id}", crud::get),
        ("DELETE /gitops/api/v1/applicationset/{id}", delete),
    ],
    key: key_by_uid,
    parse,
    view: show,
    ..SERVICE
};

/// Argo CD gives each generator a template, if only an empty one.
fn show(call: &Call, set: &Object) -> Value {
    let mut shown = with_metadata(call, set, "appset");
    let empty = json!({"template": {"metadata": {}, "spec": {"destination": {}}}});
    let generators = each_at(&mut shown, "/appset/spec/generators");
    for (name, settings) in generators.filter_map(Value::as_object_mut).flatten() {
        if name != "selector" {
            *settings = merged(empty.clone(), settings.take());
        }
    }
    merged(shown, json!({"identifier": uid(&set.key)}))
}

/// Harness chooses the template's project on a create, and needs it in an update.
fn parse(call: &Call) -> Result<Object> {
    let (body, place): (Value, _) = (call.body()?, Place::of(call)?);
    let name = needed(&body, "applicationset/metadata/name")?;
    let is_named = *at(&body, "applicationset/metadata/uid") == uid(&place.key(call.kind, name));
    if call.request.method == "PUT" && !is_named {
        return Err(refused(
            "an update needs the application set's uid".to_owned(),
        ));
    }
    if call.request.method == "PUT" {
        needed(&body, "applicationset/spec/template/spec/project")?;
    }
    let mut set = native(resource(call, &place, at(&body, "applicationset")))?;
    if let Some(spec) = set.pointer_mut("/spec/template/spec") {
        *spec = merged(json!({"project": "default"}), spec.take());
    }
    Ok(place.object(call.kind, name, json!({"appset": set})))
}
