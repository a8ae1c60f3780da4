//! Registries, and the metadata that a later version of the API keeps for them.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{SHARED, config, new_uuid, page};
use crate::http::Response;
use crate::platform::Platform;
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::Filter;
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, at, items, merged, now};

pub(in crate::platform) static REGISTRY: Kind = Kind {
    name: "registry",
    routes: &[
        ("POST /har/api/v1/registry", create),
        ("GET /har/api/v1/spaces/{space}/registries", list),
        ("GET /har/api/v1/registry/{reference...}/+", |call| {
            reply(200, call.view(&call.target()?))
        }),
        ("PUT /har/api/v1/registry/{reference...}/+", update),
        ("DELETE /har/api/v1/registry/{reference...}/+", |call| {
            crud::remove(call, &call.key()?)?;
            Ok(Response::json(200, &json!({"status": "SUCCESS"})))
        }),
        ("GET /har/api/v3/registries/{uuid}/metadata", |call| {
            show_metadata(&by_uuid(call)?)
        }),
        ("PUT /har/api/v3/registries/{uuid}/metadata", save_metadata),
    ],
    fixed: &["packageType", "config/type"],
    duplicate: Refusal(
        Error::duplicate,
        "registry '{id}' is already defined under this account",
    ),
    in_use: Refusal(
        Error::referenced,
        "upstream Proxy: [{id}] is being used inside Registry: {detail} in all",
    ),
    check: config::check,
    key: |call| {
        let (space, id) = call
            .parameter("reference")
            .rsplit_once('/')
            .unwrap_or_default();
        Ok(Key::new(&REGISTRY, &scope_of(call, space)?, id))
    },
    view: |call, registry| {
        let (account, id) = (&call.context.account_id, &registry.key.id);
        let url = match registry.text("config/type") {
            "UPSTREAM" => registry.text("config/url").to_owned(),
            _ => format!("https://pkg.example.com/{account}/{id}"),
        };
        let added = json!({
            "url": url, "uuid": registry.get("uuid"), "deletedAt": registry.get("deletedAt"),
            "createdAt": registry.created.to_string(), "modifiedAt": registry.updated.to_string(),
        });
        merged(registry.pick(FIELDS), added)
    },
    ..SHARED
};

const FIELDS: &[&str] = &[
    "identifier",
    "packageType",
    "description",
    "config",
    "isPublic",
    "allowedPattern",
    "blockedPattern",
    "cleanupPolicy",
    "labels",
    "scanners",
];

fn reply(status: u16, data: Value) -> Result {
    Ok(Response::json(
        status,
        &json!({"status": "SUCCESS", "data": data}),
    ))
}

/// The scope that `ACCOUNT`, `ACCOUNT/ORG` or `ACCOUNT/ORG/PROJECT` names.
pub(super) fn scope_of(call: &Call, space: &str) -> Result<Scope> {
    let mut names = space.splitn(3, '/');
    if names.next() != Some(&call.context.account_id) {
        return Err(Error::for_status(403, None));
    }
    Scope::new(names.next(), names.next())
}

fn parse(call: &Call, scope: &Scope) -> Result<Object> {
    let body: Value = call.body()?;
    let text = |path| at(&body, path).as_str().filter(|text| !text.is_empty());
    let id = text("identifier").unwrap_or_default();
    let is_allowed = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit();
    let is_word = |word: &str| !word.is_empty() && word.chars().all(is_allowed);
    if !id.split(['.', '_', '-']).all(is_word) {
        let rule = "must be lower-case letters and digits, with single separators between them";
        return Err(Error::field("identifier", rule));
    }
    text("packageType").ok_or_else(|| Error::field("packageType", "is required"))?;
    let key = Key::new(&REGISTRY, scope, id);
    let fields = Object::new(key.clone(), body.clone()).pick(FIELDS);
    Ok(Object::new(key, fields))
}

/// The body says where it goes. The query's `space_ref` does not count.
fn create(call: &mut Call) -> Result {
    let body: Value = call.body()?;
    let space = at(&body, "parentRef").as_str();
    let space = space.ok_or_else(|| Error::field("parentRef", "is required"))?;
    let registry = parse(call, &scope_of(call, space)?)?.with(json!({"uuid": new_uuid(call)}));
    if let Some(other) = (call.all(&REGISTRY)).find(|other| other.key.id == registry.key.id) {
        return Err(REGISTRY.duplicate.of(&other.key));
    }
    let registry = crud::insert(call, registry)?;
    reply(201, call.view(&registry))
}

impl Platform {
    /// Moves a registry to Harness's list of deleted ones, as its web interface does, or restores it.
    pub fn set_registry_deleted(&mut self, identifier: &str, is_deleted: bool) {
        let is_it = |it: &&Object| it.key.kind == REGISTRY.name && it.key.id == identifier;
        let found = self.store.iter().find(is_it).cloned();
        if let Some(registry) = found {
            let at = is_deleted.then(|| now().to_string());
            self.store.put(registry.with(json!({"deletedAt": at})));
        }
    }
}

fn is_deleted(registry: &Object) -> bool {
    !registry.get("deletedAt").is_null()
}

fn update(call: &mut Call) -> Result {
    let old = call.target()?;
    if is_deleted(&old) {
        return Err(Error::unexpected());
    }
    let registry = parse(call, &old.key.scope)?.with(old.pick(&["uuid", "metadata"]));
    let registry = crud::replace(call, registry)?;
    reply(200, call.view(&registry))
}

fn list(call: &mut Call) -> Result {
    let mut all = Filter::within(call, scope_of(call, call.parameter("space"))?).select(call);
    all.retain(|registry| !is_deleted(registry));
    let (registries, index, size) = page(call, &all)?;
    let summary = |registry: &&Object| {
        let more =
            json!({"type": registry.get("config/type"), "url": at(&call.view(registry), "url")});
        merged(
            registry.pick(&["identifier", "description", "packageType"]),
            more,
        )
    };
    let registries: Value = registries.iter().map(summary).collect();
    let (count, pages) = (all.len(), all.len().div_ceil(size));
    reply(
        200,
        json!({"registries": registries, "itemCount": count, "pageCount": pages, "pageIndex": index, "pageSize": size}),
    )
}

fn by_uuid(call: &Call) -> Result<Object> {
    let uuid = call.parameter("uuid");
    let registry = call.all(&REGISTRY).find(|each| each.text("uuid") == uuid);
    registry
        .cloned()
        .ok_or_else(|| Error::not_found_404("registry not found"))
}

/// Harness adds entries of its own to those that were saved.
fn show_metadata(registry: &Object) -> Result {
    let saved = items(&registry.fields, "metadata").iter();
    let saved = saved.map(|entry| merged(entry.clone(), json!({"type": "MANUAL"})));
    let own = json!({"key": "packageType", "value": registry.get("packageType"), "type": "AUTO"});
    let entries: Value = saved.chain([own]).collect();
    Ok(Response::json(200, &json!({"data": entries})))
}

fn save_metadata(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    struct Body {
        metadata: Vec<Value>,
    }

    let body: Body = call.body()?;
    let registry = by_uuid(call)?.with(json!({"metadata": body.metadata}));
    show_metadata(&call.platform.store.put(registry))
}
