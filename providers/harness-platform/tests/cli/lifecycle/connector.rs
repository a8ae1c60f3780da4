use harness_testkit::{Lifecycle, Result, Step, assert_lifecycle};

use super::lifecycle;

fn connector<'a>(type_name: &str) -> Lifecycle<'a> {
    lifecycle(type_name).unread(["wait_for_connection"], "only the provider uses it")
}

macro_rules! connectors {
    ($($kind:ident)*) => {$(
        #[test]
        fn $kind() -> Result<()> {
            assert_lifecycle!(connector(concat!("harness_connector_", stringify!($kind))));
            Ok(())
        }
    )*};
}

connectors! {
    appdynamics
    artifactory
    aws_secret_manager
    awscc
    awskms
    azure_artifacts
    azure_cloud_cost
    azure_cloud_provider
    azure_repo
    bitbucket
    custom_secret_manager
    customhealthsource
    datadog
    docker
    dynatrace
    gcp
    gcp_cloud_cost
    gcp_kms
    gcp_secret_manager
    git
    github
    gitlab
    helm
    jira
    kubernetes
    kubernetes_cloud_cost
    newrelic
    nexus
    oci_helm
    pagerduty
    pdc
    prometheus
    rancher
    service_now
    spot
    sumologic
    tas
    terraform_cloud
    vault
}

#[test]
fn aws() -> Result<()> {
    assert_lifecycle!(connector("harness_connector_aws").server_keeps(
        ["executeOnDelegate"],
        "a choice that is no longer written stays as it is"
    ));
    Ok(())
}

#[test]
fn azure_key_vault() -> Result<()> {
    assert_lifecycle!(connector("harness_connector_azure_key_vault").server_keeps(
        ["default"],
        "it stays the default when that is no longer written, so the built-in one does not return"
    ));
    Ok(())
}

const TWO_SPELLINGS: &str = "an import writes the block, which this variant leaves out";

#[test]
fn elasticsearch() -> Result<()> {
    assert_lifecycle!(connector("harness_connector_elasticsearch").skip_for(
        "resource",
        Step::Import,
        TWO_SPELLINGS
    ));
    Ok(())
}

#[test]
fn jdbc() -> Result<()> {
    assert_lifecycle!(
        connector("harness_connector_jdbc")
            .skip_for("password", Step::Import, TWO_SPELLINGS)
            .skip_for("password_secret", Step::Import, TWO_SPELLINGS)
    );
    Ok(())
}

#[test]
fn jenkins() -> Result<()> {
    assert_lifecycle!(connector("harness_connector_jenkins").skip_for(
        "resource",
        Step::Import,
        TWO_SPELLINGS
    ));
    Ok(())
}

#[test]
fn splunk() -> Result<()> {
    assert_lifecycle!(
        connector("harness_connector_splunk")
            .expect_warning("is deprecated")
            .skip_for("deprecated", Step::Import, TWO_SPELLINGS)
    );
    Ok(())
}
