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
    view: |call, set| {
        merged(
            with_metadata(call, set, "appset"),
            json!({"identifier": uid(&set.key)}),
        )
    },
    ..SERVICE
};

fn parse(call: &Call) -> Result<Object> {
    let (body, place): (Value, _) = (call.body()?, Place::of(call)?);
    let name = needed(&body, "applicationset/metadata/name")?;
    let is_named = *at(&body, "applicationset/metadata/uid") == uid(&place.key(call.kind, name));
    if call.request.method == "PUT" && !is_named {
        return Err(refused(
            "an update needs the application set's uid".to_owned(),
        ));
    }
    let set = native(resource(call, &place, at(&body, "applicationset")))?;
    Ok(place.object(call.kind, name, json!({"appset": set})))
}
