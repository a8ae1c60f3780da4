use harness_testkit::{Lifecycle, Provider, Result, assert_lifecycle};

#[test]
fn environment() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_environment").import_id("{app_id}/{id}")
    );
    Ok(())
}
