use harness_testkit::{Lifecycle, Provider, Result, assert_lifecycle};

#[test]
fn agent() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::Platform, "harness_service_discovery_agent")
            .import_id(
                "{org_identifier}/{project_identifier}/{environment_identifier}/{infra_identifier}"
            )
            .replaces("permanent")
            .unread(
                ["correlation_id"],
                "It goes with requests, and is not stored."
            )
            .server_keeps(["data"], "It is left to the server when omitted.")
    );
    Ok(())
}

#[test]
fn setting() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::Platform, "harness_service_discovery_setting").unread(
            ["correlation_id"],
            "It goes with requests, and is not stored."
        )
    );
    Ok(())
}
