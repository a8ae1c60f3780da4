//! The release's second mirror, which has a provider under the address of the one that it replaces.

// Elsewhere the CLI cannot be told to trust the mirror's certificate.
#![cfg(target_os = "linux")]

use std::fs;

use anyhow::Result;
use harness_publish::mirror;
use harness_publish::release::Platform;
use harness_testkit::{Provider, Workspace, tools};
use provider_command::host_platform;

use crate::install::{PINNED, dist};
use crate::registry::Registry;
use crate::release::{built, run};
use crate::sample::refusal;

const LOCK: &str = ".terraform.lock.hcl";
const HOST: &str = "registry.terraform.io";

fn requiring(source: &str, version: &str) -> String {
    let harness = format!(r#"harness = {{ source = "{source}", version = "{version}" }}"#);
    format!("terraform {{\nrequired_providers {{\n{harness}\n}}\n}}\n")
}

fn hashes(lock: &str) -> Vec<&str> {
    lock.lines().filter(|line| line.contains("h1:")).collect()
}

#[test]
fn its_hashes_are_those_that_each_cli_works_out_for_every_platform() -> Result<()> {
    let mut checkout = built()?;
    checkout.project.products[0].drop_in = Some("former");
    run(&checkout, &["--unsigned", "--drop-in-version=0.45.1"])?;
    let mirror = checkout.project.target.join("dist/drop-in/mirror");
    let mut args = vec![format!("-fs-mirror={}", mirror.display())];
    args.extend(Platform::all().map(|platform| format!("-platform={platform}")));
    let args = ["providers", "lock"]
        .into_iter()
        .chain(args.iter().map(String::as_str));
    let args: Vec<_> = args.collect();

    for (cli, host, version) in [
        (tools::NEWEST_TERRAFORM, HOST, "0.46.0"),
        (tools::OPENTOFU, "registry.opentofu.org", "0.45.1"),
    ] {
        let mut workspace = Workspace::bare()?;
        workspace.set_cli(cli.path()?);
        workspace
            .config(requiring("harness/former", version))?
            .run(&args)?;
        let theirs = fs::read_to_string(workspace.path().join(LOCK))?;
        let ours = checkout.read(&format!("target/dist/drop-in/locks/{host}_{version}.hcl"))?;
        assert_eq!(hashes(&ours), hashes(&theirs));
        assert_eq!(hashes(&ours).len(), Platform::all().count());
    }
    Ok(())
}

#[test]
fn it_is_not_merged_over_another_provider_of_the_same_version() -> Result<()> {
    let checkout = built()?;
    run(&checkout, &["--unsigned"])?;
    let into = checkout.project.root.join("mirror");
    let merge = |release| {
        let into = into.clone();
        mirror::run(&checkout.project, &mirror::Options { into, release })
    };
    merge(None)?;
    merge(None)?;
    let said = refusal(merge(Some(dist()?.join("drop-in"))));
    assert!(said.contains("is another provider"), "{said}");
    Ok(())
}

/// A configuration for the Go provider, with the release's lock entry, must work as it is.
fn assert_serves(workspace: &mut Workspace) -> Result<()> {
    workspace.on_newest_terraform()?;
    let organization = r#"resource "harness_platform_organization" "retail" {
      identifier = "retail"
      name       = "Retail"
    }"#;
    workspace.config(requiring("harness/harness", PINNED) + organization)?;
    let entry = dist()?.join(format!("drop-in/locks/{HOST}_{PINNED}.hcl"));
    workspace.write(LOCK, fs::read(entry)?)?;
    workspace.run(&["init", "-no-color", "-lockfile=readonly"])?;
    assert_eq!(workspace.apply()?.changes.len(), 1);
    Ok(())
}

#[test]
fn a_runner_gets_it_over_https() -> Result<()> {
    let registry = Registry::files(dist()?.join("drop-in"))?;
    assert_serves(&mut registry.mirrored_workspace()?)
}

#[test]
fn a_runner_gets_it_from_a_zip_in_the_repository() -> Result<()> {
    let name = format!(
        "terraform-provider-harness_{PINNED}_{}.zip",
        host_platform()
    );
    let path = format!("{HOST}/harness/harness/{name}");
    let zip = fs::read(dist()?.join("drop-in/mirror").join(&path))?;
    let mut workspace = Workspace::bare()?;
    workspace.write(format!("terraform.d/plugins/{path}"), zip)?;
    assert_serves(&mut workspace)
}

#[test]
fn what_install_writes_has_the_releases_hash() -> Result<()> {
    let mut workspace = Workspace::bare()?;
    let program = format!("terraform-provider-{}", Provider::Platform.name());
    let mut install = workspace.program(
        &dist()?
            .with_file_name("built")
            .join(host_platform())
            .join(program),
    );
    install.args(["install", "--as=harness/harness", "--version", PINNED]);
    assert!(install.output()?.status.success());
    assert_serves(&mut workspace)
}
