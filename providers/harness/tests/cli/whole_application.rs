//! `examples/first-gen-application`, as a user would run it.

use std::fs;

use harness_testkit::{Provider, Result, Workspace, paths};
use serde_json::Value;

#[test]
fn it_deploys_settles_and_leaves_nothing_behind() -> Result<()> {
    let mut workspace = Workspace::new(Provider::FirstGen)?;
    for file in fs::read_dir(paths::root().join("examples/first-gen-application"))? {
        let file = file?;
        let name = file.file_name();
        // A user's own state and variables may lie beside the example.
        if [".tf", ".tftpl", ".sh"]
            .iter()
            .any(|end| name.to_string_lossy().ends_with(end))
        {
            workspace.write(name, fs::read(file.path())?)?;
        }
    }
    workspace
        .env("TF_VAR_cluster_url", "https://cluster.example.com")?
        .env("TF_VAR_cluster_token", "token-of-the-cluster")?
        .env("TF_VAR_database_password", "password-of-the-database")?;
    let held = || {
        workspace
            .emulator()
            .objects()
            .into_keys()
            .collect::<Vec<_>>()
    };
    let at_first = held();

    workspace.apply()?;
    let mut made = held();
    made.retain(|key| !at_first.contains(key));
    insta::assert_snapshot!(made.join("\n"));
    assert_eq!(
        workspace.output::<Value>("staging_deployment")?["status"],
        "SUCCESS"
    );
    assert!(
        workspace
            .output::<String>("webhook_url")?
            .contains("/api/webhooks/")
    );

    workspace.assert_settles()?;
    workspace.destroy()?;
    assert_eq!(held(), at_first);
    Ok(())
}
