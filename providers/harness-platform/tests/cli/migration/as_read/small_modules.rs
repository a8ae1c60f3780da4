//! Filters, dashboards, databases, registries, notifications and the developer portal.

use harness_testkit::Result;
use serde_json::{Value, json};

use super::{applied, assert_takes_over, example, example_with, reply_with};

#[test]
fn a_filters_tag_with_no_value_settles_however_it_is_written_and_held() -> Result<()> {
    const TYPE: &str = "harness_pipeline_filters";
    let tags = r#"filter_properties {
        pipeline_tags = [{ key = "a" }, { key = "b", value = "" }]"#;
    let config = example(TYPE, "resource")?.replace("filter_properties {", tags);
    for remote in [json!(""), json!(null)] {
        let workspace = applied(&config)?;
        let tags = json!([{"key": "a", "value": remote}, {"key": "b", "value": remote}]);
        reply_with(&workspace, "pipelineTags", Some(tags));
        assert_takes_over(&workspace, TYPE, |_| {})?;
    }
    Ok(())
}

#[test]
fn a_dashboard_whose_reply_names_no_folder_is_not_replaced() -> Result<()> {
    const TYPE: &str = "harness_dashboards";
    let workspace = applied(example(TYPE, "resource")?)?;
    reply_with(&workspace, "resourceIdentifier", Some(json!("")));
    assert_takes_over(&workspace, TYPE, |_| {})
}

#[test]
fn a_database_schema_that_names_no_tool_is_not_replaced() -> Result<()> {
    const TYPE: &str = "harness_db_schema";
    let workspace = applied(example(TYPE, "resource")?)?;
    reply_with(&workspace, "migrationType", None);
    assert_takes_over(&workspace, TYPE, |stored| {
        stored["migration_type"] = json!("")
    })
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
    let remote = Value::from_iter(objects.into_values()).to_string();
    assert!(
        remote.contains("tagNameAllowedPattern") && !remote.contains("versionNameAllowedPattern")
    );
    assert_takes_over(&workspace, TYPE, |_| {})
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
    let workspace = applied(example(TYPE, "resource")? + &look_up)?;
    let state = workspace.state()?;
    let found = state.resource(&format!("data.{TYPE}.found"))?;
    assert_eq!(
        found.get("notification_conditions.0.notification_event_configs.0.notification_event_data"),
        &json!([{"type": "PIPELINE", "scope_identifiers": []}])
    );
    let conditions = found.get("notification_conditions");
    assert_takes_over(&workspace, TYPE, |stored| {
        stored["notification_conditions"] = conditions.clone()
    })
}

#[test]
fn an_environment_keeps_its_empty_inputs() -> Result<()> {
    const TYPE: &str = "harness_idp_environment";
    let workspace = applied(example_with(TYPE, "inputs = yamlencode({})")?)?;
    assert_takes_over(&workspace, TYPE, |_| {})
}
