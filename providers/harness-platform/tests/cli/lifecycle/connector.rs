use harness_testkit::{Result, assert_lifecycle};

use super::lifecycle;

#[test]
fn github() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_connector_github"));
    Ok(())
}

#[test]
fn kubernetes() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_connector_kubernetes"));
    Ok(())
}
