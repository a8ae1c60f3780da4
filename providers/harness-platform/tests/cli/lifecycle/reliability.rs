use harness_testkit::{Law, Result, assert_lifecycle};

use super::lifecycle;

const WHOLE_SPEC: &str = "A spec is the user's own document, and is sent whole.";

#[test]
fn monitored_service() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_monitored_service")
            .exempt(Law::Undeclared, "sources.healthSources.spec", WHOLE_SPEC)
            .exempt(
                Law::Drift,
                "request.health_sources.version",
                "Harness may leave it out of a reply."
            )
            .exempt(
                Law::Drift,
                "request.dependencies.type",
                "Harness leaves it out of a reply unless there is metadata."
            )
            .exempt(
                Law::Sent,
                "request.environment_ref_list",
                "Harness keeps the first order, which is not worth a replacement."
            )
            .replaces("infrastructure")
    );
    Ok(())
}

#[test]
fn slo() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_slo")
            .exempt(Law::Undeclared, "sloTarget.spec", WHOLE_SPEC)
            .exempt(Law::Undeclared, "spec", WHOLE_SPEC)
    );
    Ok(())
}

#[test]
fn notification_rule() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_notification_rule").exempt(
        Law::Undeclared,
        "conditions.spec",
        WHOLE_SPEC
    ));
    Ok(())
}
