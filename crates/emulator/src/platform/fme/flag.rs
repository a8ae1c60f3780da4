//! Feature flags, which Split calls splits, and their definition in each environment.

use serde_json::{Value, json};

use super::environment::{key_within, object_within, views_within};
use super::traffic_type::{create_member, member_view};
use super::{SHARED, delete, get, id_in, list_in_pages, page, refusal, reply, required_text};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::fields::as_set;
use crate::platform::kind::Kind;
use crate::platform::store::{Object, at, items, merged};

pub(in crate::platform) static FLAG: Kind = Kind {
    name: "fme_flag",
    routes: &[
        ("GET /fme/internal/api/v2/splits/ws/{ws}", list_in_pages),
        (
            "POST /fme/internal/api/v2/splits/ws/{ws}/trafficTypes/{type}",
            create_member,
        ),
        ("GET /fme/internal/api/v2/splits/ws/{ws}/{id}", get),
        ("DELETE /fme/internal/api/v2/splits/ws/{ws}/{id}", delete),
        // The body is the text itself, so quotes would become part of it.
        (
            "PUT /fme/internal/api/v2/splits/ws/{ws}/{id}/updateDescription",
            |call| {
                let fields = json!({"description": call.request.text()});
                edit(call, fields)
            },
        ),
        (
            "POST /fme/internal/api/v2/tags/ws/{ws}/object/{id}/objecttype/Split",
            |call| {
                let fields = json!({"tags": as_set(call.body::<Vec<String>>()?)});
                edit(call, fields)
            },
        ),
    ],
    view: |_, flag| {
        let tags = items(&flag.fields, "tags").iter();
        let tags = Vec::from_iter(tags.map(|name| json!({"name": name})));
        let id = id_in(&flag.key.scope, &flag.key.to_string());
        merged(member_view(flag), json!({"id": id, "tags": tags}))
    },
    ..SHARED
};

pub(in crate::platform) static DEFINITION: Kind = Kind {
    name: "fme_flag_definition",
    routes: &[
        (
            "GET /fme/internal/api/v2/splits/ws/{ws}/environments/{env}",
            |call| page(call, views_within(call)?, 50),
        ),
        (
            "GET /fme/internal/api/v2/splits/ws/{ws}/{id}/environments/{env}",
            get,
        ),
        (
            "POST /fme/internal/api/v2/splits/ws/{ws}/{id}/environments/{env}",
            |call| {
                let definition = crud::insert(call, parse_definition(call)?)?;
                reply(call.view(&definition))
            },
        ),
        (
            "PUT /fme/internal/api/v2/splits/ws/{ws}/{id}/environments/{env}",
            |call| {
                let definition = crud::replace(call, parse_definition(call)?)?;
                reply(call.view(&definition))
            },
        ),
        (
            "DELETE /fme/internal/api/v2/splits/ws/{ws}/{id}/environments/{env}",
            delete,
        ),
    ],
    key: key_within,
    view: |_, definition| {
        let key = &definition.key;
        let facts = json!({
            "id": id_in(&key.scope, &key.to_string()), "name": key.id, "killed": false,
            "environment": {"id": key.parent}, "creationTime": definition.created,
        });
        merged(facts, definition.fields.clone())
    },
    ..SHARED
};

fn edit(call: &mut Call, fields: Value) -> Result {
    let flag = crud::replace(call, call.target()?.with(fields))?;
    reply(call.view(&flag))
}

/// The title and the comment are not kept.
fn parse_definition(call: &Call) -> Result<Object> {
    let body = call.body::<Value>()?;
    let (treatments, buckets) = (items(&body, "treatments"), items(&body, "defaultRule"));
    let default = required_text(&body, "defaultTreatment")?;
    if !treatments.iter().any(|it| at(it, "name") == default) {
        return Err(refusal(
            "The default treatment must be one of the treatments",
        ));
    }
    let sizes = buckets.iter().filter_map(|it| at(it, "size").as_u64());
    if sizes.fold(0, u64::saturating_add) != 100 {
        return Err(refusal("The sizes of the default rule must add up to 100"));
    }
    let described = |it: &Value| merged(json!({"description": ""}), it.clone());
    let fields = json!({
        "treatments": Vec::from_iter(treatments.iter().map(described)), "defaultRule": buckets,
        "defaultTreatment": default, "rules": items(&body, "rules"), "trafficAllocation": 100,
    });
    let definition = object_within(call, &FLAG, fields)?;
    Ok(definition.with_present(&body, &["baselineTreatment", "trafficAllocation"]))
}
