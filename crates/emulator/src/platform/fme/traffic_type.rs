//! Traffic types and their attributes.

use serde_json::{Value, json};

use super::{
    SHARED, anywhere, check_name_is_free, conflict, delete, id_in, next_id, refusal, reply,
    require, required_text, views, workspace,
};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::kind::{Kind, Refusal};
use crate::platform::store::{Key, Object, merged};

pub(in crate::platform) static TRAFFIC_TYPE: Kind = Kind {
    name: "fme_traffic_type",
    routes: &[
        ("GET /fme/internal/api/v2/trafficTypes/ws/{ws}", list),
        ("POST /fme/internal/api/v2/trafficTypes/ws/{ws}", create),
        ("DELETE /fme/internal/api/v2/trafficTypes/{id}", delete),
    ],
    in_use: Refusal(refusal, "The traffic type has {detail} flags and segments"),
    key: |call| Ok(anywhere(call, call.kind, call.parameter("id"))?.key),
    check: check_name_is_free,
    view: |_, object| merged(object.fields.clone(), json!({"id": object.key.id})),
    ..SHARED
};

pub(in crate::platform) static ATTRIBUTE: Kind = Kind {
    name: "fme_attribute",
    routes: &[
        (
            "GET /fme/internal/api/v2/schema/ws/{ws}/trafficTypes/{type}",
            |call| {
                let parent = in_path(call)?;
                reply(views(call, &parent.scope, Some(&parent.id)))
            },
        ),
        (
            "POST /fme/internal/api/v2/schema/ws/{ws}/trafficTypes/{type}",
            save_attribute,
        ),
        (
            "PATCH /fme/internal/api/v2/schema/ws/{ws}/trafficTypes/{type}/{id}",
            patch_attribute,
        ),
        (
            "DELETE /fme/internal/api/v2/schema/ws/{ws}/trafficTypes/{type}/{id}",
            delete,
        ),
    ],
    key: |call| attribute_key(call, call.parameter("id")),
    check: |_, attribute, _| {
        let data_type = attribute.text("dataType").to_uppercase();
        if !["STRING", "NUMBER", "DATETIME", "SET"].contains(&data_type.as_str()) {
            return Err(refusal(format!("{data_type} is not a data type")));
        }
        attribute.set(json!({"dataType": data_type}));
        Ok(())
    },
    view: |_, attribute| {
        let ids = json!({"id": attribute.key.id, "trafficTypeId": attribute.key.parent});
        merged(attribute.fields.clone(), ids)
    },
    ..SHARED
};

/// The traffic type that each workspace starts with, which is not stored.
const USER: &str = "user";

const ATTRIBUTE_FIELDS: &[&str] = &[
    "displayName",
    "description",
    "dataType",
    "isSearchable",
    "suggestedValues",
];

/// The key of the traffic type in the path.
pub(super) fn in_path(call: &Call) -> Result<Key> {
    let (scope, id) = (workspace(call)?, call.parameter("type"));
    match id == id_in(&scope, USER) {
        true => Ok(Key::new(&TRAFFIC_TYPE, &scope, id)),
        false => Ok(require(call, &TRAFFIC_TYPE, &scope, id)?.key),
    }
}

/// Makes a flag or a segment of the traffic type in the path.
pub(super) fn create_member(call: &mut Call) -> Result {
    let (parent, body) = (in_path(call)?, call.body::<Value>()?);
    let name = required_text(&body, "name")?;
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) || name.contains(' ') {
        return Err(refusal("A name starts with a letter, and has no space"));
    }
    let fields = json!({"name": name, "description": "", "trafficTypeId": parent.id});
    let object = Object::new(Key::new(call.kind, &parent.scope, name), fields);
    let mut object = object.with_present(&body, &["description"]);
    object.references.push(parent);
    let object = crud::insert(call, object)?;
    reply(call.view(&object))
}

/// What flags and most segments show.
pub(super) fn member_view(member: &Object) -> Value {
    let facts = json!({
        "trafficType": {"id": member.get("trafficTypeId")}, "creationTime": member.created,
    });
    merged(member.pick(&["name", "description"]), facts)
}

fn list(call: &mut Call) -> Result {
    let scope = workspace(call)?;
    let mut all = views(call, &scope, None);
    all.push(json!({"id": id_in(&scope, USER), "name": USER, "displayAttributeId": "name"}));
    reply(all)
}

fn create(call: &mut Call) -> Result {
    let (scope, body) = (workspace(call)?, call.body::<Value>()?);
    let name = required_text(&body, "name")?;
    if name == USER {
        return Err(conflict(format!("The name {name} is taken")));
    }
    let key = Key::new(&TRAFFIC_TYPE, &scope, &next_id(call, &TRAFFIC_TYPE));
    let object = Object::new(key, json!({"name": name, "displayAttributeId": "name"}));
    let object = crud::insert(call, object.with_present(&body, &["displayAttributeId"]))?;
    reply(call.view(&object))
}

fn attribute_key(call: &Call, id: &str) -> Result<Key> {
    let parent = in_path(call)?;
    Ok(Key::new(call.kind, &parent.scope, id).under(&parent.id))
}

/// Split calls this "save", and it overwrites.
fn save_attribute(call: &mut Call) -> Result {
    let body = call.body::<Value>()?;
    let key = attribute_key(call, required_text(&body, "id")?)?;
    let attribute = Object::new(key, json!({"isSearchable": false}));
    let mut attribute = attribute.with_present(&body, ATTRIBUTE_FIELDS);
    attribute.owners.push(in_path(call)?);
    let attribute = match call.find(&attribute.key).is_some() {
        true => crud::replace(call, attribute)?,
        false => crud::insert(call, attribute)?,
    };
    reply(call.view(&attribute))
}

fn patch_attribute(call: &mut Call) -> Result {
    let attribute = (call.target()?).with_present(&call.body::<Value>()?, ATTRIBUTE_FIELDS);
    let attribute = crud::replace(call, attribute)?;
    reply(call.view(&attribute))
}
