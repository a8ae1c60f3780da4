//! Flag sets, which are in version 3 of the API and are listed by a marker.

use serde_json::{Value, json};

use super::{
    SHARED, anywhere, check_name_is_free, delete, get, id_in, next_id, refusal, reply,
    required_text, views, workspace_with,
};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::kind::Kind;
use crate::platform::store::{Key, Object, at, merged};

pub(in crate::platform) static FLAG_SET: Kind = Kind {
    name: "fme_flag_set",
    routes: &[
        ("GET /fme/internal/api/v3/flag-sets", list),
        ("POST /fme/internal/api/v3/flag-sets", create),
        ("GET /fme/internal/api/v3/flag-sets/{id}", get),
        ("DELETE /fme/internal/api/v3/flag-sets/{id}", delete),
    ],
    key: |call| Ok(anywhere(call, call.kind, call.parameter("id"))?.key),
    check: check_name_is_free,
    view: |_, set| {
        let workspace = json!({"type": "workspace", "id": id_in(&set.key.scope, "workspace")});
        merged(
            set.fields.clone(),
            json!({"id": set.key.id, "workspace": workspace}),
        )
    },
    ..SHARED
};

fn list(call: &mut Call) -> Result {
    let scope = workspace_with(call, call.required_query("workspace_id")?)?;
    let limit = call.query("limit").and_then(|text| text.parse().ok());
    let limit = limit.unwrap_or(50_usize).min(200);
    let after = call.query("after").unwrap_or_default();
    let mut sets = views(call, &scope, None);
    sets.retain(|set| at(set, "id").as_str() > Some(after));
    let has_more = sets.len() > limit;
    sets.truncate(limit);
    let marker = sets.last().filter(|_| has_more).map(|set| at(set, "id"));
    reply(json!({"data": sets, "nextMarker": marker, "previousMarker": null}))
}

fn create(call: &mut Call) -> Result {
    let body = call.body::<Value>()?;
    let scope = workspace_with(call, required_text(at(&body, "workspace"), "id")?)?;
    let name = required_text(&body, "name")?;
    let is_allowed = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_');
    if name.len() > 50 || name.starts_with('_') || !name.chars().all(is_allowed) {
        return Err(refusal("The name must match ^[a-z0-9][_a-z0-9]{0,49}$"));
    }
    let key = Key::new(&FLAG_SET, &scope, &next_id(call, &FLAG_SET));
    let set = Object::new(key, json!({})).with_present(&body, &["name", "description"]);
    let set = crud::insert(call, set)?;
    reply(call.view(&set))
}
