use harness_testkit::{Law, Lifecycle, Provider, Result, assert_lifecycle};

const SAME_AUTHOR: &str = "It changes only if someone else made the last change.";
const WITHHELD: &str = "The data source leaves out what may have been a write-only value.";

fn template(type_name: &str) -> Lifecycle<'static> {
    Lifecycle::new(Provider::Platform, type_name)
        .import_id("{org_id}/{project_id}/{hub_identity}/{identity}")
}

#[test]
fn hub_v2() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::Platform, "harness_chaos_hub_v2")
            .import_id("{org_id}/{project_id}/{identity}")
            .replaces("repository")
            .exempt(Law::Known, "updated_by", SAME_AUTHOR)
    );
    Ok(())
}

#[test]
fn action() -> Result<()> {
    assert_lifecycle!(template("harness_chaos_action_template").exempt(
        Law::Known,
        "updated_by",
        SAME_AUTHOR
    ));
    Ok(())
}

#[test]
fn probe() -> Result<()> {
    let secrets = [
        "http_probe.auth.password",
        "http_probe.auth.token",
        "http_probe.tls_config.client_key",
        "apm_probe.gcp_cloud_monitoring_inputs.service_account_key",
    ];
    assert_lifecycle!(template("harness_chaos_probe_template").normalised(secrets, WITHHELD));
    Ok(())
}

#[test]
fn fault() -> Result<()> {
    let secrets = [
        "spec.chaos.auth.redis",
        "spec.chaos.auth.ssh",
        "spec.chaos.auth.vmware.password",
        "spec.chaos.tls.client_key",
    ];
    assert_lifecycle!(
        template("harness_chaos_fault_template")
            .normalised(secrets, WITHHELD)
            .exempt(Law::Known, "updated_by", SAME_AUTHOR)
    );
    Ok(())
}
