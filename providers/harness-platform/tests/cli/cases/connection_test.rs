use std::time::Duration;

use harness_testkit::{Example, Fault, Provider, Result, Workspace};
use serde_json::json;

#[test]
fn the_action_tests_a_new_connector_until_it_passes() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    let example = Example::read(
        Provider::Platform,
        "actions/harness_connection_test/action.tf",
    )?;
    workspace.on_newest_terraform()?.config(example)?;
    let failure = Fault::rewrite(|reply| {
        reply["data"] = json!({"status": "FAILURE", "errorSummary": "No delegate"});
    });
    let emulator = workspace.emulator();
    emulator.inject(failure.path("testConnection").times(2));
    emulator.configure(|options| options.visibility_delay = Duration::from_millis(300));

    let again = "Failed, and will be tried again: No delegate";
    assert_eq!(
        workspace.apply()?.progress(),
        ["Testing cluster", again, "Passed"]
    );
    Ok(())
}

#[test]
fn the_action_fails_with_the_reason() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    workspace.on_newest_terraform()?;
    (workspace.emulator()).platform(|platform| {
        platform.set_connection_failure("shop_repositories", Some("Bad credentials"));
    });
    let waiting = "wait_for_connection = true\ntimeout = \"300ms\"";
    for (connector, more, complaint) in [
        (
            "shop_repositories",
            "",
            "The test failed: Error Encountered (Bad credentials)",
        ),
        (
            "shop_repositories",
            waiting,
            "The last test failed: Error Encountered (Bad credentials)",
        ),
        ("absent", "", "[absent]"),
    ] {
        workspace.config(format!(
            "action \"harness_connection_test\" \"git\" {{\nconfig {{\nconnector_id = {connector:?}\n{more}\n}}\n}}"
        ))?;
        let target = "-invoke=action.harness_connection_test.git";
        let errors = workspace.run_fails(&["apply", "-json", "-auto-approve", target])?;
        assert!(errors.mention(complaint), "{errors}");
    }
    Ok(())
}
