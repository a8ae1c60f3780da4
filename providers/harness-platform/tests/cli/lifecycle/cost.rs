use harness_testkit::{Law, Lifecycle, Provider, Result, Step, assert_lifecycle};

const TIME_OF_DAY: &str = "An hour and a minute are one value, which is sent whole.";

fn by_id<'a>(type_name: &str) -> Lifecycle<'a> {
    Lifecycle::new(Provider::Platform, type_name)
}

/// `untold` are the arguments that a reply may lack.
fn balancer<'a>(type_name: &str, untold: &[&str]) -> Lifecycle<'a> {
    let reason = "No source shows that a read gives it, so its absence is no drift.";
    let exempt = |lifecycle: Lifecycle<'a>, path: &&str| lifecycle.exempt(Law::Drift, path, reason);
    (untold.iter().fold(by_id(type_name), exempt)).unread(
        ["delete_cloud_resources_on_destroy"],
        "Only a destroy uses it.",
    )
}

fn proxy<'a>(type_name: &str, untold: &[&str]) -> Lifecycle<'a> {
    balancer(
        type_name,
        &[untold, &["allocate_static_ip", "machine_type"]].concat(),
    )
    .unread(["api_key"], "No reply has it.")
    .expect_warning("sends a secret again")
}

#[test]
fn vm_rule() -> Result<()> {
    assert_lifecycle!(by_id("harness_autostopping_rule_vm"));
    Ok(())
}

#[test]
fn ecs_rule() -> Result<()> {
    assert_lifecycle!(by_id("harness_autostopping_rule_ecs"));
    Ok(())
}

#[test]
fn rds_rule() -> Result<()> {
    assert_lifecycle!(by_id("harness_autostopping_rule_rds"));
    Ok(())
}

#[test]
fn scale_group_rule() -> Result<()> {
    assert_lifecycle!(by_id("harness_autostopping_rule_scale_group"));
    Ok(())
}

#[test]
fn k8s_rule() -> Result<()> {
    assert_lifecycle!(by_id("harness_autostopping_rule_k8s"));
    Ok(())
}

#[test]
fn aws_proxy() -> Result<()> {
    assert_lifecycle!(proxy("harness_autostopping_aws_proxy", &["keypair"]));
    Ok(())
}

#[test]
fn azure_proxy() -> Result<()> {
    assert_lifecycle!(proxy(
        "harness_autostopping_azure_proxy",
        &["certificate_id", "keypair", "resource_group", "subnet_id"]
    ));
    Ok(())
}

#[test]
fn gcp_proxy() -> Result<()> {
    assert_lifecycle!(proxy(
        "harness_autostopping_gcp_proxy",
        &["subnet_id", "zone"]
    ));
    Ok(())
}

#[test]
fn aws_alb() -> Result<()> {
    assert_lifecycle!(balancer("harness_autostopping_aws_alb", &[]));
    Ok(())
}

#[test]
fn azure_gateway() -> Result<()> {
    assert_lifecycle!(balancer(
        "harness_autostopping_azure_gateway",
        &["azure_func_region", "resource_group"]
    ));
    Ok(())
}

#[test]
fn schedule() -> Result<()> {
    assert_lifecycle!(
        by_id("harness_autostopping_schedule")
            .exempt(
                Law::Undeclared,
                "details.uptime.days.start_time",
                TIME_OF_DAY
            )
            .exempt(Law::Undeclared, "details.uptime.days.end_time", TIME_OF_DAY)
    );
    Ok(())
}

#[test]
fn alert() -> Result<()> {
    assert_lifecycle!(by_id("harness_autostopping_alert"));
    Ok(())
}

#[test]
fn orchestrator() -> Result<()> {
    assert_lifecycle!(
        by_id("harness_cluster_orchestrator")
            .replaces("full")
            .skip(Step::ChangeOutside, "nothing of it can change")
    );
    Ok(())
}

#[test]
fn orchestrator_config() -> Result<()> {
    assert_lifecycle!(
        by_id("harness_cluster_orchestrator_config")
            .exempt(
                Law::Undeclared,
                "config.replacement_window.window_details.start_time",
                TIME_OF_DAY
            )
            .exempt(
                Law::Undeclared,
                "config.replacement_window.window_details.end_time",
                TIME_OF_DAY
            )
            .unread(["disabled"], "No reply has it.")
            .exempt(
                Law::Sent,
                "disabled",
                "No reply has it, so an import takes an orchestrator to be on."
            )
    );
    Ok(())
}

#[test]
fn governance_rule() -> Result<()> {
    assert_lifecycle!(by_id("harness_governance_rule"));
    Ok(())
}

#[test]
fn governance_rule_set() -> Result<()> {
    assert_lifecycle!(by_id("harness_governance_rule_set"));
    Ok(())
}

#[test]
fn governance_enforcement() -> Result<()> {
    assert_lifecycle!(
        by_id("harness_governance_rule_enforcement")
            .normalised(
                ["rule_ids", "rule_set_ids"],
                "The data source gives them as names by id."
            )
            .exempt(Law::Sent, "description", "Harness ignores it in an update.")
    );
    Ok(())
}
