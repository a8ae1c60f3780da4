use harness_testkit::{Result, assert_lifecycle};

use super::lifecycle;

#[test]
fn har_registry() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_har_registry")
            .import_id("{parent_ref}/{identifier}")
            .replaces("python")
            .replaces("maven")
            .replaces("ecr")
    );
    Ok(())
}

#[test]
fn har_lifecycle_rule() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_har_lifecycle_rule")
            .import_id("{account_id}/{org_id}/{project_id}/{id}")
    );
    Ok(())
}
