use harness_testkit::{Lifecycle, Provider, Result, Step, assert_lifecycle};

fn by_id<'a>(type_name: &str) -> Lifecycle<'a> {
    Lifecycle::new(Provider::Platform, type_name)
}

fn balancer<'a>(type_name: &str) -> Lifecycle<'a> {
    by_id(type_name).unread(["delete_cloud_resources_on_destroy"], "REASON")
}

fn proxy<'a>(type_name: &str) -> Lifecycle<'a> {
    balancer(type_name).unread(["api_key"], "REASON")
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
    assert_lifecycle!(proxy("harness_autostopping_aws_proxy"));
    Ok(())
}

#[test]
fn azure_proxy() -> Result<()> {
    assert_lifecycle!(proxy("harness_autostopping_azure_proxy"));
    Ok(())
}

#[test]
fn gcp_proxy() -> Result<()> {
    assert_lifecycle!(proxy("harness_autostopping_gcp_proxy"));
    Ok(())
}

#[test]
fn aws_alb() -> Result<()> {
    assert_lifecycle!(balancer("harness_autostopping_aws_alb"));
    Ok(())
}

#[test]
fn azure_gateway() -> Result<()> {
    assert_lifecycle!(balancer("harness_autostopping_azure_gateway"));
    Ok(())
}

#[test]
fn schedule() -> Result<()> {
    assert_lifecycle!(by_id("harness_autostopping_schedule"));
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
    assert_lifecycle!(by_id("harness_cluster_orchestrator_config").unread(["disabled"], "REASON"));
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
            .normalised(["rule_ids", "rule_set_ids"], "REASON")
    );
    Ok(())
}
