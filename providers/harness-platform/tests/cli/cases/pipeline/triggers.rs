use std::time::Duration;

use harness_testkit::{Action, Fault, Result};
use serde_json::json;

use super::*;

const NIGHTLY: &str = r#"source = { type = "Scheduled" }"#;

/// Triggers of the pipeline `release`, named `t0` and so on.
fn triggers(count: u8, arguments: &str, entries: &str) -> String {
    format!(
        r#"
        resource "harness_triggers" "all" {{
          count = {count}
          {IN_SHOP}
          target_id  = "release"
          identifier = "t${{count.index}}"
          name       = "Trigger"
          yaml = yamlencode({{ trigger = {{
            identifier = "t${{count.index}}", name = "Trigger", pipelineIdentifier = "release"
            {entries}
          }} }})
          {arguments}
        }}"#
    )
}

#[test]
fn a_read_refused_because_the_trigger_does_not_exist_plans_a_create() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(triggers(1, "", NIGHTLY))?.apply()?;
    let refusal = json!({
        "status": "ERROR",
        "code": "INVALID_REQUEST",
        "message": "Invalid request: Trigger t0 does not exist",
        "correlationId": "5f0c9d52-7a41-4c0e-9b1d-3e6f2a8c7d10",
    });
    workspace
        .emulator()
        .inject(Fault::reply(400, refusal.to_string()).path("/triggers/t0"));
    assert_eq!(
        workspace.outline(&[])?.action("harness_triggers.all[0]"),
        Action::Create
    );
    Ok(())
}

#[test]
fn five_triggers_on_one_repository_register_one_webhook() -> Result<()> {
    let workspace = workspace()?;
    let emulator = workspace.emulator();
    emulator.configure(|options| options.latency = Duration::from_millis(100));
    let on_push = r#"source = { type = "Webhook", spec = { type = "Github", spec = {
        type = "Push", spec = { connectorRef = "account.shop_repositories", repoName = "storefront" }
    } } }"#;
    workspace.config(triggers(5, "", on_push))?.apply()?;
    let webhooks = emulator.platform(|platform| platform.git().webhooks());
    assert_eq!(webhooks.into_values().collect::<Vec<_>>(), [1]);
    Ok(())
}

#[test]
fn inputs_that_do_not_fit_are_an_error_unless_it_is_ignored() -> Result<()> {
    let workspace = workspace()?;
    let entries =
        format!("{NIGHTLY}, inputYaml = \"pipeline: {{stages: [stage: {{identifier: lost}}]}}\"");
    let errors = workspace.config(triggers(1, "", &entries))?.apply_fails()?;
    assert!(errors.mention("pipeline.stages.lost"));
    assert!(workspace.state()?.addresses().is_empty());

    workspace
        .config(triggers(1, "ignore_error = true", &entries))?
        .apply()?;
    assert_eq!(
        on_server(&workspace, "trigger", "release/t0")["name"],
        "Trigger"
    );
    Ok(())
}

#[test]
fn an_update_that_expects_another_version_is_refused() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(triggers(1, "", NIGHTLY))?.apply()?;
    let disabled = triggers(
        1,
        r#"if_match = "41""#,
        &format!("{NIGHTLY}, enabled = false"),
    );
    assert!(
        workspace
            .config(disabled)?
            .apply_fails()?
            .mention("couldn't be updated")
    );
    assert_eq!(
        on_server(&workspace, "trigger", "release/t0")["enabled"],
        true
    );
    Ok(())
}

#[test]
fn a_trigger_that_is_switched_outside_its_yaml_is_drift() -> Result<()> {
    for (stated, enabled) in [("", true), (", enabled = false", false)] {
        let mut workspace = workspace()?;
        let entries = format!("{NIGHTLY}{stated}");
        workspace.config(triggers(3, "", &entries))?.apply()?;
        let path = format!(
            "/pipeline/api/triggers/t1/status?orgIdentifier=default&projectIdentifier=shop\
             &targetIdentifier=release&status={}",
            !enabled
        );
        assert_eq!(workspace.emulator().call("PUT", &path, None).0, 200);
        workspace.expect_drift();
        let plan = workspace.plan()?;
        assert_eq!(
            plan.resource("harness_triggers.all[1]")?.changed(),
            ["yaml"]
        );
        workspace.apply()?;
        assert_eq!(
            on_server(&workspace, "trigger", "release/t1")["enabled"],
            enabled
        );
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_trigger_that_harness_switches_off_draws_a_warning_and_does_not_settle() -> Result<()> {
    let on_image = |path: &str| {
        let source = format!(
            r#"source = {{ type = "Artifact", spec = {{
                type = "DockerRegistry", spec = {{ imagePath = "{path}" }}
            }} }}"#
        );
        triggers(1, "", &source)
    };
    let mut workspace = workspace()?;
    workspace.expect_warning("switched the trigger off");
    workspace.expect_warning("did not store");
    let run = workspace.config(on_image("<+input>"))?.apply()?;
    assert!(run.diagnostics.mention("switched the trigger off"));
    workspace.expect_drift();
    let action = workspace.outline(&[])?.action("harness_triggers.all[0]");
    assert_eq!(action, Action::Update);

    let run = workspace.config(on_image("library/nginx"))?.apply()?;
    assert!((run.diagnostics.warnings()).all(|it| it.mentions("enabled: (none) -> false")));
    workspace.expect_no_drift().assert_settles()
}
