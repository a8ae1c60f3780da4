//! Signals reach the provider as well as the CLI, which alone decides when to stop.
#![cfg(unix)]

use std::time::Duration;

use harness_testkit::{Effect, Fault, Provider, Result, Running, Workspace};

use super::{PROJECT, on_server, project};

/// An apply whose create has been sent, and will be answered after `delay`.
fn creating(workspace: &mut Workspace, delay: Duration) -> Result<Running> {
    let slow = Fault::new(Effect::Delay(delay)).method("POST");
    workspace.emulator().inject(slow);
    let mut apply = workspace.log("DEBUG")?.config(project(""))?.spawn_apply()?;
    apply.wait_for_log(": POST http")?;
    Ok(apply)
}

#[test]
fn a_create_in_flight_reaches_the_state_when_the_process_group_is_signalled() -> Result<()> {
    for signal in ["INT", "TERM"] {
        let mut workspace = Workspace::new(Provider::Platform)?;
        let apply = creating(&mut workspace, Duration::from_secs(2))?;
        apply.signal(signal)?;
        apply.finish()?;
        assert_eq!(on_server(&workspace)["name"], "Books");
        assert!(!workspace.state()?.resource(PROJECT)?.is_tainted());
    }
    Ok(())
}

#[cfg(target_os = "linux")]
#[test]
fn the_provider_ends_when_the_cli_is_killed() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    let apply = creating(&mut workspace, Duration::from_secs(3600))?;
    // A process has a folder until it ends, and only these run in the workspace.
    let folder = workspace.path().canonicalize()?;
    let running = || {
        let processes = std::fs::read_dir("/proc").unwrap().flatten();
        let folders = processes.filter_map(|process| process.path().join("cwd").read_link().ok());
        folders.filter(|own| *own == folder).count()
    };
    assert!(running() >= 2);
    apply.signal("TERM")?;
    drop(apply);
    let has_ended = |_| {
        std::thread::sleep(Duration::from_millis(100));
        running() == 0
    };
    assert!((0..300).any(has_ended));
    Ok(())
}
