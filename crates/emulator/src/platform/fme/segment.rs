//! The three kinds of segment, and what each has in an environment.

use serde::Deserialize;
use serde_json::{Value, json};

use super::environment::{key_within, object_within, views_within};
use super::traffic_type::{create_member, member_view};
use super::{SHARED, delete, get, id_in, list_in_pages, list_whole, page, reply, window};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::fields::as_set;
use crate::platform::kind::Kind;
use crate::platform::store::{Object, items, merged};

const IN_ENVIRONMENT: Kind = Kind {
    key: key_within,
    view: |_, object| {
        let names = json!({"name": object.key.id, "environment": {"id": object.key.parent}});
        merged(names, object.fields.clone())
    },
    ..SHARED
};

pub(in crate::platform) static SEGMENT: Kind = Kind {
    name: "fme_segment",
    routes: &[
        ("GET /fme/internal/api/v2/segments/ws/{ws}", list_in_pages),
        (
            "POST /fme/internal/api/v2/segments/ws/{ws}/trafficTypes/{type}",
            create_member,
        ),
        ("GET /fme/internal/api/v2/segments/ws/{ws}/{id}", get),
        ("DELETE /fme/internal/api/v2/segments/ws/{ws}/{id}", delete),
    ],
    view: |_, segment| member_view(segment),
    ..SHARED
};

pub(in crate::platform) static ACTIVE_SEGMENT: Kind = Kind {
    name: "fme_active_segment",
    routes: &[
        (
            "GET /fme/internal/api/v2/segments/ws/{ws}/environments/{env}",
            |call| page(call, views_within(call)?, 50),
        ),
        ("POST /fme/internal/api/v2/segments/{env}/{id}", |call| {
            activate(call, &SEGMENT)
        }),
        ("DELETE /fme/internal/api/v2/segments/{env}/{id}", delete),
        (
            "GET /fme/internal/api/v2/segments/{env}/{id}/keys",
            list_keys,
        ),
        (
            "PUT /fme/internal/api/v2/segments/{env}/{id}/uploadKeys",
            |call| {
                let replaces = call.flag("replace");
                edit_keys(call, |keys, sent| {
                    keys.retain(|_| !replaces);
                    keys.extend(sent);
                })
            },
        ),
        (
            "PUT /fme/internal/api/v2/segments/{env}/{id}/removeKeys",
            |call| edit_keys(call, |keys, sent| keys.retain(|key| !sent.contains(key))),
        ),
    ],
    view: |_, segment| json!({"name": segment.key.id, "environment": {"id": segment.key.parent}}),
    ..IN_ENVIRONMENT
};

pub(in crate::platform) static LARGE_SEGMENT: Kind = Kind {
    name: "fme_large_segment",
    routes: &[
        (
            "GET /fme/internal/api/v2/large-segments/ws/{ws}",
            list_whole,
        ),
        (
            "POST /fme/internal/api/v2/large-segments/ws/{ws}/trafficTypes/{type}",
            create_member,
        ),
        ("GET /fme/internal/api/v2/large-segments/ws/{ws}/{id}", get),
        (
            "DELETE /fme/internal/api/v2/large-segments/ws/{ws}/{id}",
            delete,
        ),
    ],
    view: |_, segment| merged(member_view(segment), json!({"id": id_of(segment)})),
    ..SHARED
};

pub(in crate::platform) static ACTIVE_LARGE_SEGMENT: Kind = Kind {
    name: "fme_active_large_segment",
    routes: &[
        (
            "GET /fme/internal/api/v2/large-segments/ws/{ws}/environments/{env}",
            |call| reply(views_within(call)?),
        ),
        (
            "POST /fme/internal/api/v2/large-segments/{env}/{id}",
            |call| activate(call, &LARGE_SEGMENT),
        ),
        (
            "DELETE /fme/internal/api/v2/large-segments/{env}/{id}",
            delete,
        ),
    ],
    ..IN_ENVIRONMENT
};

pub(in crate::platform) static RULE_BASED_SEGMENT: Kind = Kind {
    name: "fme_rule_based_segment",
    routes: &[
        (
            "GET /fme/internal/api/v2/rule-based-segments/ws/{ws}",
            list_whole,
        ),
        (
            "POST /fme/internal/api/v2/rule-based-segments/ws/{ws}/trafficTypes/{type}",
            create_member,
        ),
        // The Go provider takes the traffic type from the list, so a read may well lack it.
        (
            "GET /fme/internal/api/v2/rule-based-segments/ws/{ws}/{id}",
            |call| reply(call.target()?.pick(&["name", "description"])),
        ),
        (
            "DELETE /fme/internal/api/v2/rule-based-segments/ws/{ws}/{id}",
            delete,
        ),
    ],
    view: |_, segment| {
        let facts = json!({"id": id_of(segment), "status": "ACTIVE"});
        merged(segment.fields.clone(), facts)
    },
    ..SHARED
};

pub(in crate::platform) static ACTIVE_RULE_BASED_SEGMENT: Kind = Kind {
    name: "fme_active_rule_based_segment",
    routes: &[
        (
            "GET /fme/internal/api/v2/rule-based-segments/ws/{ws}/environments/{env}",
            |call| reply(json!({"objects": views_within(call)?})),
        ),
        (
            "POST /fme/internal/api/v2/rule-based-segments/{env}/{id}",
            |call| activate(call, &RULE_BASED_SEGMENT),
        ),
        (
            "PUT /fme/internal/api/v2/rule-based-segments/ws/{ws}/{id}/environments/{env}",
            set_rules,
        ),
        (
            "DELETE /fme/internal/api/v2/rule-based-segments/{env}/{id}",
            delete,
        ),
    ],
    ..IN_ENVIRONMENT
};

#[derive(Deserialize)]
struct Keys {
    keys: Vec<String>,
}

fn id_of(segment: &Object) -> String {
    id_in(&segment.key.scope, &segment.key.to_string())
}

fn texts(object: &Value, name: &str) -> Vec<String> {
    let texts = items(object, name).iter().filter_map(Value::as_str);
    texts.map(str::to_owned).collect()
}

fn activate(call: &mut Call, segment: &Kind) -> Result {
    let active = crud::insert(call, object_within(call, segment, json!({}))?)?;
    reply(call.view(&active))
}

/// Its `totalCount` is 0 however many keys there are.
fn list_keys(call: &mut Call) -> Result {
    let keys = texts(&call.target()?.fields, "keys").into_iter();
    let (offset, limit, keys) = window(call, keys.map(|key| json!({"key": key})).collect(), 100);
    reply(json!({"keys": keys, "offset": offset, "limit": limit, "totalCount": 0}))
}

fn edit_keys(call: &mut Call, edit: impl FnOnce(&mut Vec<String>, Vec<String>)) -> Result {
    let segment = call.target()?;
    let mut keys = texts(&segment.fields, "keys");
    edit(&mut keys, call.body::<Keys>()?.keys);
    let segment = crud::replace(call, segment.with(json!({"keys": as_set(keys)})))?;
    reply(call.view(&segment))
}

/// The title and the comment are not kept, nor is the order of the keys.
fn set_rules(call: &mut Call) -> Result {
    let body = call.body::<Value>()?;
    let fields = json!({
        "rules": items(&body, "rules"), "excludedSegments": items(&body, "excludedSegments"),
        "excludedKeys": as_set(texts(&body, "excludedKeys")),
    });
    let segment = crud::replace(call, call.target()?.with(fields))?;
    reply(call.view(&segment))
}
