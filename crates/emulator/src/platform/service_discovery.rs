//! Service discovery's agents and settings. The evidence is the Go client and its OpenAPI file.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};

use super::call::Call;
use super::crud;
use super::error::{CORRELATION_ID, Error, Result};
use super::kind::{Kind, Refusal};
use super::scope::Scope;
use super::store::{Key, Object, at, merged};
use crate::http::Response;

const GONE: Refusal = Refusal(Error::not_found_404, "agent not found");

pub(super) static AGENT: Kind = Kind {
    name: "discovery_agent",
    routes: &[
        ("GET /servicediscovery/api/v1/agents", list_agents),
        ("POST /servicediscovery/api/v1/agents", create_agent),
        ("GET /servicediscovery/api/v1/agents/{id}", |call| {
            reply(call, 200, call.view(&call.target()?))
        }),
        ("PUT /servicediscovery/api/v1/agents/{id}", update_agent),
        ("DELETE /servicediscovery/api/v1/agents/{id}", |call| {
            crud::remove(call, &call.key()?)?;
            Ok(Response::json(200, &json!({})))
        }),
    ],
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(refused, "agent already exists"),
    key: |call| {
        let environment = call.required_query("environmentIdentifier")?;
        Ok(Key::new(call.kind, &scope(call)?, call.parameter("id")).under(environment))
    },
    view: agent_view,
    ..Kind::BASE
};

pub(super) static SETTING: Kind = Kind {
    name: "discovery_setting",
    routes: &[
        ("GET /servicediscovery/api/v1/settings", show_setting),
        ("POST /servicediscovery/api/v1/settings", save_setting),
        (
            "POST /servicediscovery/api/v1/resetimageregistrysettings",
            |call| {
                let key = call.key()?;
                call.platform.store.remove(call.context, |it| it.key == key);
                show_setting(call)
            },
        ),
    ],
    key: |call| Ok(Key::new(call.kind, &scope(call)?, "setting")),
    ..Kind::BASE
};

/// The only failure that the service describes has status 500.
fn refused(message: impl Into<String>) -> Error {
    Error::new(500, "UNKNOWN_ERROR", message)
}

fn scope(call: &Call) -> Result<Scope> {
    Scope::new(
        call.query("organizationIdentifier"),
        call.query("projectIdentifier"),
    )
}

fn reply(call: &Call, status: u16, body: Value) -> Result {
    let id = call.query("correlationID").unwrap_or(CORRELATION_ID);
    Ok(Response::json(
        status,
        &merged(body, json!({"correlationID": id})),
    ))
}

/// As Go writes a struct whose fields are all `omitempty`. The entries of a map stay.
fn without_zeros(value: &Value) -> Value {
    let is_zero =
        |it: &Value| it.is_null() || *it == false || *it == 0 || *it == "" || *it == json!([]);
    match value {
        Value::Array(items) => items.iter().map(without_zeros).collect(),
        Value::Object(fields) => (fields.iter().filter(|(_, field)| !is_zero(field)))
            .map(|(name, field)| match name.as_str() {
                "annotations" | "labels" | "nodeSelector" => (name, field.clone()),
                _ => (name, without_zeros(field)),
            })
            .collect(),
        other => other.clone(),
    }
}

fn time(milliseconds: u64) -> String {
    humantime::format_rfc3339_millis(UNIX_EPOCH + Duration::from_millis(milliseconds)).to_string()
}

fn times(object: &Object) -> Value {
    json!({"createdAt": time(object.created), "updatedAt": time(object.updated)})
}

fn agent_view(call: &Call, agent: &Object) -> Value {
    let Key {
        scope, parent, id, ..
    } = &agent.key;
    let place = json!({
        "accountIdentifier": call.context.account_id, "organizationIdentifier": scope.org,
        "projectIdentifier": scope.project, "environmentIdentifier": parent,
    });
    let pod = json!({"name": "sd-cluster", "namespace": agent.get("config/kubernetes/namespace"), "status": "Running"});
    let nodes = (*agent.get("config/data/enableNodeAgent") == true)
        .then(|| [merged(pod.clone(), json!({"name": "sd-node"}))]);
    let installation = json!({
        "id": format!("installation-{id}"), "agentID": format!("agent-{id}"), "delegateTaskStatus": "SUCCESS",
        "createdAt": time(agent.created), "agentDetails": {"status": "Running", "cluster": pod, "node": nodes},
    });
    let facts = json!({
        "id": format!("agent-{id}"), "identity": id, "installationType": "CONNECTOR",
        "installationDetails": merged(installation, place.clone()),
    });
    without_zeros(
        &[place, facts, times(agent)]
            .into_iter()
            .fold(agent.fields.clone(), merged),
    )
}

fn list_agents(call: &mut Call) -> Result {
    let number = |name| (call.required_query(name)?.parse::<usize>()).map_err(Error::unreadable);
    let (index, limit) = (number("page")?, number("limit")?.max(1));
    let (scope, environment) = (scope(call)?, call.query("environmentIdentifier"));
    let all = Vec::from_iter(call.all(&AGENT).filter(|Object { key, .. }| {
        key.scope == scope && (environment.is_none() || key.parent.as_deref() == environment)
    }));
    let shown = all.iter().skip(index.saturating_mul(limit)).take(limit);
    let items = Vec::from_iter(shown.map(|agent| call.view(agent)));
    let page = json!({"index": index, "limit": limit, "totalItems": all.len(), "totalPages": all.len().div_ceil(limit)});
    reply(
        call,
        200,
        json!({"items": (!items.is_empty()).then_some(items), "page": page}),
    )
}

fn create_agent(call: &mut Call) -> Result {
    let body = without_zeros(&call.body()?);
    let text =
        |name| (at(&body, name).as_str()).ok_or_else(|| refused(format!("{name} is required")));
    text("name")?;
    let key = Key::new(&AGENT, &scope(call)?, text("infraIdentifier")?)
        .under(text("environmentIdentifier")?);
    let names = ["name", "config", "permanentInstallation", "webhookURL"];
    let agent = crud::insert(
        call,
        Object::new(key, json!({})).with_present(&body, &names),
    )?;
    reply(call, 201, call.view(&agent))
}

/// Only the name and the configuration can change.
fn update_agent(call: &mut Call) -> Result {
    let body = without_zeros(&call.body()?);
    let agent = crud::replace(
        call,
        call.target()?.with_present(&body, &["name", "config"]),
    )?;
    reply(call, 200, call.view(&agent))
}

/// Even a read has status 201.
fn show_setting(call: &mut Call) -> Result {
    let saved = call.find(&call.key()?).map(|setting| {
        merged(
            merged(setting.fields.clone(), times(setting)),
            json!({"id": "setting"}),
        )
    });
    reply(call, 201, saved.unwrap_or_else(|| json!({})))
}

fn save_setting(call: &mut Call) -> Result {
    let (key, body): (_, Value) = (call.key()?, call.body()?);
    call.require_scope(&key.scope)?;
    let registry = body.get("imageRegistry").filter(|it| !it.is_null()).map(|it| {
        json!({"server": at(it, "server"), "account": at(it, "account"), "secrets": at(it, "secrets")})
    });
    call.platform.store.put(Object::new(
        key,
        without_zeros(&json!({"imageRegistry": registry})),
    ));
    show_setting(call)
}
