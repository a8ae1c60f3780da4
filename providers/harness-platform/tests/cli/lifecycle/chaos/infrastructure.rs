use harness_testkit::{Law, Lifecycle, Provider, Result, Step, assert_lifecycle};

#[test]
fn infrastructure() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::Platform, "harness_chaos_infrastructure")
            .import_id("{org_id}/{project_id}/{identifier}")
            .skip(Step::OtherScopes, "Harness has them only in projects.")
    );
    Ok(())
}

#[test]
fn infrastructure_v2() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::Platform, "harness_chaos_infrastructure_v2")
            .import_id("{org_id}/{project_id}/{environment_id}/{infra_id}")
            .unread(
                ["correlation_id"],
                "It goes with a request, and is not stored."
            )
            .normalised(
                ["identifier"],
                "The Go provider's data source has a string by this name."
            )
            .server_keeps(
                ["imageRegistry"],
                "An update can change a registry, but not remove it."
            )
            .exempt_exactly(Law::Sent, "image_registry", "The same.")
            .replaces("discovered")
    );
    Ok(())
}
