use harness_testkit::{Action, Provider, Result, Workspace};

use super::outside::on_server;

const ADDRESS: &str = "harness_ssh_credential.example";
const INLINE_KEY: &str =
    include_str!("../../../../../examples/harness/resources/harness_ssh_credential/resource.tf");

#[test]
fn an_inline_key_can_be_applied_twice_changed_and_imported() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    workspace.config(INLINE_KEY)?.apply()?;
    assert_eq!(workspace.apply()?.action(ADDRESS), Action::NoOp);

    let run = workspace
        .config(INLINE_KEY.replace("22", "2222"))?
        .apply()?;
    assert_eq!(run.action(ADDRESS), Action::Update);
    let stored = on_server(&workspace, "ssh-credential/build-hosts")?;
    assert_eq!(stored["sshAuthentication"]["port"], 2222);
    workspace.assert_settles()?;

    workspace.run(&["state", "rm", ADDRESS])?;
    workspace.import(ADDRESS, stored["id"].as_str().unwrap())?;
    workspace.assert_settles()
}
