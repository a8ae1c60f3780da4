use harness_testkit::{Lifecycle, Provider, Result, assert_lifecycle};

#[test]
fn git_connector() -> Result<()> {
    assert_lifecycle!(Lifecycle::new(Provider::FirstGen, "harness_git_connector"));
    Ok(())
}
