//! Runs of workflows and pipelines. Nothing is deployed: a run takes as long, and ends, as scripted.

use serde_json::{Value, json};

use super::{applications, inputs};
use crate::first_gen::account::{Account, Millis, Object, ids};
use crate::first_gen::failure::{Failure, Outcome, fail_if, refuse_if};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;
use crate::first_gen::outside::ExecutionStatus;

const DAY: Millis = 24 * 60 * 60 * 1000;
const RUNS_A_DAY: usize = 100;

pub fn inputs(account: &Account, arguments: &Value) -> Outcome<Value> {
    let (target, values) = target_and_values(account, arguments)?;
    Ok(
        json!({"serviceInputs": ids(inputs::services_with_artifacts(account, target, &values)), "serviceManifestInputs": []}),
    )
}

pub fn start(account: &mut Account, input: &Value) -> Outcome<Value> {
    let (target, values) = target_and_values(account, input)?;
    inputs::check_required(account, target, &values)?;
    for service in inputs::services_with_artifacts(account, target, &values) {
        check_artifact(account, service, input.list("serviceInputs"))?;
    }
    let recent = account
        .all(Kind::Execution)
        .iter()
        .filter(|run| run.created_at + DAY > account.moment.now)
        .count();
    fail_if(
        recent >= RUNS_A_DAY,
        format!("Deployment rate limit reached: {RUNS_A_DAY} deployments in 24 hours"),
    )?;

    let requested = input
        .list("variableInputs")
        .iter()
        .map(|variable| variable.string("name"));
    let unknown: Vec<_> = requested
        .filter(|name| !values.contains_key(*name))
        .collect();
    let warning = (!unknown.is_empty()).then(|| {
        format!(
            "Ignoring values for unknown variables: [{}]",
            unknown.join(", ")
        )
    });

    let application = input.string("applicationId");
    let earlier = account
        .children(Kind::Execution, application)
        .iter()
        .filter(|run| run.fields.string("entityName") == target.name)
        .count();
    let (result, duration) = account
        .conditions
        .scripts
        .get(&target.name)
        .copied()
        .unwrap_or((ExecutionStatus::Success, 0));
    let mut run = account.draft(
        Kind::Execution,
        Some(application),
        &format!("{}/{}", target.name, earlier + 1),
    );
    run.fields = input.pick(&[
        "executionType",
        "entityId",
        "notes",
        "serviceInputs",
        "specificHosts",
        "excludeHostsWithSameArtifact",
    ]);
    run.fields.merge(json!({"entityName": target.name, "variables": values, "result": result, "milliseconds": duration}));
    let name = target.name.clone();
    account.conditions.started.insert(name);
    Ok(json!({"execution": account.put(run), "warningMessage": warning}))
}

fn target_and_values<'a>(
    account: &'a Account,
    input: &Value,
) -> Outcome<(&'a Object, inputs::Values)> {
    let application = account.find(Kind::Application, input.string("applicationId"));
    let application =
        application.ok_or_else(|| Failure::invalid_request("Application does not exist"))?;
    applications::check_access(account, application)?;
    let target = inputs::target(account, &application.id, input)?;
    let requested = input.list("variableInputs");
    refuse_if(
        requested
            .iter()
            .any(|variable| variable.string("variableValue.type") == "EXPRESSION"),
        "Expression Type not supported",
    )?;
    Ok((target, inputs::resolve(account, target, requested)?))
}

fn check_artifact(account: &Account, service: &Object, requested: &[Value]) -> Outcome {
    let artifact = requested
        .iter()
        .find(|input| input.string("name") == service.name)
        .and_then(|input| input.present("artifactValueInput"));
    let artifact = artifact.ok_or_else(|| {
        Failure::general(format!(
            "ServiceInput required for service: {}",
            service.name
        ))
    })?;
    let source = match artifact.string("valueType") {
        "ARTIFACT_ID" => {
            return refuse_if(
                artifact.present("artifactId").is_none(),
                "ArtifactIdInput is required for the value type ARTIFACT_ID",
            );
        }
        "BUILD_NUMBER" => artifact.string("buildNumber.artifactSourceName"),
        _ => artifact.string("parameterizedArtifactSource.artifactSourceName"),
    };
    let unknown = account
        .named(Kind::ArtifactSource, Some(&service.id), source)
        .is_none();
    refuse_if(
        unknown,
        format!(
            "Artifact source {source} doesn't exist for service {}",
            service.name
        ),
    )
}

pub fn abort(account: &mut Account, id: &str) -> Outcome {
    let mut run = account.get(Kind::Execution, id)?.clone();
    refuse_if(
        !is_running(account, &run),
        format!("Workflow execution [{id}] already completed"),
    )?;
    let elapsed = account.moment.now.saturating_sub(run.created_at);
    run.fields
        .merge(json!({"result": ExecutionStatus::Aborted, "milliseconds": elapsed}));
    account.put(run);
    Ok(())
}

pub fn is_running(account: &Account, run: &Object) -> bool {
    matches!(status(account, run), "RUNNING" | "PAUSED" | "WAITING")
}

pub fn status<'a>(account: &Account, run: &'a Object) -> &'a str {
    if account.moment.now < end(run) {
        "RUNNING"
    } else {
        run.fields.string("result")
    }
}

fn end(run: &Object) -> Millis {
    run.created_at
        .saturating_add(run.fields.at("milliseconds").as_u64().unwrap_or_default())
}

pub fn view(account: &Account, run: &Object) -> Value {
    let (fields, status) = (&run.fields, status(account, run));
    let url = format!(
        "{}/#/account/{}/deployments/{}/details",
        account.moment.base_url, account.id, run.id
    );
    json!({
        "__typename": if fields.string("executionType") == "PIPELINE" { "PipelineExecution" } else { "WorkflowExecution" },
        "status": status,
        "startedAt": run.created_at,
        "endedAt": (!is_running(account, run)).then(|| end(run)),
        "executionUrl": url,
        "failureDetails": matches!(status, "FAILED" | "ERROR").then(|| format!("{} failed", fields.string("entityName"))),
        "workflow": fields.at("entityId"),
        "pipeline": fields.at("entityId"),
        "inputVariables": inputs::pairs(fields.at("variables")),
    })
}
