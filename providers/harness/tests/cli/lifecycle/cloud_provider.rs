use harness_testkit::{Lifecycle, Provider, Result, assert_lifecycle};

#[test]
fn aws() -> Result<()> {
    assert_lifecycle!(Lifecycle::new(
        Provider::FirstGen,
        "harness_cloudprovider_aws"
    ));
    Ok(())
}

#[test]
fn azure() -> Result<()> {
    assert_lifecycle!(Lifecycle::new(
        Provider::FirstGen,
        "harness_cloudprovider_azure"
    ));
    Ok(())
}

#[test]
fn datacenter() -> Result<()> {
    assert_lifecycle!(Lifecycle::new(
        Provider::FirstGen,
        "harness_cloudprovider_datacenter"
    ));
    Ok(())
}

#[test]
fn gcp() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_cloudprovider_gcp").replaces("service_account")
    );
    Ok(())
}

#[test]
fn kubernetes() -> Result<()> {
    assert_lifecycle!(Lifecycle::new(
        Provider::FirstGen,
        "harness_cloudprovider_kubernetes"
    ));
    Ok(())
}

#[test]
fn spot() -> Result<()> {
    assert_lifecycle!(Lifecycle::new(
        Provider::FirstGen,
        "harness_cloudprovider_spot"
    ));
    Ok(())
}

#[test]
fn tanzu() -> Result<()> {
    assert_lifecycle!(Lifecycle::new(
        Provider::FirstGen,
        "harness_cloudprovider_tanzu"
    ));
    Ok(())
}
