//! What the Go provider leaves in the state and on the server, for cost management and the smaller
//! modules of Harness.

use std::fs;

use harness_testkit::{Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

fn example(name: &str) -> Result<String> {
    let root = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../examples/harness-platform/resources"
    );
    Ok(fs::read_to_string(format!("{root}/{name}/resource.tf"))?)
}

/// The example, with `lines` at the end of its last resource.
fn example_with(name: &str, lines: &str) -> Result<String> {
    let example = example(name)?;
    let open = example.trim_end().strip_suffix('}').unwrap_or_default();
    Ok(format!("{open}{lines}\n}}\n"))
}

fn applied(config: impl AsRef<str>) -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(config)?.apply()?;
    Ok(workspace)
}

/// From now on, reads give `value` for each `key`, or leave it out.
fn reply_with(workspace: &Workspace, key: &'static str, value: Option<Value>) {
    fn set(json: &mut Value, key: &str, value: Option<&Value>) {
        match json {
            Value::Array(items) => items.iter_mut().for_each(|item| set(item, key, value)),
            Value::Object(entries) => {
                if let Some((_, value)) = entries.remove(key).zip(value) {
                    entries.insert(key.to_owned(), value.clone());
                }
                entries.values_mut().for_each(|it| set(it, key, value));
            }
            _ => {}
        }
    }
    let fault = Fault::rewrite(move |reply| set(reply, key, value.as_ref()));
    workspace.emulator().inject(fault.method("GET"));
}

/// Takes over a state in which the example of the type `name` has these `attributes`.
fn assert_takes_over(workspace: &Workspace, name: &str, attributes: Value) -> Result<()> {
    let mut state = workspace.state()?;
    state.forget_our_data();
    let stored = state.resource_mut(&format!("{name}.example"))?;
    for (key, value) in attributes.as_object().into_iter().flatten() {
        stored.attributes[key] = value.clone();
    }
    workspace.set_state(&state)?;
    workspace.emulator().take_exchanges();
    let run = workspace.apply()?;
    assert!(run.changes.is_empty(), "{:?}", run.changes);
    assert!(workspace.writes().is_empty());
    Ok(())
}

#[test]
fn an_alert_that_does_not_say_enabled_is_disabled() -> Result<()> {
    const TYPE: &str = "harness_autostopping_alert";
    let workspace = applied(example_with(TYPE, "enabled = false")?)?;
    reply_with(&workspace, "enabled", None);
    assert_takes_over(&workspace, TYPE, json!({"identifier": null}))
}

#[test]
fn a_dependency_that_names_no_delay_has_none() -> Result<()> {
    const TYPE: &str = "harness_autostopping_rule_rds";
    let first = example(TYPE)?.replace("\"example\"", "\"first\"");
    let depends = format!("depends {{\n rule_id = {TYPE}.first.id\n delay_in_sec = 0\n}}");
    let workspace = applied(first.replace("Orders", "Stock") + &example_with(TYPE, &depends)?)?;
    reply_with(&workspace, "delay_secs", None);
    assert_takes_over(&workspace, TYPE, json!({}))
}

#[test]
fn a_proxy_keeps_a_static_address_that_harness_does_not_mention() -> Result<()> {
    const TYPE: &str = "harness_autostopping_aws_proxy";
    let workspace = applied(example_with(TYPE, "allocate_static_ip = true")?)?;
    reply_with(&workspace, "allocate_static_ip", None);
    assert_takes_over(&workspace, TYPE, json!({}))
}

#[test]
fn an_orchestrators_blank_blocks_are_no_change() -> Result<()> {
    const TYPE: &str = "harness_cluster_orchestrator_config";
    let disruption = json!([{"criteria": "", "delay": "", "budget": []}]);
    let blank = json!({
        "binpacking": [{"pod_eviction": [], "disruption": disruption}],
        "node_preferences": [{"ttl": "", "reverse_fallback_interval": ""}],
    });
    assert_takes_over(&applied(example(TYPE)?)?, TYPE, blank)
}

#[test]
fn a_filters_tag_with_no_value_settles_however_it_is_written_and_held() -> Result<()> {
    const TYPE: &str = "harness_pipeline_filters";
    let tags = r#"filter_properties {
        pipeline_tags = [{ key = "a" }, { key = "b", value = "" }]"#;
    let config = example(TYPE)?.replace("filter_properties {", tags);
    for held in [json!(""), json!(null)] {
        let workspace = applied(&config)?;
        let tags = json!([{"key": "a", "value": held}, {"key": "b", "value": held}]);
        reply_with(&workspace, "pipelineTags", Some(tags));
        assert_takes_over(&workspace, TYPE, json!({}))?;
    }
    Ok(())
}

#[test]
fn a_dashboard_whose_reply_names_no_folder_is_not_replaced() -> Result<()> {
    const TYPE: &str = "harness_dashboards";
    let workspace = applied(example(TYPE)?)?;
    reply_with(&workspace, "resourceIdentifier", Some(json!("")));
    assert_takes_over(&workspace, TYPE, json!({}))
}

#[test]
fn a_database_schema_that_names_no_tool_is_not_replaced() -> Result<()> {
    const TYPE: &str = "harness_db_schema";
    let workspace = applied(example(TYPE)?)?;
    reply_with(&workspace, "migrationType", None);
    assert_takes_over(&workspace, TYPE, json!({"migration_type": ""}))
}

#[test]
fn patterns_for_another_type_of_package_are_in_the_state_alone() -> Result<()> {
    const TYPE: &str = "harness_har_lifecycle_rule";
    let filter = r#"filter_config {
        package_type                 = "DOCKER"
        tag_name_allowed_pattern     = ["dev-*"]
        version_name_allowed_pattern = ["1.*"]
    }"#;
    let workspace = applied(example_with(TYPE, filter)?)?;
    let objects = workspace.emulator().objects();
    let held = Value::from_iter(objects.into_values()).to_string();
    assert!(held.contains("tagNameAllowedPattern") && !held.contains("versionNameAllowedPattern"));
    assert_takes_over(&workspace, TYPE, json!({}))
}

#[test]
fn a_pipeline_rule_always_has_its_event_data() -> Result<()> {
    const TYPE: &str = "harness_pipeline_central_notification_rule";
    let look_up = format!(
        r#"data "{TYPE}" "found" {{
          org        = "default"
          project    = "shop"
          identifier = {TYPE}.example.id
        }}"#
    );
    let workspace = applied(example(TYPE)? + &look_up)?;
    let state = workspace.state()?;
    let found = state.resource(&format!("data.{TYPE}.found"))?;
    assert_eq!(
        found.get("notification_conditions.0.notification_event_configs.0.notification_event_data"),
        &json!([{"type": "PIPELINE", "scope_identifiers": []}])
    );
    let conditions = found.get("notification_conditions");
    assert_takes_over(
        &workspace,
        TYPE,
        json!({"notification_conditions": conditions}),
    )
}

#[test]
fn an_environment_keeps_its_empty_inputs() -> Result<()> {
    const TYPE: &str = "harness_idp_environment";
    let workspace = applied(example_with(TYPE, "inputs = yamlencode({})")?)?;
    assert_takes_over(&workspace, TYPE, json!({}))
}
