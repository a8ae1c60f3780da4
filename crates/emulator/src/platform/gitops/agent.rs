//! Agents, their tokens and the manifests that install them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::super::Platform;
use super::super::fields::one_of;
use super::super::list;
use super::*;
use crate::http::Response;

pub(in super::super) static AGENT: Kind = Kind {
    name: "gitops_agent",
    routes: &[
        ("GET /gitops/api/v1/agents", list::list),
        ("POST /gitops/api/v1/agents", create_with_token),
        ("GET /gitops/api/v1/agents/{id}", crud::get),
        ("PUT /gitops/api/v1/agents/{id}", crud::update),
        ("DELETE /gitops/api/v1/agents/{id}", delete),
        (
            "POST /gitops/api/v1/agents/{id}/deployment-spec/yaml",
            |call| manifest(call, "Deployment"),
        ),
        ("POST /gitops/api/v1/agents/{id}/operator/yaml", |call| {
            manifest(call, "HarnessGitops")
        }),
    ],
    key: Kind::BASE.key,
    parse,
    check,
    view: |call, agent| show(call, agent, call.flag("withCredentials")),
    ..SERVICE
};

impl Platform {
    /// Lets the GitOps agents with this identifier connect, as when their manifest is applied.
    pub fn connect_gitops_agent(&mut self, identifier: &str) {
        let is_it = |agent: &&Object| agent.key.kind == AGENT.name && agent.key.id == identifier;
        for agent in self.store.iter().filter(is_it).cloned().collect::<Vec<_>>() {
            self.store
                .put(agent.with(json!({"health": {"connectionStatus": "CONNECTED"}})));
        }
    }
}

fn parse(call: &Call) -> Result<Object> {
    let body: Value = call.body()?;
    needed(&body, "name")?;
    let types = ["MANAGED_ARGO_PROVIDER", "CONNECTED_ARGO_PROVIDER"];
    one_of("type", at(&body, "type").as_str(), &types)?;
    let key = Key::new(&AGENT, &scope_in(&body)?, needed(&body, "identifier")?);
    let sent = Object::new(key.clone(), body).pick(&[
        "identifier",
        "name",
        "description",
        "tags",
        "type",
        "operator",
        "metadata",
        "orgIdentifier",
        "projectIdentifier",
    ]);
    Ok(Object::new(key, compact(sent)))
}

/// An update changes neither the operator nor the token.
fn check(_: &Call, agent: &mut Object, old: Option<&Object>) -> Result<()> {
    let fixed = match old {
        Some(old) => old.pick(&["operator", "health", "credentials"]),
        None => json!({
            "operator": agent.get("operator").as_str().unwrap_or("ARGO"),
            "health": {"connectionStatus": "DISCONNECTED"},
            "credentials": {"privateKey": token(&agent.key.to_string())},
        }),
    };
    agent.set(fixed);
    Ok(())
}

fn token(seed: &str) -> String {
    BASE64_STANDARD.encode(digits(seed, 48))
}

/// Harness can show the token only until the agent has used it.
fn show(call: &Call, agent: &Object, with_credentials: bool) -> Value {
    let prefixed = match agent.key.scope.level() {
        "project" => agent.key.id.clone(),
        level => format!("{level}.{}", agent.key.id),
    };
    let credentials = match (with_credentials, agent.text("health/connectionStatus")) {
        (false, _) => Value::Null,
        (true, "CONNECTED") => json!({}),
        (true, _) => agent.get("credentials").clone(),
    };
    compact(merged(
        view(call, agent),
        json!({"prefixedIdentifier": prefixed, "credentials": credentials}),
    ))
}

fn create_with_token(call: &mut Call) -> Result {
    let agent = crud::insert(call, parse(call)?)?;
    call.ok(show(call, &agent, true))
}

/// A request that brings no token gets a new one, which ends the old.
fn manifest(call: &mut Call, kind: &str) -> Result {
    let mut query: Value = call.body()?;
    let key = Key::new(&AGENT, &scope_in(&query)?, call.parameter("id"));
    let agent = call.find(&key).cloned().ok_or_else(|| GONE.of(&key))?;
    let metadata = json!({"name": key.id, "namespace": needed(&query, "namespace")?});
    if at(&query, "privateKey").is_null() {
        let renewed = json!({"privateKey": token(agent.text("credentials/privateKey"))});
        call.platform
            .store
            .put(agent.with(json!({"credentials": renewed})));
        query = merged(query, renewed);
    }
    let manifest = json!({"kind": kind, "metadata": metadata, "spec": query});
    let text = crate::platform::yaml::print(&manifest);
    Ok(Response::new(200, "application/yaml", text))
}
