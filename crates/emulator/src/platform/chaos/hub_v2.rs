//! The hubs of the REST API. What a hub holds has its identity as `parent` in its key.

use serde_json::{Value, json};

use super::{SERVICE, create, delete, page, refused};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::Filter;
use crate::platform::store::{Key, Object, at, merged};

/// The sorts of template, each of which is the kind `chaos_SORT_template`.
const SORTS: [&str; 4] = ["action", "experiment", "fault", "probe"];

pub(in crate::platform) static HUB: Kind = Kind {
    name: "chaos_hub_v2",
    routes: &[
        ("GET /chaos/manager/api/rest/hubs", |call| {
            page(call, "items", Filter::from_query(call)?.select(call))
        }),
        ("POST /chaos/manager/api/rest/hubs", create),
        ("GET /chaos/manager/api/rest/hubs/{id}", crud::get),
        ("PUT /chaos/manager/api/rest/hubs/{id}", crud::update),
        ("DELETE /chaos/manager/api/rest/hubs/{id}", delete),
    ],
    duplicate: Refusal(refused, "hub identity already exists"),
    parse,
    check_delete,
    view,
    ..SERVICE
};

fn parse(call: &Call) -> Result<Object> {
    let body: Value = call.body()?;
    let text = |name| at(&body, name).as_str().unwrap_or_default();
    if text("name").is_empty() {
        return Err(refused("hub name is required"));
    }
    let hub = if call.request.method == "PUT" {
        call.target()?
    } else if text("identity").is_empty() {
        return Err(refused("hub identity is required"));
    } else {
        let key = Key::new(call.kind, &call.scope()?, text("identity"));
        let (level, connector) = match text("connectorRef").split_once('.') {
            Some(("account", id)) => ("ACCOUNT", id),
            Some(("org", id)) => ("ORGANISATION", id),
            _ => ("PROJECT", text("connectorRef")),
        };
        let level = (!connector.is_empty()).then_some(level);
        Object::new(
            key,
            json!({"connectorId": connector, "connectorScope": level}),
        )
        .with_present(&body, &["identity", "repoName", "repoBranch"])
    };
    Ok(hub.with(
        json!({"name": text("name"), "description": text("description"), "tags": at(&body, "tags")}),
    ))
}

fn count(call: &Call, hub: &Key, sort: &str) -> usize {
    let kind = format!("chaos_{sort}_template");
    let is_held = |key: &Key| {
        key.kind == kind && key.scope == hub.scope && key.parent.as_ref() == Some(&hub.id)
    };
    (call.platform.store.iter())
        .filter(|object| is_held(&object.key))
        .count()
}

fn check_delete(call: &Call, hub: &Object) -> Result<()> {
    match SORTS.iter().find(|sort| count(call, &hub.key, sort) > 0) {
        Some(sort) => Err(refused(format!("hub has {sort} templates"))),
        None => Ok(()),
    }
}

fn view(call: &Call, hub: &Object) -> Value {
    let Key { scope, id, .. } = &hub.key;
    let counts = SORTS.map(|sort| (format!("{sort}TemplateCount"), count(call, &hub.key, sort)));
    let stamps = json!({
        "hubId": format!("hub-{id}"), "accountID": call.context.account_id, "orgID": scope.org,
        "projectID": scope.project, "isDefault": false, "isRemoved": false,
        "createdAt": hub.created, "createdBy": "admin", "updatedAt": hub.updated, "updatedBy": "admin",
    });
    merged(merged(hub.fields.clone(), stamps), Value::from_iter(counts))
}
