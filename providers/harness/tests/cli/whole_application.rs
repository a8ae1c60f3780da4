//! `examples/first-gen-application`, as a user would run it.

use harness_testkit::{Provider, Result, Workspace};
use serde_json::Value;

#[test]
fn it_deploys_settles_and_leaves_nothing_behind() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.copy_example("first-gen-application")?;
    let on_server = || {
        workspace
            .emulator()
            .objects()
            .into_keys()
            .collect::<Vec<_>>()
    };
    let at_first = on_server();

    workspace.apply()?;
    let mut made = on_server();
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
    assert_eq!(on_server(), at_first);
    Ok(())
}

#[test]
fn a_query_adopts_it_with_imports_alone() -> Result<()> {
    let mut workspace = Workspace::new(Provider::FirstGen)?;
    workspace.copy_example("first-gen-application")?.apply()?;
    let made = workspace.state()?;
    let queried = [
        "harness_application",
        "harness_environment",
        "harness_service_kubernetes",
    ];
    let mut expected = made.objects();
    expected.retain(|(type_name, _)| queried.contains(type_name));
    assert_eq!(
        workspace.adopt(Provider::FirstGen, None)?.objects(),
        expected
    );
    Ok(())
}
