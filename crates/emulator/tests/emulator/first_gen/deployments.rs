use std::time::Duration;

use harness_emulator::first_gen::ExecutionStatus;
use serde_json::json;

use super::Harness;

const ENVIRONMENT: &str = r#"[{name: "Env", variableValue: {type: NAME, value: "qa"}}]"#;

/// The input that names a workflow whose environment is the variable `Env`.
fn workflow(harness: &mut Harness) -> String {
    let yaml = "type: ROLLING\ntemplateExpressions: [{fieldName: envId, expression: '${Env}'}]\nphases: [{serviceName: web}]";
    format!(
        "executionType: WORKFLOW, entityId: {}",
        harness.upsert("Workflows/deploy.yaml", yaml).unwrap()
    )
}

#[test]
fn a_run_needs_its_inputs_and_ends_as_scripted() {
    let mut harness = Harness::new();
    let application = format!(r#"applicationId: "{}""#, harness.shop);
    let target = format!("{application}, {}", workflow(&mut harness));
    let refusal = harness.mutate("startExecution", &target).unwrap_err();
    assert_eq!(
        refusal,
        "Invalid request: Value not provided for required variable: [Env]"
    );

    harness
        .server
        .script_execution("deploy", ExecutionStatus::Failed, Duration::from_secs(10));
    let start = format!("{target}, variableInputs: {ENVIRONMENT}");
    let status = format!(
        r#"execution(executionId: "{}") {{ status }}"#,
        harness.create("startExecution", "execution", &start)
    );
    assert_eq!(harness.query(&status).unwrap()["status"], "RUNNING");
    assert!(
        harness
            .mutate("deleteApplication", &application)
            .unwrap_err()
            .contains("[1] Running executions present: [deploy]")
    );
    harness.wait(10);
    assert_eq!(harness.query(&status).unwrap()["status"], "FAILED");

    harness.write("Services/web/Artifact Servers/image.yaml", "type: CUSTOM");
    assert_eq!(
        harness.mutate("startExecution", &start).unwrap_err(),
        "ServiceInput required for service: web"
    );
}

#[test]
fn a_trigger_reads_back_in_other_words() {
    let mut harness = Harness::new();
    let action = format!(
        "action: {{{}, variables: {ENVIRONMENT}}}",
        workflow(&mut harness)
    );
    let webhook = "conditionType: ON_WEBHOOK, webhookConditionInput: {webhookSourceType: BITBUCKET, bitbucketEvent: PULL_REQUEST_MERGED}";
    let input = format!(
        r#"applicationId: "{}", name: " merge ", {action}, condition: {{{webhook}}}"#,
        harness.shop
    );
    let id = harness.create("createTrigger", "trigger", &input);
    let selection =
        "name condition { triggerConditionType ... on OnWebhook { webhookEvent { event action } } }
        action { variables { value } ... on WorkflowAction { workflowName } }";
    assert_eq!(
        harness
            .query(&format!(r#"trigger(triggerId: "{id}") {{ {selection} }}"#))
            .unwrap(),
        json!({
            "name": "merge",
            "condition": {"triggerConditionType": "WEBHOOK", "webhookEvent": {"event": "pullrequest", "action": "fulfilled"}},
            "action": {"variables": [{"value": harness.id("environment/shop/qa")}], "workflowName": "deploy"},
        })
    );
    assert_eq!(
        harness.query(r#"trigger(triggerId: "none") { id }"#),
        Ok(json!(null))
    );
}

#[test]
fn a_schedule_is_quartz_without_seconds() {
    let mut harness = Harness::new();
    let base = format!(
        r#"applicationId: "{}", action: {{{}, variables: {ENVIRONMENT}}}"#,
        harness.shop.clone(),
        workflow(&mut harness)
    );
    for (cron, valid) in [
        ("0 2 * * ?", true),
        ("0/15 8-17 ? * mon-fri", true),
        ("0 2 * * *", false),
        ("61 2 * * ?", false),
        ("daily", false),
    ] {
        let condition = format!(
            r#"conditionType: ON_SCHEDULE, scheduleConditionInput: {{cronExpression: "{cron}"}}"#
        );
        let result = harness.mutate(
            "createTrigger",
            &format!(r#"{base}, name: "{cron}", condition: {{{condition}}}"#),
        );
        assert_eq!(
            result.err().as_deref(),
            (!valid).then_some("Invalid argument(s): Invalid cron expression"),
            "{cron}"
        );
    }
}

#[test]
fn a_pipeline_hands_variables_on_and_a_paused_run_can_be_aborted() {
    let mut harness = Harness::new();
    workflow(&mut harness);
    let stage = "{type: ENV_STATE, workflowName: deploy, workflowVariables: [{name: Env, value: '${Target}'}]}";
    let id = harness
        .upsert(
            "Pipelines/release.yaml",
            &format!("type: PIPELINE\npipelineStages: [{stage}]"),
        )
        .unwrap();
    let read = harness
        .query(&format!(
            "pipeline(pipelineId: {id}) {{ pipelineVariables {{ name required }} }}"
        ))
        .unwrap();
    assert_eq!(
        read["pipelineVariables"],
        json!([{"name": "Target", "required": true}])
    );

    harness
        .server
        .script_execution("release", ExecutionStatus::Paused, Duration::ZERO);
    let variables = ENVIRONMENT.replace("Env", "Target");
    let start = format!(
        r#"applicationId: "{}", executionType: PIPELINE, entityId: {id}, variableInputs: {variables}"#,
        harness.shop
    );
    let route = format!(
        "executions/{}",
        harness.create("startExecution", "execution", &start)
    );
    let statuses = [(); 2].map(|()| {
        harness
            .rest(
                "PUT",
                &route,
                json!({"executionInterruptType": "ABORT_ALL"}),
            )
            .status
    });
    assert_eq!(statuses, [200, 400]);
    assert_eq!(
        harness.rest("GET", &route, json!(null)).value()["resource"]["status"],
        "ABORTED"
    );
}
