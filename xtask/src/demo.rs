//! Both providers side by side, with the CLI's own output on the terminal.

use std::fs;

use anyhow::{Context, Result, ensure};
use harness_testkit::{Emulator, Provider, Workspace, paths};

use crate::{cargo, cli};

/// What `plan -detailed-exitcode` exits with when there are changes.
const CHANGES: i32 = 2;

pub fn run() -> Result<()> {
    cli::ensure()?;
    cargo::build(&Provider::ALL)?;
    let workspace = Workspace::side_by_side()?;
    let emulator = workspace.emulator();
    let config = paths::root().join("examples/side-by-side/main.tf");
    workspace.config(fs::read_to_string(config)?)?;
    let objects_at_start = emulator.objects().len();
    let step = |title: &str, args: &[&str], expected: i32| {
        println!("\n==> {title}\n");
        let status = workspace.command(args).arg("-compact-warnings").status()?;
        ensure!(
            status.code() == Some(expected),
            "{args:?} ended with {status}"
        );
        Ok(())
    };
    let (apply, plan) = (["apply", "-auto-approve"], ["plan", "-detailed-exitcode"]);

    println!("The emulator is at {}", emulator.endpoint());
    step("Apply examples/side-by-side", &apply, 0)?;
    step("A second plan is empty", &plan, 0)?;
    rename_project(emulator)?;
    step("Someone renames the project in Harness", &plan, CHANGES)?;
    step("Apply puts the name back", &apply, 0)?;
    step("Destroy", &["destroy", "-auto-approve"], 0)?;
    let left = emulator.objects().len().saturating_sub(objects_at_start);
    ensure!(left == 0, "{left} objects are left on the server");
    println!("\n==> The account is as it began");
    Ok(())
}

fn rename_project(emulator: &Emulator) -> Result<()> {
    let path = "/ng/api/projects/storefront?orgIdentifier=commerce";
    let (_, mut reply) = emulator.call("GET", path, None);
    let project = reply.pointer_mut("/data/project");
    let project = project.and_then(|project| project.as_object_mut());
    let project = project.context("the emulator has no project commerce/storefront")?;
    project.insert("name".to_owned(), "Renamed by hand".into());
    let body = serde_json::json!({"project": project});
    let (status, reply) = emulator.call("PUT", path, Some(body));
    ensure!(status == 200, "cannot rename the project: {reply}");
    Ok(())
}
