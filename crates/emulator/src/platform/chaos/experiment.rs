//! Experiments that are made from templates, and their runs. No fault is injected: a run passes
//! through the phases that `script_execution` gives for the experiment's identity.

use serde::Deserialize;
use serde_json::{Value, json};

use super::infrastructure::INFRASTRUCTURE;
use super::sparse::sparse;
use super::{GONE, SERVICE, experiment_template, page_of, project, refused};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{non_empty, one_of, required};
use crate::platform::kind::Kind;
use crate::platform::list::{Filter, is_among};
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, at, items, merged};

/// Its key has the identity, though the routes take only the id that Harness chose.
pub(in crate::platform) static EXPERIMENT: Kind = Kind {
    name: "chaos_experiment",
    routes: &[
        (
            "POST /chaos/manager/api/rest/experimenttemplates/{id}/launch",
            launch,
        ),
        ("GET /chaos/manager/api/rest/v2/experiment", list),
        ("POST /chaos/manager/api/rest/v2/experiments", search),
        ("GET /chaos/manager/api/rest/v2/experiments/{id}", crud::get),
        (
            "GET /chaos/manager/api/rest/v2/experiments/{id}/variables",
            variables,
        ),
        ("DELETE /chaos/manager/api/rest/v2/experiment/{id}", delete),
    ],
    key,
    view,
    ..SERVICE
};

pub(in crate::platform) static RUN: Kind = Kind {
    name: "chaos_experiment_run",
    routes: &[
        (
            "POST /chaos/manager/api/rest/v2/experiments/{id}/run",
            start,
        ),
        (
            "GET /chaos/manager/api/rest/v2/experiments/{id}/run",
            standing,
        ),
    ],
    key: |call| {
        Ok(Key::new(
            &RUN,
            &project(call)?,
            call.required_query("notifyId")?,
        ))
    },
    ..SERVICE
};

const LONGEST_IDENTITY: usize = 47;

fn key(call: &Call) -> Result<Key> {
    let (scope, id) = (project(call)?, call.parameter("id"));
    let is_it = |it: &&Object| match call.flag("isIdentity") {
        true => it.key.id == id,
        false => it.text("experimentID") == id,
    };
    let mut all = call.all(&EXPERIMENT).filter(|it| it.key.scope == scope);
    let found = all.find(is_it).map(|it| it.key.clone());
    found.ok_or_else(|| GONE.of(&Key::new(&EXPERIMENT, &scope, id)))
}

fn uuid(call: &mut Call) -> String {
    let serial = call
        .platform
        .serials
        .entry(call.kind.name.into())
        .or_default();
    *serial += 1;
    format!("c4a05000-0000-4000-8000-{serial:012}")
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Launch {
    account_identifier: Option<String>,
    organization_identifier: Option<String>,
    project_identifier: Option<String>,
    identity: Option<String>,
    name: Option<String>,
    description: Option<String>,
    tags: Option<Vec<String>>,
    infra_ref: Option<String>,
    import_type: Option<String>,
}

/// The query has the scope of the hub, and the body that of the experiment.
fn launch(call: &mut Call) -> Result {
    let body: Launch = call.body()?;
    required("accountIdentifier", &body.account_identifier)?;
    let (name, identity) = (
        required("name", &body.name)?,
        required("identity", &body.identity)?,
    );
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    if identity.len() > LONGEST_IDENTITY || !identity.to_lowercase().chars().all(is_allowed) {
        return Err(Error::invalid(format!("{identity} is no valid identity")));
    }
    let import_type = one_of(
        "importType",
        non_empty(&body.import_type),
        &["LOCAL", "REFERENCE"],
    )?;
    let scope = Scope::new(
        body.organization_identifier.as_deref(),
        body.project_identifier.as_deref(),
    )?;
    let template = experiment_template::target(call)?;
    let revision = call.query("revision").unwrap_or(template.text("revision"));
    if revision != template.text("revision") || !template.key.scope.contains(&scope) {
        return Err(Error::invalid(
            "the template has no such revision in this scope",
        ));
    }
    let infra_ref = required("infraRef", &body.infra_ref)?;
    let (environment, infra) = infra_ref.split_once('/').unwrap_or_default();
    if call
        .find(&Key::new(&INFRASTRUCTURE, &scope, infra).under(environment))
        .is_none()
    {
        return Err(refused("no matching infra found"));
    }

    let faults = items(&template.fields, "spec/faults").iter();
    let faults: Vec<_> = faults
        .filter_map(|it| at(it, "identity").as_str())
        .collect();
    let mut tags = body.tags.clone().unwrap_or_default();
    tags.extend(faults.iter().map(|fault| format!("fault={fault}")));
    let hub = template.key.parent.as_deref().unwrap_or_default();
    let hub = match template.key.scope.level() {
        "project" => hub.to_owned(),
        level => format!("{level}.{hub}"),
    };
    let details = (import_type == "REFERENCE").then(|| {
        json!({
            "identity": template.key.id, "hubReference": hub, "revision": revision,
            "reference": format!("{hub}/{}", template.key.id),
        })
    });
    let steps = ["spec/faults", "spec/probes", "spec/actions"].into_iter();
    let steps = steps.flat_map(|sort| items(&template.fields, sort));
    let steps = Vec::from_iter(steps.map(|step| at(step, "name")));
    let fields = json!({
        "identity": identity, "name": name, "description": body.description, "tags": tags,
        "infraID": infra_ref, "infraType": template.get("spec/infraType"), "faultIDs": faults,
        "templateDetails": details, "experimentID": uuid(call), "steps": steps,
    });
    let new = Object::new(Key::new(&EXPERIMENT, &scope, identity), sparse(fields));
    let new = crud::insert(call, new)?;
    let manifest = json!({"kind": "ChaosExperiment", "spec": template.get("spec")});
    call.ok(json!({"data": {
        "id": new.get("experimentID"), "identity": identity, "name": name, "infraId": infra_ref,
        "manifest": manifest.to_string(),
    }}))
}

fn view(call: &Call, experiment: &Object) -> Value {
    let scope = &experiment.key.scope;
    let runs = call
        .all(&RUN)
        .filter(|it| it.owners.contains(&experiment.key));
    let shown = json!({
        "accountID": call.context.account_id, "orgID": scope.org, "projectID": scope.project,
        "isRemoved": false, "experimentType": "experiment_v2", "totalExperimentRuns": runs.count(),
        "createdAt": experiment.created, "createdBy": "admin",
        "updatedAt": experiment.updated, "updatedBy": "admin",
    });
    let mut view = merged(experiment.fields.clone(), shown);
    if let Some(view) = view.as_object_mut() {
        view.remove("steps");
    }
    view
}

/// Every step is taken to have inputs, though none is named.
fn variables(call: &mut Call) -> Result {
    let experiment = call.target()?;
    let steps = items(&experiment.fields, "steps").iter();
    let tasks = steps.filter_map(|step| Some((step.as_str()?, json!([]))));
    call.ok(json!({"experiment": [], "tasks": Value::from_iter(tasks)}))
}

/// Its items lack the identity.
fn list(call: &mut Call) -> Result {
    let mut all = Filter::within(call, project(call)?).select(call);
    let part = call.query("experimentName").unwrap_or_default();
    all.retain(|it| it.text("name").contains(part));
    page_of(call, "data", all, |it| {
        sparse(it.pick(&["experimentID", "name", "description", "tags"]))
    })
}

fn search(call: &mut Call) -> Result {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Body {
        identities: Vec<String>,
    }

    let body: Body = call.optional_body()?;
    let all = Filter::within(call, project(call)?).select(call);
    let found: Vec<_> = (all.iter())
        .filter(|it| is_among(&body.identities, &it.key.id))
        .map(|it| json!({"workflowID": it.get("experimentID"), "identity": it.key.id, "name": it.get("name")}))
        .collect();
    call.ok(json!({"totalNoOfWorkflows": found.len(), "workflows": found}))
}

fn delete(call: &mut Call) -> Result {
    let gone = crud::remove(call, &call.key()?)?;
    call.ok(json!({
        "experimentId": gone.get("experimentID"), "experimentName": gone.get("name"), "isDeleted": true,
    }))
}

fn start(call: &mut Call) -> Result {
    let (experiment, body) = (key(call)?, call.optional_body::<Value>()?);
    let script = call.platform.execution_scripts.get(&experiment.id);
    let upcoming = script.map_or_else(|| json!(["Completed"]), |phases| json!(phases));
    let inputs = at(&body, "runtimeInputs");
    // Inputs take the place of an input set, and are not merged with it.
    let input_set = inputs.is_null().then(|| at(&body, "inputsetIdentity"));
    let fields =
        json!({"phase": "Queued", "upcoming": upcoming, "inputs": inputs, "inputSet": input_set});
    let id = uuid(call);
    let mut run = Object::new(Key::new(&RUN, &experiment.scope, &id), fields);
    run.owners.push(experiment);
    crud::store_new(call, run);
    call.ok(json!({"notifyID": id}))
}

fn standing(call: &mut Call) -> Result {
    let mut run = call.target()?;
    if let [phase, later @ ..] = items(&run.fields, "upcoming") {
        let step = json!({"phase": phase, "upcoming": later});
        run = call.platform.store.put(run.with(step));
    }
    let outcome = match run.text("phase") {
        "Completed" => json!({"resiliencyScore": 100}),
        "Completed_With_Probe_Failure" => json!({"resiliencyScore": 50}),
        "Error" => json!({"errorResponse": "The fault could not be injected"}),
        "Blocked" => json!({"securityGovernance": {"message": "A rule blocks the experiment"}}),
        _ => json!({}),
    };
    let shown = json!({
        "accountID": call.context.account_id, "experimentID": call.parameter("id"),
        "notifyID": run.key.id, "phase": run.get("phase"), "isRemoved": false,
    });
    call.ok(merged(shown, outcome))
}
