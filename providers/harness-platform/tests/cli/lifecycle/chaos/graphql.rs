use harness_testkit::{Law, Lifecycle, Provider, Result, Step, assert_lifecycle};

fn by_id<'a>(type_name: &str) -> Lifecycle<'a> {
    Lifecycle::new(Provider::Platform, type_name).import_id("{org_id}/{project_id}/{id}")
}

#[test]
fn hub() -> Result<()> {
    assert_lifecycle!(by_id("harness_chaos_hub"));
    Ok(())
}

#[test]
fn hub_sync() -> Result<()> {
    const AN_EVENT: &str = "A sync is an event, of which Harness keeps no object.";
    assert_lifecycle!(
        Lifecycle::new(Provider::Platform, "harness_chaos_hub_sync")
            .skip(Step::Import, AN_EVENT)
            .skip(Step::ChangeOutside, AN_EVENT)
            .exempt(Law::Dependents, "harness_chaos_hub", AN_EVENT)
    );
    Ok(())
}

#[test]
fn image_registry() -> Result<()> {
    const STAYS: &str = "Harness cannot remove a registry.";
    assert_lifecycle!(
        Lifecycle::new(Provider::Platform, "harness_chaos_image_registry")
            .import_id("{org_id}/{project_id}/{infra_id}")
            .replaces("infrastructure")
            .server_keeps(
                ["customImages"],
                "They are left to the server when omitted."
            )
            .keeps_on_destroy(STAYS)
            .skip(Step::OtherScopes, STAYS)
    );
    Ok(())
}

#[test]
fn security_governance_condition() -> Result<()> {
    assert_lifecycle!(by_id("harness_chaos_security_governance_condition").replaces("machines"));
    Ok(())
}

#[test]
fn security_governance_rule() -> Result<()> {
    assert_lifecycle!(by_id("harness_chaos_security_governance_rule"));
    Ok(())
}
