use harness_testkit::{Lifecycle, Provider, Result, assert_lifecycle, world};

const OTHER_KINDS: [&str; 16] = [
    "aws_ami",
    "aws_ami_spot",
    "aws_codedeploy",
    "aws_ecs",
    "aws_lambda",
    "aws_ssh",
    "aws_winrm",
    "azure_vmss",
    "azure_vmss_password",
    "azure_webapp",
    "custom",
    "datacenter_ssh",
    "datacenter_winrm",
    "kubernetes_azure",
    "kubernetes_gcp",
    "tanzu",
];

#[test]
fn definition() -> Result<()> {
    let lifecycle = Lifecycle::new(Provider::FirstGen, "harness_infrastructure_definition")
        .world(world::warehouse)
        .import_id("{app_id}/{env_id}/{id}");
    assert_lifecycle!(OTHER_KINDS.into_iter().fold(lifecycle, Lifecycle::replaces));
    Ok(())
}

fn provisioner(type_name: &str) -> Lifecycle<'_> {
    Lifecycle::new(Provider::FirstGen, type_name).import_id("{app_id}/{id}")
}

#[test]
fn provisioner_arm() -> Result<()> {
    assert_lifecycle!(provisioner("harness_provisioner_arm"));
    Ok(())
}

#[test]
fn provisioner_cloudformation() -> Result<()> {
    assert_lifecycle!(provisioner("harness_provisioner_cloudformation"));
    Ok(())
}

#[test]
fn provisioner_shell_script() -> Result<()> {
    assert_lifecycle!(provisioner("harness_provisioner_shell_script"));
    Ok(())
}

#[test]
fn provisioner_terraform() -> Result<()> {
    assert_lifecycle!(provisioner("harness_provisioner_terraform").world(world::warehouse));
    Ok(())
}

#[test]
fn provisioner_terragrunt() -> Result<()> {
    assert_lifecycle!(provisioner("harness_provisioner_terragrunt"));
    Ok(())
}
