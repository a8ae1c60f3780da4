//! Where the provider listens for the CLI.
#![cfg(unix)]

use std::net::TcpListener;
use std::os::unix::fs::{FileTypeExt, PermissionsExt};
use std::path::Path;
use std::time::Duration;

use harness_testkit::{Effect, Fault, Provider, Result, Workspace};

use super::{BINARY, Started, project};

const FOLDER: &str = "PLUGIN_UNIX_SOCKET_DIR";

/// A folder of the workspace that exists, and whose name is `name`.
fn folder(workspace: &Workspace, name: &str) -> Result<String> {
    let folder = workspace.path().join(name);
    std::fs::create_dir(&folder)?;
    Ok(folder.display().to_string())
}

#[test]
fn the_socket_is_in_a_private_folder_that_goes_with_the_process() -> Result<()> {
    for variable in [FOLDER, "TMPDIR"] {
        let mut workspace = Workspace::new(Provider::Platform)?;
        let sockets = folder(&workspace, "sockets")?;
        workspace.with_plugin_tls()?.env(variable, &sockets)?;
        let slow = Fault::new(Effect::Delay(Duration::from_secs(2))).method("POST");
        workspace.emulator().inject(slow);
        let mut apply = workspace.log("DEBUG")?.config(project(""))?.spawn_apply()?;
        apply.wait_for_log(": POST http")?;

        let entries = || Path::new(&sockets).read_dir();
        let own = entries()?.next().expect("it has made a folder")?;
        assert_eq!(own.metadata()?.permissions().mode() & 0o777, 0o700);
        let socket = own.path().read_dir()?.next().unwrap()?;
        assert!(socket.file_type()?.is_socket());
        assert!(apply.finish()?.succeeded);
        assert_eq!(entries()?.count(), 0);
    }
    Ok(())
}

#[test]
fn a_folder_that_cannot_hold_a_socket_is_passed_over() -> Result<()> {
    for variable in [FOLDER, "TMPDIR"] {
        for name in [&"long".repeat(30), "a|b"] {
            let mut workspace = Workspace::new(Provider::Platform)?;
            let unfit = folder(&workspace, name)?;
            workspace.with_plugin_tls()?.env(variable, &unfit)?;
            workspace.config(project(""))?.run(&["validate"])?;
            assert_eq!(Path::new(&unfit).read_dir()?.count(), 0);
        }
    }
    Ok(())
}

/// The handshake of a provider that can make no socket. The CLI gives a range of its own, whatever
/// its environment holds, so this plays its part.
fn handshake(least: &str, most: &str) -> Result<String> {
    let workspace = Workspace::new(Provider::Platform)?;
    let mut command = workspace.program(Path::new(BINARY));
    command.env(FOLDER, workspace.path().join("missing")).envs([
        (
            "TF_PLUGIN_MAGIC_COOKIE",
            "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
        ),
        ("PLUGIN_MIN_PORT", least),
        ("PLUGIN_MAX_PORT", most),
    ]);
    Ok(Started::saying(&mut command, "|grpc|")?.1)
}

#[test]
fn on_tcp_it_takes_a_free_port_of_the_range() -> Result<()> {
    // Below the ports that the system hands out, so that one of those is not taken for it.
    let bound = (20_000..30_000).find_map(|port| TcpListener::bind(("127.0.0.1", port)).ok());
    let taken = bound.as_ref().unwrap().local_addr()?.port();
    let (least, most) = (taken.to_string(), (taken + 50).to_string());
    let said = handshake(&least, &most)?;
    let port = said.trim_start_matches("1|6|tcp|127.0.0.1:");
    let port: u16 = port.trim_end_matches("|grpc|").parse()?;
    assert!(port > taken && port <= taken + 50, "{said}");

    assert!(handshake("", "")?.starts_with("1|6|tcp|127.0.0.1:"));
    for (least, most, complaint) in [
        (&*least, &*least, "no port from"),
        (&most, &least, "is greater than"),
        ("ten", &most, "`PLUGIN_MIN_PORT` is not a port"),
    ] {
        let said = handshake(least, most)?;
        assert!(said.contains(complaint), "{said}");
    }
    Ok(())
}
