//! Runs of pipelines. No stage is carried out: a run passes through the statuses of a script.

use serde::Deserialize;
use serde_json::{Value, json};

use super::input_set::INPUT_SET;
use super::{PIPELINE, modules};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{non_empty, one_of};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::store::{Key, Object, items};
use crate::platform::{Platform, crud, git, yaml};

pub(in crate::platform) static EXECUTION: Kind = Kind {
    name: "execution",
    routes: &[
        ("POST /pipeline/api/pipeline/execute/{id}", |call| {
            start(call, &[], &call.request.text())
        }),
        (
            "POST /pipeline/api/pipeline/execute/{id}/inputSetList",
            start_with_input_sets,
        ),
        ("PUT /pipeline/api/pipeline/execute/interrupt/{id}", abort),
        ("GET /pipeline/api/pipelines/execution/v2/{id}", get),
    ],
    missing: Refusal(
        Error::not_found_404,
        "Plan Execution Summary does not exist or has been deleted for planExecutionId: {id}",
    ),
    ..Kind::BASE
};

const NO_PIPELINE: Refusal = Refusal(
    Error::invalid,
    "Pipeline with the given ID: {id} does not exist or has been deleted",
);

const FINAL: [&str; 10] = [
    "Success",
    "IgnoreFailed",
    "Failed",
    "Errored",
    "Aborted",
    "AbortedByFreeze",
    "Expired",
    "ApprovalRejected",
    "Skipped",
    "Suspended",
];

impl Platform {
    /// Each read of a later run of this pipeline shows the next of `statuses`, and the last stays.
    /// With no script, a run has succeeded by its first read.
    pub fn script_execution(&mut self, pipeline: &str, statuses: &[&str]) {
        let statuses = statuses.iter().map(|&status| status.to_owned());
        (self.execution_scripts).insert(pipeline.to_owned(), statuses.collect());
    }
}

fn start_with_input_sets(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Body {
        #[serde(default)]
        input_set_references: Vec<String>,
        last_yaml_to_merge: Option<String>,
    }

    let (mut body, scope) = (call.body::<Body>()?, call.scope()?);
    // The server passes over an input set that does not exist.
    body.input_set_references.retain(|identifier| {
        let key = Key::new(&INPUT_SET, &scope, identifier).under(call.parameter("id"));
        call.find(&key).is_some()
    });
    let inputs = non_empty(&body.last_yaml_to_merge).unwrap_or_default();
    start(call, &body.input_set_references, inputs)
}

fn start(call: &mut Call, input_sets: &[String], inputs: &str) -> Result {
    let key = Key::new(&PIPELINE, &call.scope()?, call.parameter("id"));
    let pipeline = call.find(&key).ok_or_else(|| NO_PIPELINE.of(&key))?;
    let pipeline = git::load(call, pipeline.clone())?;
    let inputs = match inputs.trim() {
        "" => Value::Null,
        text => yaml::parse(text)?,
    };
    let script = call.platform.execution_scripts.get(&key.id);
    let upcoming = script.map_or_else(|| json!(["Success"]), |statuses| json!(statuses));
    let fields = json!({
        "pipelineIdentifier": key.id, "name": pipeline.get("name"), "modules": modules(&pipeline),
        "status": "Running", "upcoming": upcoming, "inputSets": input_sets, "inputs": inputs,
        "moduleType": call.query("moduleType"), "branch": call.query("branch"),
        "notes": call.query("notesForPipelineExecution"),
    });
    let id = format!("Execution{}", call.platform.store.tick());
    let mut run = Object::new(Key::new(&EXECUTION, &key.scope, &id), fields);
    call.platform.started.insert(key.id.clone());
    run.owners.push(key);
    let run = crud::store_new(call, run);
    call.ok(json!({"planExecution": {"uuid": id, "status": "RUNNING", "startTs": run.created}}))
}

fn get(call: &mut Call) -> Result {
    let mut run = call.target()?;
    if let [status, later @ ..] = items(&run.fields, "upcoming") {
        let step = json!({"status": status, "upcoming": later});
        run = call.platform.store.put(run.with(step));
    }
    let failure = matches!(run.text("status"), "Failed" | "Errored")
        .then(|| json!({"message": format!("A stage of {} failed", run.text("name"))}));
    call.ok(json!({"pipelineExecutionSummary": {
        "planExecutionId": run.key.id, "pipelineIdentifier": run.get("pipelineIdentifier"),
        "name": run.get("name"), "status": run.get("status"), "modules": run.get("modules"),
        "startTs": run.created, "executionErrorInfo": failure,
    }}))
}

fn abort(call: &mut Call) -> Result {
    let interrupt = one_of("interruptType", call.query("interruptType"), &["AbortAll"])?;
    let run = call.target()?;
    if FINAL.contains(&run.text("status")) {
        let status = run.text("status").to_uppercase();
        return Err(Error::invalid(format!(
            "Execution is already finished with status: [{status}]"
        )));
    }
    let aborted = run.with(json!({"status": "Aborted", "upcoming": []}));
    let id = call.platform.store.put(aborted).key.id;
    call.ok(json!({"id": format!("Abort{id}"), "type": interrupt, "planExecutionId": id}))
}
