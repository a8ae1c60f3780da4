//! Chaos Engineering and service discovery.

use harness_testkit::Result;
use serde_json::json;

use super::{applied, assert_takes_over, example, example_with};

const EXPERIMENT: &str = "harness_chaos_experiment";

#[test]
fn an_experiment_is_not_replaced() -> Result<()> {
    for import_type in ["REFERENCE", "LOCAL"] {
        let more = format!("import_type = \"{import_type}\"\ntags = [\"weekly\"]");
        let workspace = applied(example_with(EXPERIMENT, &more)?)?;
        assert_takes_over(&workspace, EXPERIMENT, |it| it["description"] = json!(""))?;
    }
    Ok(())
}

/// The Go provider stores them, plans to remove them, and fails.
#[test]
fn an_experiment_with_no_tags_forgets_those_that_harness_adds() -> Result<()> {
    let workspace = applied(example(EXPERIMENT, "resource")?)?;
    let mut state = workspace.state()?;
    state.forget_our_data();
    let stored = state.resource_mut(&format!("{EXPERIMENT}.example"))?;
    stored.attributes["tags"] = json!(["fault=pod-delete"]);
    workspace.set_state(&state)?;
    workspace.emulator().take_exchanges();
    workspace.apply()?;
    assert!(workspace.writes().is_empty());
    workspace.assert_settles()
}

#[test]
fn an_infrastructure_with_no_registry_has_a_made_up_one() -> Result<()> {
    const TYPE: &str = "harness_chaos_infrastructure_v2";
    assert_takes_over(&applied(example(TYPE, "resource")?)?, TYPE, |stored| {
        stored["image_registry"] = json!([{
            "registry_server": "docker.io", "registry_account": "harness", "infra_id": "qa/cluster",
            "is_private": false, "is_default": false, "is_override_allowed": false,
            "use_custom_images": false, "secret_name": "", "custom_images": [], "identifier": [],
        }]);
    })
}

#[test]
fn an_imported_agent_has_its_infrastructure_as_its_id() -> Result<()> {
    const TYPE: &str = "harness_service_discovery_agent";
    assert_takes_over(&applied(example(TYPE, "resource")?)?, TYPE, |stored| {
        stored["id"] = json!("eu_cluster");
        stored["correlation_id"] = json!("of-the-last-read");
        stored["config"][0]["data"] = json!([{
            "collection_window_in_min": 5, "cron": [{"expression": "0/15 * * * *"}],
            "enable_node_agent": false, "enable_orphaned_pod": false, "enable_batch_resources": false,
        }]);
    })
}
