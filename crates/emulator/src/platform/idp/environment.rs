//! Environments, which are catalog entities, and the runs that bring them to their target state.
//!
//! The first read shows a run as under way, and the next as ended. It fails if the blueprint names a missing pipeline.

use serde::Deserialize;
use serde_json::{Value, json};

use super::version::version_of;
use super::{ENTITY, dotted_scope, scope_in_query};
use crate::http::Response;
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{non_empty, one_of, required};
use crate::platform::kind::Kind;
use crate::platform::pipeline::PIPELINE;
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, at, merged};
use crate::platform::yaml;

/// Only routes: its objects are those of [`ENTITY`].
pub(in crate::platform) static ENVIRONMENT: Kind = Kind {
    name: "idp_environment",
    routes: &[
        ("POST /v1/idp-environments", create),
        ("PUT /v1/idp-environments/{id}", update),
        ("DELETE /v1/idp-environments/{id}", delete),
        ("GET /po/api/infrastructures/{id}", infrastructure),
    ],
    missing: super::GONE,
    missing_on_update: super::GONE,
    missing_on_delete: super::GONE,
    key: |call| key(call, call.parameter("id")),
    ..Kind::BASE
};

#[derive(Deserialize)]
struct Body {
    environment_identifier: Option<String>,
    environment_name: Option<String>,
    owner: Option<String>,
    environment_blueprint_identifier: Option<String>,
    environment_blueprint_version: Option<String>,
    based_on_identifier: Option<String>,
    target_state: Option<String>,
    overrides: Option<String>,
    inputs: Option<String>,
}

impl Body {
    /// The parts of `spec` that it sets. The rest stays as it is.
    fn spec(&self, blueprint: &Value) -> Result<Value> {
        let mut parts = Vec::new();
        if let Some(version) = non_empty(&self.environment_blueprint_version) {
            let named = json!({"identifier": blueprint, "version": version});
            parts.push(("environmentBlueprint", named));
        }
        if let Some(state) = non_empty(&self.target_state) {
            one_of(
                "target_state",
                Some(state),
                &["running", "inactive", "paused"],
            )?;
            parts.push(("targetState", json!({"state": state})));
        }
        if let Some(reference) = non_empty(&self.based_on_identifier) {
            let address = reference.strip_prefix("environment:").unwrap_or_default();
            let (place, id) = address.split_once('/').unwrap_or_default();
            let Scope { org, project } = dotted_scope(place)?;
            let base =
                json!({"orgIdentifier": org, "projectIdentifier": project, "identifier": id});
            parts.push(("basedOn", base));
        }
        for (name, text) in [("overrides", &self.overrides), ("inputs", &self.inputs)] {
            parts.extend(
                non_empty(text)
                    .map(yaml::parse)
                    .transpose()?
                    .map(|parsed| (name, parsed)),
            );
        }
        Ok(parts.into_iter().collect())
    }
}

fn key(call: &Call, id: &str) -> Result<Key> {
    Ok(Key::new(&ENTITY, &scope_in_query(call)?, id).under("environment"))
}

fn state_of(document: &Value) -> &str {
    let state = at(document, "spec/targetState/state").as_str();
    state.unwrap_or("inactive")
}

fn blueprint_of(call: &Call, document: &Value) -> Result<Value> {
    let named = at(document, "spec/environmentBlueprint");
    let [id, version] = ["identifier", "version"].map(|key| at(named, key).as_str().unwrap_or(""));
    let found = call.find(&version_of(
        &Key::new(&ENTITY, &Scope::ACCOUNT, id),
        version,
    ));
    let unknown = || Error::invalid(format!("Blueprint {id} has no version {version}"));
    yaml::parse(found.ok_or_else(unknown)?.text("yaml"))
}

/// Stores `document` with `save`, and starts a run if its state is no longer `was`.
fn execute(
    call: &mut Call,
    key: Key,
    document: &Value,
    was: &str,
    save: fn(&mut Call, Object) -> Result<Object>,
) -> Result {
    blueprint_of(call, document)?;
    let wanted = state_of(document);
    let change = json!({"id": key.id, "currentState": was, "targetState": wanted});
    let changes = Vec::from_iter((was != wanted).then_some(change));
    save(
        call,
        Object::new(key.clone(), json!({"yaml": yaml::print(document)})),
    )?;
    if !changes.is_empty() {
        call.platform.portal_runs.insert(key, false);
    }
    call.ok(json!({"change": {"instances": changes}, "dotGraph": "digraph {}"}))
}

fn create(call: &mut Call) -> Result {
    let body: Body = call.body()?;
    let key = key(
        call,
        required("environment_identifier", &body.environment_identifier)?,
    )?;
    let blueprint = &body.environment_blueprint_identifier;
    let blueprint = required("environment_blueprint_identifier", blueprint)?;
    required("overrides", &body.overrides)?;
    let document = json!({
        "kind": "Environment", "identifier": key.id, "name": body.environment_name,
        "owner": required("owner", &body.owner)?, "spec": body.spec(&blueprint.into())?,
    });
    execute(call, key, &document, "inactive", crud::insert)
}

fn update(call: &mut Call) -> Result {
    let (body, environment): (Body, _) = (call.body()?, call.target()?);
    let old = yaml::parse(environment.text("yaml"))?;
    let changes = body.spec(at(&old, "spec/environmentBlueprint/identifier"))?;
    let spec = merged(at(&old, "spec").clone(), changes);
    let document = merged(old.clone(), json!({"spec": spec}));
    execute(
        call,
        environment.key,
        &document,
        state_of(&old),
        crud::replace,
    )
}

fn delete(call: &mut Call) -> Result {
    let environment = call.target()?;
    let is_running = call.platform.portal_runs.get(&environment.key) == Some(&false);
    if is_running || state_of(&yaml::parse(environment.text("yaml"))?) != "inactive" {
        return Err(Error::invalid(
            "Only an inactive environment can be deleted",
        ));
    }
    crud::remove(call, &environment.key)?;
    call.platform.portal_runs.remove(&environment.key);
    Ok(Response::empty(200))
}

fn infrastructure(call: &mut Call) -> Result {
    let Object { key, fields, .. } = call.target()?;
    let document = yaml::parse(at(&fields, "yaml").as_str().unwrap_or_default())?;
    let problem = missing_pipeline(call, &key.scope, &document);
    let has_ended = call.platform.portal_runs.get_mut(&key);
    let progress = has_ended.map(|has_ended| match std::mem::replace(has_ended, true) {
        false => "processing",
        true if problem.is_some() => "failed",
        true => "done",
    });
    let target = json!({"state": state_of(&document)});
    let run = progress.map(|progress| {
        json!({
            "id": "1", "infrastructureId": key.id, "progress": {"progress": progress}, "message": problem,
            "instanceIds": [], "completedInstanceIds": [], "specRevision": 1, "targetState": target,
            "spec": {"identifier": key.id, "targetState": target},
            "startedAt": "2023-11-14T22:13:20Z", "startedAtMs": 1_700_000_000_000_u64,
        })
    });
    let reply = json!({"identifier": key.id, "state": {}, "activeExecutions": Vec::from_iter(run)});
    Ok(Response::json(200, &reply))
}

/// Why the run towards the environment's target state fails, if it does.
fn missing_pipeline(call: &Call, scope: &Scope, document: &Value) -> Option<String> {
    let step = match state_of(document) {
        "inactive" => "destroy",
        _ => "apply",
    };
    let (blueprint, mut named) = (blueprint_of(call, document).ok()?, Vec::new());
    yaml::walk(&blueprint, &mut |node| {
        named.extend(at(at(node, step), "pipeline").as_str())
    });
    let missing = named
        .into_iter()
        .find(|id| call.resolve(&PIPELINE, scope, id).is_none())?;
    Some(format!("Pipeline [{missing}] was not found"))
}
