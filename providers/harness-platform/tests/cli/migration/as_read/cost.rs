//! Cloud cost management.

use harness_testkit::Result;
use serde_json::json;

use super::{applied, assert_takes_over, example, example_with, reply_with};

#[test]
fn an_alert_that_does_not_say_enabled_is_disabled() -> Result<()> {
    const TYPE: &str = "harness_autostopping_alert";
    let workspace = applied(example_with(TYPE, "enabled = false")?)?;
    reply_with(&workspace, "enabled", None);
    assert_takes_over(&workspace, TYPE, |stored| {
        stored["identifier"] = json!(null)
    })
}

#[test]
fn a_dependency_that_names_no_delay_has_none() -> Result<()> {
    const TYPE: &str = "harness_autostopping_rule_rds";
    let first = example(TYPE, "resource")?.replace("\"example\"", "\"first\"");
    let depends = format!("depends {{\n rule_id = {TYPE}.first.id\n delay_in_sec = 0\n}}");
    let workspace = applied(first.replace("Orders", "Stock") + &example_with(TYPE, &depends)?)?;
    reply_with(&workspace, "delay_secs", None);
    assert_takes_over(&workspace, TYPE, |_| {})
}

#[test]
fn a_proxy_keeps_a_static_address_that_harness_does_not_mention() -> Result<()> {
    const TYPE: &str = "harness_autostopping_aws_proxy";
    let workspace = applied(example_with(TYPE, "allocate_static_ip = true")?)?;
    reply_with(&workspace, "allocate_static_ip", None);
    assert_takes_over(&workspace, TYPE, |_| {})
}

#[test]
fn an_orchestrators_blank_blocks_are_no_change() -> Result<()> {
    const TYPE: &str = "harness_cluster_orchestrator_config";
    let disruption = json!([{"criteria": "", "delay": "", "budget": []}]);
    assert_takes_over(&applied(example(TYPE, "resource")?)?, TYPE, |stored| {
        stored["binpacking"] = json!([{"pod_eviction": [], "disruption": disruption}]);
        stored["node_preferences"] = json!([{"ttl": "", "reverse_fallback_interval": ""}]);
    })
}
