//! The rules that clean registries up. The emulator never runs one.

use serde_json::{Value, json};

use super::{SHARED, new_uuid, page};
use crate::http::Response;
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::kind::Kind;
use crate::platform::list::Filter;
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, items, merged};

pub(in crate::platform) static LIFECYCLE_RULE: Kind = Kind {
    name: "lifecycle_rule",
    routes: &[
        ("GET /har/api/v3/lifecycle/rules", list),
        ("POST /har/api/v3/lifecycle/rules", create),
        ("GET /har/api/v3/lifecycle/rules/{id}", |call| {
            Ok(Response::json(200, &call.view(&call.target()?)))
        }),
        ("PUT /har/api/v3/lifecycle/rules/{id}", |call| {
            let rule = crud::replace(call, parse(call, call.key()?)?)?;
            Ok(Response::json(200, &call.view(&rule)))
        }),
        ("DELETE /har/api/v3/lifecycle/rules/{id}", delete),
    ],
    key: |call| {
        Ok(Key::new(
            &LIFECYCLE_RULE,
            &scope(call)?,
            call.parameter("id"),
        ))
    },
    view: |_, rule| {
        let scope = &rule.key.scope;
        let added = json!({
            "orgIdentifier": scope.org, "projectIdentifier": scope.project, "enabled": true,
            "createdAt": rule.created, "updatedAt": rule.updated,
        });
        merged(rule.fields.clone(), added)
    },
    ..SHARED
};

const FIELDS: &[&str] = &[
    "name",
    "description",
    "action",
    "packageType",
    "applyTo",
    "criteria",
    "filterConfig",
    "schedule",
];

fn scope(call: &Call) -> Result<Scope> {
    Scope::new(
        call.query("org_identifier"),
        call.query("project_identifier"),
    )
}

fn parse(call: &Call, key: Key) -> Result<Object> {
    let sent = Object::new(key.clone(), call.body()?);
    one_of(
        "action",
        sent.get("action").as_str(),
        &["DELETE", "PROTECT"],
    )?;
    let mode = sent.get("applyTo/mode").as_str();
    let mode = one_of("applyTo.mode", mode, &["ALL_IN_SCOPE", "EXPLICIT"])?;
    if mode == "EXPLICIT" && items(&sent.fields, "applyTo/registries").is_empty() {
        return Err(Error::field("applyTo.registries", "is required"));
    }
    let fields = merged(sent.pick(FIELDS), json!({"id": key.id}));
    Ok(Object::new(key, fields))
}

fn create(call: &mut Call) -> Result {
    let key = Key::new(&LIFECYCLE_RULE, &scope(call)?, &new_uuid(call));
    let rule = crud::insert(call, parse(call, key)?)?;
    Ok(Response::json(201, &call.view(&rule)))
}

fn list(call: &mut Call) -> Result {
    let all = Filter::from_query(call)?.select(call);
    let (rules, index, size) = page(call, &all)?;
    let has_more = all.len().div_ceil(size) > index.saturating_add(1);
    let rules: Value = rules.iter().map(|rule| call.view(rule)).collect();
    let page = json!({"items": rules, "page": index, "size": size, "hasMore": has_more});
    Ok(Response::json(200, &page))
}

/// A delete names no scope.
fn delete(call: &mut Call) -> Result {
    let asked = call.key()?;
    let rule = call
        .all(&LIFECYCLE_RULE)
        .find(|rule| rule.key.id == asked.id);
    let key = rule.map_or(asked, |rule| rule.key.clone());
    crud::remove(call, &key)?;
    Ok(Response::empty(204))
}
