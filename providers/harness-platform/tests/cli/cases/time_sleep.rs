//! `harness_time_sleep`, which has no server and so no lifecycle against one.

use harness_testkit::{Action, Provider, Result, Workspace};

const ADDRESS: &str = "harness_time_sleep.example";
const MINIMAL: &str = include_str!(
    "../../../../../examples/harness-platform/resources/harness_time_sleep/resource.tf"
);
const FULL: &str =
    include_str!("../../../../../examples/harness-platform/resources/harness_time_sleep/full.tf");

fn without_credentials() -> Result<Workspace> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.env_remove("HARNESS_PLATFORM_API_KEY")?;
    workspace.env_remove("HARNESS_ACCOUNT_ID")?;
    Ok(workspace)
}

#[test]
fn it_needs_no_key_and_only_triggers_replace_it() -> Result<()> {
    let workspace = without_credentials()?;
    let id = || {
        Result::<_>::Ok(
            workspace
                .state()?
                .resource(ADDRESS)?
                .string("id")?
                .to_owned(),
        )
    };
    workspace.config(MINIMAL)?.apply()?;
    let first = id()?;
    humantime::parse_rfc3339(&first)?;

    workspace.config(MINIMAL.replace("10ms", "10h"))?.apply()?;
    assert_eq!(id()?, first);

    assert_eq!(
        workspace.config(FULL)?.apply()?.action(ADDRESS),
        Action::Replace
    );
    assert_ne!(id()?, first);
    workspace.assert_settles()?;
    workspace.destroy()?;
    assert!(workspace.emulator().exchanges().is_empty());
    Ok(())
}

/// Each wait would last for hours, so a test that ends has seen it cut short.
#[cfg(unix)]
#[test]
fn an_interrupt_ends_either_wait_and_leaves_the_state_as_it_was() -> Result<()> {
    for is_destroy in [false, true] {
        let mut workspace = without_credentials()?;
        workspace.log("INFO")?;
        let mut args = vec!["apply", "-auto-approve", "-json"];
        if is_destroy {
            workspace.config(FULL.replace("10ms", "10h"))?.apply()?;
            args.push("-destroy");
        } else {
            workspace.config(MINIMAL.replace("10ms", "10h"))?;
        }

        let mut running = workspace.spawn(&args)?;
        running.wait_for_log("Waiting for 10h")?;
        running.interrupt()?;
        let run = running.finish()?;
        assert!(
            run.diagnostics.mention("Interrupted while waiting"),
            "{}",
            run.diagnostics
        );
        let is_held = workspace
            .state()
            .is_ok_and(|state| state.resource(ADDRESS).is_ok());
        assert_eq!(is_held, is_destroy);
    }
    Ok(())
}
