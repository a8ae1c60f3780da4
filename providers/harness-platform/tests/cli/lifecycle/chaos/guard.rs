use harness_testkit::{Lifecycle, Provider, Result, assert_lifecycle};

#[test]
fn condition() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(
            Provider::Platform,
            "harness_chaos_security_governance_condition_v3"
        )
        .import_id("{org_id}/{project_id}/{id}")
        .replaces("machines")
    );
    Ok(())
}

#[test]
fn rule() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(
            Provider::Platform,
            "harness_chaos_security_governance_rule_v3"
        )
        .import_id("{org_id}/{project_id}/{id}")
    );
    Ok(())
}
