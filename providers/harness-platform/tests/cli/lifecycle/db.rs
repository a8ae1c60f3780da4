use harness_testkit::{Result, assert_lifecycle};

use super::lifecycle;

#[test]
fn db_schema() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_db_schema")
            .unread(["description"], "Harness has no place for it")
            .replaces("flyway")
            .replaces("flyway_script")
    );
    Ok(())
}

#[test]
fn db_instance() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_db_instance")
            .import_id("{org_id}/{project_id}/{schema}/{identifier}")
            .unread(["description"], "Harness has no place for it")
    );
    Ok(())
}
