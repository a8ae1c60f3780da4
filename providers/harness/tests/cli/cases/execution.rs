use std::time::Duration;

use harness_emulator::first_gen::ExecutionStatus;
use harness_testkit::{Action, Effect, Example, Fault, Provider, Result, Workspace};
use serde_json::Value;

use super::warehouse;

const RUN: &str = "harness_execution.check";
const WAIT: &str = "wait_for_completion = true";

/// An account in which runs of `smoke-test` end as `result`, after `seconds`.
fn scripted(result: ExecutionStatus, seconds: u64) -> Result<Workspace> {
    let workspace = warehouse::workspace()?;
    script(&workspace, result, seconds);
    Ok(workspace)
}

fn script(workspace: &Workspace, result: ExecutionStatus, seconds: u64) {
    let duration = Duration::from_secs(seconds);
    (workspace.emulator())
        .first_gen(|account| account.script_execution("smoke-test", result, duration));
}

fn configure<'w>(workspace: &'w Workspace, more: &str) -> Result<&'w Workspace> {
    let target = warehouse::smoke_test(workspace);
    workspace.config(format!(
        "resource \"harness_execution\" \"check\" {{\n{target}\n{more}\n}}"
    ))
}

/// How each run on the server ends, oldest first.
fn results(workspace: &Workspace) -> Vec<Value> {
    let objects = workspace.emulator().objects().into_iter();
    let runs = objects.filter(|(key, _)| key.starts_with("first-gen/execution/"));
    runs.map(|(_, run)| run["result"].clone()).collect()
}

#[test]
fn an_apply_does_not_wait_unless_asked_to() -> Result<()> {
    let workspace = scripted(ExecutionStatus::Failed, 3600)?;
    configure(&workspace, "")?.apply()?;
    assert_eq!(workspace.state()?.resource(RUN)?.get("status"), "RUNNING");

    workspace.destroy()?;
    assert_eq!(results(&workspace), ["FAILED"], "the destroy aborted it");
    Ok(())
}

#[test]
fn a_wait_lasts_until_the_run_has_succeeded() -> Result<()> {
    let workspace = scripted(ExecutionStatus::Success, 1)?;
    configure(&workspace, WAIT)?.apply()?;
    assert_eq!(workspace.state()?.resource(RUN)?.get("status"), "SUCCESS");
    Ok(())
}

#[test]
fn a_failed_run_fails_the_apply_and_the_next_apply_runs_again() -> Result<()> {
    let workspace = scripted(ExecutionStatus::Failed, 0)?;
    let errors = configure(&workspace, WAIT)?.apply_fails()?;
    assert!(
        errors.mention("ended as FAILED: smoke-test failed"),
        "{errors}"
    );
    assert!(errors.mention("/deployments/"), "{errors}");
    assert!(workspace.state()?.resource(RUN)?.is_tainted());

    script(&workspace, ExecutionStatus::Success, 0);
    workspace.apply()?;
    assert_eq!(results(&workspace), ["FAILED", "SUCCESS"]);
    Ok(())
}

#[test]
fn a_wait_ends_at_the_timeout_and_a_destroy_can_abort_the_run() -> Result<()> {
    let workspace = scripted(ExecutionStatus::Paused, 0)?;
    let more = format!("{WAIT}\nabort_on_destroy = true\ntimeouts {{ create = \"1s\" }}");
    let errors = configure(&workspace, &more)?.apply_fails()?;
    assert!(errors.mention("Timed out waiting for the run"), "{errors}");
    assert!(errors.mention("The run goes on in Harness"), "{errors}");

    workspace.destroy()?;
    assert_eq!(results(&workspace), ["ABORTED"]);
    Ok(())
}

#[test]
fn only_a_change_to_an_input_starts_another_run() -> Result<()> {
    let workspace = warehouse::workspace()?;
    configure(&workspace, "rerun_on = { build = 1 }")?.apply()?;
    let same_inputs = format!("rerun_on = {{ build = 1 }}\nnotes = \"Again\"\n{WAIT}");
    configure(&workspace, &same_inputs)?.apply()?;
    assert_eq!(results(&workspace).len(), 1);

    let run = configure(&workspace, "rerun_on = { build = 2 }")?.apply()?;
    assert_eq!(run.action(RUN), Action::Replace);
    assert_eq!(results(&workspace).len(), 2);
    Ok(())
}

#[test]
fn a_run_that_harness_no_longer_shows_is_not_started_again() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let without_the_run = workspace.emulator().snapshot();
    configure(&workspace, "")?.apply()?;
    workspace.emulator().restore(&without_the_run);
    workspace.assert_settles()
}

#[test]
fn a_start_whose_reply_is_lost_is_not_sent_again() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let lost = Fault::new(Effect::DropAfterWork).body("StartExecution");
    workspace.emulator().inject(lost.once());
    let errors = configure(&workspace, "")?.apply_fails()?;
    assert!(errors.mention("may have arrived"), "{errors}");
    assert_eq!(results(&workspace).len(), 1);
    Ok(())
}

#[test]
fn a_variable_that_harness_ignores_is_named() -> Result<()> {
    let workspace = warehouse::workspace()?;
    configure(&workspace, "variables = { replcias = 3 }")?.apply()?;
    let state = workspace.state()?;
    assert!(
        state
            .resource(RUN)?
            .string("warning_message")?
            .contains("replcias")
    );
    Ok(())
}

const INVOKE: [&str; 4] = [
    "apply",
    "-json",
    "-auto-approve",
    "-invoke=action.harness_execution.check",
];

fn with_action(result: ExecutionStatus, more: &str) -> Result<Workspace> {
    let mut workspace = scripted(result, 0)?;
    let target = warehouse::smoke_test(&workspace);
    workspace.on_newest_terraform()?.config(format!(
        "action \"harness_execution\" \"check\" {{\nconfig {{\n{target}\n{more}\n}}\n}}"
    ))?;
    Ok(workspace)
}

#[test]
fn the_action_runs_with_its_inputs_and_reports_its_progress() -> Result<()> {
    let mut workspace = warehouse::workspace()?;
    let example = Example::read(Provider::FirstGen, "actions/harness_execution/action.tf")?;
    let run = workspace.on_newest_terraform()?.config(example)?.apply()?;
    let said = run.progress();
    assert!(said[0].starts_with("Started http"), "{said:?}");
    assert_eq!(said[1..], ["SUCCESS"]);
    assert_eq!(results(&workspace), ["SUCCESS"]);
    let sent = format!("{:?}", workspace.writes());
    assert!(sent.contains("v42") && sent.contains("replicas"), "{sent}");
    Ok(())
}

#[test]
fn the_action_takes_ephemeral_variables_and_shows_them_nowhere() -> Result<()> {
    const WORD: &str = "sesame-4471";
    let more = "variables_wo = { phrase = var.word }";
    let mut workspace = with_action(ExecutionStatus::Success, more)?;
    workspace.write("word.tf", r#"variable "word" { ephemeral = true }"#)?;
    let run = workspace
        .log("TRACE")?
        .env("TF_VAR_word", WORD)?
        .run(&INVOKE)?;
    assert!(format!("{:?}", workspace.writes()).contains(WORD));
    assert!(run.log.contains("StartExecution") && !run.log.contains(WORD));
    assert!(!run.stdout.contains(WORD));
    Ok(())
}

#[test]
fn the_action_fails_with_the_link_to_a_run_that_fails_or_outlasts_its_timeout() -> Result<()> {
    for (result, complaint) in [
        (ExecutionStatus::Failed, "ended as FAILED"),
        (ExecutionStatus::Paused, "Timed out waiting for the run"),
    ] {
        let errors = with_action(result, "timeout = \"300ms\"")?.run_fails(&INVOKE)?;
        assert!(errors.mention(complaint), "{errors}");
        assert!(errors.mention("/deployments/"), "{errors}");
    }
    Ok(())
}

#[test]
fn the_action_does_not_send_again_a_start_whose_reply_is_lost() -> Result<()> {
    let workspace = with_action(ExecutionStatus::Success, "")?;
    let lost = Fault::new(Effect::DropAfterWork).body("StartExecution");
    workspace.emulator().inject(lost.once());
    let errors = workspace.run_fails(&INVOKE)?;
    assert!(errors.mention("may have arrived"), "{errors}");
    assert_eq!(results(&workspace).len(), 1);
    Ok(())
}
