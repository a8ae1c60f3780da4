use harness_testkit::{Action, Effect, Example, Fault, Provider, Result, Workspace};
use serde_json::Value;

const RUN: &str = "harness_pipeline_execution.example";
const RELEASE: &str = "org_id = \"default\"\nproject_id = \"shop\"\npipeline_id = \"release\"";
const WAIT: &str = "wait_for_completion = true";
const WORD: &str = "sesame-4471";
const LINK: &str = "/cd/orgs/default/projects/shop/pipelines/release/executions/Execution";
const INVOKE: [&str; 4] = [
    "apply",
    "-json",
    "-auto-approve",
    "-invoke=action.harness_pipeline_execution.example",
];

/// An account in which runs of `release` pass through `statuses`.
fn scripted(statuses: &[&str]) -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    (workspace.emulator()).platform(|platform| platform.script_execution("release", statuses));
    Ok(workspace)
}

fn resource(more: &str) -> String {
    format!("resource \"harness_pipeline_execution\" \"example\" {{\n{RELEASE}\n{more}\n}}")
}

fn with_action(statuses: &[&str], more: &str) -> Result<Workspace> {
    let mut workspace = scripted(statuses)?;
    workspace.on_newest_terraform()?.config(format!(
        "action \"harness_pipeline_execution\" \"example\" {{\nconfig {{\n{RELEASE}\n{more}\n}}\n}}"
    ))?;
    Ok(workspace)
}

fn runs(workspace: &Workspace) -> Vec<Value> {
    let objects = workspace.emulator().objects().into_iter();
    let runs = objects.filter(|(key, _)| key.starts_with("execution/"));
    runs.map(|(_, run)| run).collect()
}

#[test]
fn the_action_runs_with_its_inputs_and_reports_each_new_status() -> Result<()> {
    let mut workspace = scripted(&["Running", "Running", "ApprovalWaiting", "Success"])?;
    let example = "actions/harness_pipeline_execution/action.tf";
    (workspace.on_newest_terraform()?).config(Example::read(Provider::Platform, example)?)?;
    let said = workspace.apply()?.progress();
    let url = said[0].strip_prefix("Started ").unwrap();
    assert!(url.contains(LINK) && !url.contains("gateway"), "{url}");
    let waiting = format!("ApprovalWaiting: someone must act at {url}");
    assert_eq!(said[1..], ["Running", &waiting, "Success"]);

    workspace.apply()?;
    let runs = runs(&workspace);
    assert_eq!(runs.len(), 1);
    assert_eq!(
        runs[0]["inputs"]["pipeline"]["variables"][0]["value"],
        "eu-west-1"
    );
    assert_eq!(runs[0]["notes"], "The region changed.");
    Ok(())
}

/// The action, with a password from an ephemeral variable among its inputs.
fn with_ephemeral_inputs() -> Result<Workspace> {
    let inputs = r#"inputs_wo = yamlencode({ pipeline = {
      identifier = "release"
      variables  = [{ name = "region", type = "String", value = var.word }]
    } })"#;
    let mut workspace = with_action(&["Success"], inputs)?;
    workspace.write("word.tf", r#"variable "word" { ephemeral = true }"#)?;
    workspace.log("TRACE")?.env("TF_VAR_word", WORD)?;
    Ok(workspace)
}

#[test]
fn the_action_takes_ephemeral_inputs_and_shows_them_nowhere() -> Result<()> {
    let workspace = with_ephemeral_inputs()?;
    let run = workspace.run(&INVOKE)?;
    let variables = &runs(&workspace)[0]["inputs"]["pipeline"]["variables"];
    assert_eq!(variables[0]["value"], WORD);
    assert!(run.log.contains(": POST http") && !run.log.contains(WORD));
    assert!(!run.stdout.contains(WORD));

    let echo = Fault::refusal(400, format!("{WORD} is no region of release"));
    workspace.emulator().inject(echo.method("POST"));
    let run = workspace.try_run(&INVOKE)?;
    let said = &run.diagnostics;
    assert!(said.mention("[redacted] is no region of release"), "{said}");
    assert!(!run.log.contains(WORD));
    Ok(())
}

#[test]
fn the_actions_write_only_inputs_are_checked_as_the_others_are() -> Result<()> {
    for (more, complaint) in [
        ("inputs_wo = \"a: [\"", "The YAML cannot be read"),
        (
            "inputs = \"a: 1\"\ninputs_wo = \"a: 2\"",
            "`inputs` and `inputs_wo` cannot be set together",
        ),
    ] {
        let errors = with_action(&["Success"], more)?.run_fails(&INVOKE)?;
        assert!(errors.mention(complaint), "{errors}");
    }
    Ok(())
}

#[test]
fn the_action_fails_with_the_link_to_a_run_that_fails_or_outlasts_its_timeout() -> Result<()> {
    for (status, complaint) in [
        ("Failed", "ended as Failed: A stage of release failed"),
        ("ApprovalRejected", "ended as ApprovalRejected"),
        ("SomeNewStatus", "Timed out waiting for the run"),
    ] {
        let errors = with_action(&[status], "timeout = \"300ms\"")?.run_fails(&INVOKE)?;
        assert!(
            errors.mention(complaint) && errors.mention(LINK),
            "{errors}"
        );
    }
    Ok(())
}

#[test]
fn the_action_never_starts_a_second_run() -> Result<()> {
    for fault in [
        Fault::new(Effect::DropAfterWork),
        Fault::new(Effect::FailAfterWork),
        Fault::rewrite(|reply| reply["data"]["planExecution"] = Value::Null),
    ] {
        let workspace = with_action(&["Success"], "")?;
        workspace.emulator().inject(fault.method("POST").once());
        let errors = workspace.run_fails(&INVOKE)?;
        assert!(errors.mention("may have arrived"), "{errors}");
        assert_eq!(runs(&workspace).len(), 1);
    }

    let workspace = with_action(&["Success"], "")?;
    (workspace.emulator()).inject(Fault::new(Effect::DropAfterWork).method("GET").once());
    workspace.run(&INVOKE)?;
    assert_eq!(runs(&workspace).len(), 1);
    Ok(())
}

#[test]
fn an_input_set_that_does_not_exist_starts_no_run() -> Result<()> {
    let workspace = with_action(&["Success"], "input_set_ids = [\"eurpoe\"]")?;
    let errors = workspace.run_fails(&INVOKE)?;
    assert!(errors.mention("no input set \"eurpoe\""), "{errors}");
    assert!(runs(&workspace).is_empty());
    Ok(())
}

#[test]
fn the_resource_does_not_wait_unless_asked_to_and_runs_again_only_for_new_inputs() -> Result<()> {
    let workspace = scripted(&["Running"])?;
    workspace
        .config(resource("rerun_on = { build = 1 }"))?
        .apply()?;
    assert_eq!(workspace.state()?.resource(RUN)?.get("status"), "Running");

    let same = "rerun_on = { build = 1 }\nnotes = \"Again\"\nabort_on_destroy = true";
    workspace.config(resource(same))?.apply()?;
    assert_eq!(runs(&workspace).len(), 1);

    let run = workspace
        .config(resource("rerun_on = { build = 2 }"))?
        .apply()?;
    assert_eq!(run.action(RUN), Action::Replace);
    let statuses: Vec<_> = runs(&workspace)
        .iter()
        .map(|run| run["status"].clone())
        .collect();
    assert_eq!(statuses, ["Aborted", "Running"]);
    Ok(())
}

#[test]
fn a_wait_for_a_run_that_fails_or_outlasts_its_timeout_taints_the_resource() -> Result<()> {
    for (status, complaint) in [("Failed", "ended as Failed"), ("Paused", "The run goes on")] {
        let workspace = scripted(&["Running", status])?;
        let more = format!("{WAIT}\ntimeouts {{ create = \"1s\" }}");
        let errors = workspace.config(resource(&more))?.apply_fails()?;
        assert!(
            errors.mention(complaint) && errors.mention(LINK),
            "{errors}"
        );
        assert!(workspace.state()?.resource(RUN)?.is_tainted());
    }
    Ok(())
}

#[test]
fn a_run_that_harness_no_longer_shows_keeps_its_status_and_is_not_started_again() -> Result<()> {
    let workspace = scripted(&["Running", "Success"])?;
    let without_the_run = workspace.emulator().snapshot();
    workspace.config(resource(WAIT))?.apply()?;
    workspace.emulator().restore(&without_the_run);
    assert!(workspace.apply()?.changes.is_empty());
    assert_eq!(workspace.state()?.resource(RUN)?.get("status"), "Success");
    Ok(())
}
