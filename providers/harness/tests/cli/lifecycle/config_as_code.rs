use harness_testkit::{Lifecycle, Provider, Result, assert_lifecycle};

#[test]
fn yaml_config() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_yaml_config")
            .import_id("{path}")
            .replaces("account")
    );
    Ok(())
}
