use harness_testkit::{Example, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

fn example(type_name: &str, variant: &str) -> Result<String> {
    let path = format!("resources/harness_chaos_{type_name}/{variant}.tf");
    Example::read(Provider::Platform, &path)
}

fn applied(config: &str) -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(config)?.apply()?;
    Ok(workspace)
}

/// The last write's whole body.
fn last_write(workspace: &Workspace) -> Result<Value> {
    let body = workspace.writes().pop().map(|sent| sent.body);
    Ok(serde_json::from_str(&body.unwrap_or_default())?)
}

#[test]
fn only_an_error_about_the_hub_itself_means_gone() -> Result<()> {
    let workspace = applied(&example("hub", "resource")?)?;
    for (message, path) in [
        ("connector of the hub not found", json!(["getChaosHub"])),
        ("repository not found", json!(["getChaosHub"])),
        (
            "mongo: no documents in result",
            json!(["getChaosHub", "tags"]),
        ),
        ("hub not found", Value::Null),
    ] {
        let reply = json!({"errors": [{"message": message, "path": path}], "data": null});
        workspace
            .emulator()
            .inject(Fault::reply(200, reply.to_string()));
        let errors = workspace.plan_fails()?;
        assert!(errors.mention(message), "{errors}");
        workspace.emulator().clear_faults();
    }
    Ok(())
}

#[test]
fn a_query_that_fails_is_sent_again() -> Result<()> {
    let workspace = applied(&example("hub", "resource")?)?;
    workspace.emulator().inject(Fault::status(502).once());
    workspace.assert_settles()
}

#[test]
fn the_data_source_finds_the_built_in_hub() -> Result<()> {
    let workspace = applied(
        r#"
        data "harness_chaos_hub" "own" { name = "Enterprise ChaosHub" }
        output "is_default" { value = data.harness_chaos_hub.own.is_default }"#,
    )?;
    assert!(workspace.output::<bool>("is_default")?);
    Ok(())
}

#[test]
fn the_action_syncs_a_hub() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    let config = Example::read(
        Provider::Platform,
        "actions/harness_chaos_hub_sync/action.tf",
    )?;
    let run = workspace.on_newest_terraform()?.config(config)?.apply()?;
    assert_eq!(run.progress(), ["Syncing the hub", "Synced"]);
    assert_eq!(last_write(&workspace)?["operationName"], "SyncChaosHub");
    Ok(())
}

#[test]
fn a_registry_that_outlived_its_destroy_is_taken_over() -> Result<()> {
    let config = r#"
        resource "harness_chaos_image_registry" "account" {
          registry_server  = "registry.example.com"
          registry_account = "first"
          is_private       = false
        }"#;
    let mut workspace = applied(config)?;
    workspace.destroy()?;
    workspace.expect_warning("Took over");
    let run = (workspace.config(config.replace("first", "second"))?).apply()?;
    assert!(!run.diagnostics.mention("removes it"), "{run}");
    assert_eq!(
        last_write(&workspace)?["operationName"],
        "UpdateImageRegistry"
    );
    workspace.assert_settles()
}

#[test]
fn a_wider_scope_can_forbid_a_registry() -> Result<()> {
    let workspace = applied(
        r#"
        resource "harness_chaos_image_registry" "org" {
          org_id           = "default"
          registry_server  = "registry.example.com"
          registry_account = "everyone"
          is_private       = false
        }
        data "harness_chaos_image_registry" "shop" {
          org_id         = "default"
          project_id     = "shop"
          check_override = true
          depends_on     = [harness_chaos_image_registry.org]
        }
        output "by" { value = data.harness_chaos_image_registry.shop.override_blocked_by_scope }"#,
    )?;
    assert_eq!(workspace.output::<String>("by")?, "org");
    let errors = workspace
        .config(example("image_registry", "infrastructure")?)?
        .apply_fails()?;
    assert!(errors.mention("enable override from org"), "{errors}");
    Ok(())
}

#[test]
fn a_check_that_harness_answers_with_null_shows_the_scopes_own_registry() -> Result<()> {
    let look_up = r#"
        data "harness_chaos_image_registry" "it" {
          org_id         = "default"
          project_id     = "shop"
          check_override = true
          depends_on     = [harness_chaos_image_registry.example]
        }
        locals { it = data.harness_chaos_image_registry.it }
        output "found" { value = [local.it.override_blocked_by_scope, local.it.registry_account] }"#;
    let workspace = applied(&(example("image_registry", "resource")? + look_up))?;
    let found = workspace.output::<Vec<String>>("found")?;
    assert_eq!(found, ["NO_OVERRIDE_ALLOWED", "chaos"]);
    Ok(())
}

/// The Go provider sends the old end, which wins over the new duration.
#[test]
fn a_new_duration_moves_the_end() -> Result<()> {
    let config = example("security_governance_rule", "resource")?;
    let workspace = applied(&config)?;
    workspace.config(config.replace("8h", "1h"))?.apply()?;
    let state = workspace.state()?;
    let rule = state.resource("harness_chaos_security_governance_rule.example")?;
    assert_eq!(rule.get("time_windows.0.end_time"), 1_798_797_600_000_i64);
    workspace.assert_settles()
}

#[test]
fn conditions_may_come_in_any_order_and_with_their_scope() -> Result<()> {
    const OTHER: &str = "harness_chaos_security_governance_condition.example.id";
    let both = format!("pod_deletion.id, \"default/shop/${{{OTHER}}}\"]");
    let rule = example("security_governance_rule", "resource")?.replace("pod_deletion.id]", &both);
    applied(&(rule + &example("security_governance_condition", "resource")?))?.assert_settles()
}

#[test]
fn an_update_keeps_what_a_workload_has_beyond_its_arguments() -> Result<()> {
    let config = example("security_governance_condition", "full")?;
    let workspace = applied(&config)?;
    let set_elsewhere = Fault::rewrite(|reply| {
        let workload = "/data/getCondition/condition/k8sSpec/applicationSpec/workloads/0";
        if let Some(workload) = reply.pointer_mut(workload) {
            workload["namespaceLabels"] = "tier=web".into();
        }
    });
    workspace.emulator().inject(set_elsewhere);
    workspace
        .config(config.replace("Disruptive", "Risky"))?
        .apply()?;
    assert!(last_write(&workspace)?.to_string().contains("tier=web"));
    Ok(())
}

#[test]
fn a_sync_of_an_unknown_hub_says_so() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    let config = r#"action "harness_chaos_hub_sync" "it" {
        config { hub_id = "nope" }
    }"#;
    let invoke = "-invoke=action.harness_chaos_hub_sync.it";
    workspace.on_newest_terraform()?.config(config)?;
    let errors = workspace.run_fails(&["apply", "-json", "-auto-approve", invoke])?;
    assert!(errors.mention("no hub with the id \"nope\""), "{errors}");
    Ok(())
}
