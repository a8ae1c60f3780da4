use harness_testkit::{Result, assert_lifecycle};

use super::lifecycle;

#[test]
fn monitored_service() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_monitored_service")
            .normalised(["request.health_sources"], "REASON")
            .replaces("infrastructure")
    );
    Ok(())
}

#[test]
fn slo() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_slo"));
    Ok(())
}

#[test]
fn notification_rule() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_notification_rule"));
    Ok(())
}
