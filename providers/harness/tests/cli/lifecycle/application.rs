use harness_testkit::{Lifecycle, Provider, Result, assert_lifecycle};

#[test]
fn application() -> Result<()> {
    assert_lifecycle!(Lifecycle::new(Provider::FirstGen, "harness_application"));
    Ok(())
}

#[test]
fn git_sync() -> Result<()> {
    assert_lifecycle!(Lifecycle::new(
        Provider::FirstGen,
        "harness_application_gitsync"
    ));
    Ok(())
}
