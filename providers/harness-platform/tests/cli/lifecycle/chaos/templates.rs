use harness_testkit::{Lifecycle, Provider, Result, assert_lifecycle};

#[test]
fn hub_v2() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::Platform, "harness_chaos_hub_v2")
            .import_id("{org_id}/{project_id}/{identity}")
    );
    Ok(())
}
