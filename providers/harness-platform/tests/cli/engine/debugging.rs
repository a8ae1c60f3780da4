//! One process that a person has started with `-debug`, and that many runs of the CLI attach to.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Context;
use harness_testkit::{Effect, Fault, Provider, Result, Workspace, tools};
use serde_json::json;

use super::{BINARY, Started, on_server, project};

const VARIABLE: &str = "TF_REATTACH_PROVIDERS";

/// Starts the provider, and leaves the CLI no other way to it than the one that it prints.
fn attach(workspace: &mut Workspace, args: &[&str]) -> Result<Started> {
    workspace.cli_config("")?;
    workspace.write("sockets/.keep", "")?;
    let mut command = workspace.program(Path::new(BINARY));
    command.env(
        provider_core::ONLY_TYPES,
        "harness_project,harness_organization",
    );
    command.env("PLUGIN_UNIX_SOCKET_DIR", workspace.path().join("sockets"));
    let (started, said) = Started::saying(command.args(args), &format!("{VARIABLE}="))?;
    let (_, value) = said.split_once('=').context("it prints the variable")?;
    workspace.env(VARIABLE, value.trim_matches('\''))?;
    Ok(started)
}

#[test]
fn each_run_and_each_alias_has_its_own_settings() -> Result<()> {
    let config = |team: &str| {
        let project = project("");
        format!(
            r#"
            provider "harness" {{ default_tags = ["team:{team}"] }}
            provider "harness" {{
              alias        = "other"
              default_tags = ["team:other"]
            }}
            resource "harness_organization" "other" {{
              provider   = harness.other
              identifier = "other"
              name       = "Other"
            }}
            output "other" {{ value = harness_organization.other.tags_all }}
            {project}"#
        )
    };
    for (cli, flag) in [
        (tools::NEWEST_TERRAFORM, "-debug"),
        (tools::OPENTOFU, "--debug"),
    ] {
        let mut workspace = Workspace::new(Provider::Platform)?;
        workspace.set_cli(cli.path()?);
        let _provider = attach(&mut workspace, &[flag])?;
        for team in ["books", "films"] {
            workspace.config(config(team))?.apply()?;
            assert_eq!(on_server(&workspace)["tags"], json!({"team": team}));
            assert_eq!(workspace.output::<Vec<String>>("other")?, ["team:other"]);
        }
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn it_outlasts_an_interrupted_run_and_ends_at_its_own_interrupt() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    let mut provider = attach(&mut workspace, &["-debug"])?;
    let slow = Fault::new(Effect::Delay(Duration::from_secs(2))).method("POST");
    workspace.emulator().inject(slow.once());
    let mut apply = workspace.config(project(""))?.spawn_apply()?;
    apply.wait_for_output("Creating...")?;
    apply.interrupt()?;
    apply.finish()?;
    workspace.apply()?;
    workspace.assert_settles()?;

    let id = provider.0.id().to_string();
    (Command::new("sh").args(["-c", r#"kill -s INT "$0""#, &id])).status()?;
    assert!(provider.0.wait()?.success());
    assert_eq!(workspace.path().join("sockets").read_dir()?.count(), 1);
    Ok(())
}

#[test]
fn it_stands_in_for_another_source() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    let _provider = attach(&mut workspace, &["-debug", "--source=tf.example.com/acme"])?;
    (workspace.starter(Provider::Platform, "tf.example.com/acme/harness-platform")?).apply()?;
    assert_eq!(workspace.writes().len(), 1);
    Ok(())
}
