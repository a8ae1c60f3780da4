//! Infrastructure as Code Management.

use harness_testkit::{Fault, Provider, Result, Workspace};
use serde_json::json;

use super::{applied, assert_takes_over, example, without};

#[test]
fn a_workspaces_connectors_that_are_not_written_are_no_change() -> Result<()> {
    const TYPE: &str = "harness_workspace";
    let workspace = applied(without(
        &example(TYPE, "resource")?,
        &["provider_connector"],
    ))?;
    let connectors = Fault::rewrite(|reply| {
        reply["provider_connectors"] = json!([{"connector_ref": "account.aws", "type": "aws"}]);
    });
    (workspace.emulator()).inject(connectors.method("GET").path("/workspaces/network"));
    assert_takes_over(&workspace, TYPE, |_| {})
}

#[test]
fn the_provider_registry_gives_the_same_values() -> Result<()> {
    const TYPE: &str = "harness_infra_provider_version_file";
    let list =
        format!("data \"harness_infra_providers\" \"all\" {{ depends_on = [{TYPE}.example] }}");
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.write("SHA256SUMS", "sums")?;
    workspace
        .config(example(TYPE, "resource")? + &list)?
        .apply()?;
    let state = workspace.state()?;
    assert_eq!(
        state.resource(&format!("{TYPE}.example"))?.get("synced"),
        true
    );
    let listed = state.resource("data.harness_infra_providers.all")?;
    assert_eq!(listed.get("providers.0.created"), 0);
    Ok(())
}
