use harness_testkit::{Lifecycle, Provider, Result, assert_lifecycle};

fn service(type_name: &str) -> Lifecycle<'static> {
    Lifecycle::new(Provider::FirstGen, type_name).import_id("{app_id}/{id}")
}

#[test]
fn ami() -> Result<()> {
    assert_lifecycle!(service("harness_service_ami"));
    Ok(())
}

#[test]
fn aws_codedeploy() -> Result<()> {
    assert_lifecycle!(service("harness_service_aws_codedeploy"));
    Ok(())
}

#[test]
fn aws_lambda() -> Result<()> {
    assert_lifecycle!(service("harness_service_aws_lambda"));
    Ok(())
}

#[test]
fn ecs() -> Result<()> {
    assert_lifecycle!(service("harness_service_ecs"));
    Ok(())
}

#[test]
fn helm() -> Result<()> {
    assert_lifecycle!(service("harness_service_helm"));
    Ok(())
}

#[test]
fn kubernetes() -> Result<()> {
    assert_lifecycle!(service("harness_service_kubernetes"));
    Ok(())
}

#[test]
fn ssh() -> Result<()> {
    assert_lifecycle!(service("harness_service_ssh"));
    Ok(())
}

#[test]
fn tanzu() -> Result<()> {
    assert_lifecycle!(service("harness_service_tanzu"));
    Ok(())
}

#[test]
fn winrm() -> Result<()> {
    assert_lifecycle!(service("harness_service_winrm"));
    Ok(())
}
