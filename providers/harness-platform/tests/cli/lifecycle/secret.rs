use harness_testkit::{Result, assert_lifecycle};

use super::lifecycle;

#[test]
fn text() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_secret_text").unread(["value", "force_delete"]));
    Ok(())
}
