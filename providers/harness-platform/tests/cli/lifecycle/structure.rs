use harness_testkit::{Result, assert_lifecycle};

use super::lifecycle;

#[test]
fn organization() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_organization")
            .import_id("{identifier}")
            .unread(["force_delete"], "Only the provider uses it.")
    );
    Ok(())
}

#[test]
fn project() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_project")
            .import_id("{org_id}/{identifier}")
            .unread(["force_delete"], "Only the provider uses it.")
    );
    Ok(())
}

#[test]
fn setting() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_setting").replaces("project"));
    Ok(())
}
