//! The state that release 0.46.0 stored for `examples/organization`.

use std::fs;

use harness_testkit::{Action, Provider, Result, Workspace};

/// `ENDPOINT` stands for the emulator's address.
const STATE: &str = include_str!("released-organization.json");

fn upgraded() -> Result<Workspace> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.copy_example("organization")?.apply()?;
    let state = STATE.replace("ENDPOINT", workspace.emulator().endpoint());
    fs::write(workspace.state_path(), state)?;
    Ok(workspace)
}

#[test]
fn it_plans_empty() -> Result<()> {
    let workspace = upgraded()?;
    workspace.assert_settles()?;
    assert!(workspace.plan_with(&["-refresh=false"])?.is_empty());
    Ok(())
}

#[test]
fn what_its_configuration_drops_is_removed() -> Result<()> {
    let workspace = upgraded()?;
    let main = fs::read_to_string(workspace.path().join("main.tf"))?;
    let description = "description = \"The teams that run the web shop.\"";
    workspace.write("main.tf", main.replace(description, ""))?;
    assert_eq!(
        workspace.apply()?.action("harness_organization.this"),
        Action::Update
    );
    let organization = super::on_server(&workspace, "organization/commerce");
    assert!(
        !organization.to_string().contains("web shop"),
        "{organization}"
    );
    Ok(())
}
