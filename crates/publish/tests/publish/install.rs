//! A signed release of the providers as they are built, installed in each way by a real CLI.

// Elsewhere the CLI cannot be told to trust the registry's certificate.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Result, anyhow, ensure};
use clap::Parser;
use harness_publish::Project;
use harness_publish::release::{self, Options};
use harness_testkit::{Provider, Workspace, paths, wait_until_startable};
use provider_command::{executable_name, host_platform};
use xshell::Shell;

use crate::keyring::Keyring;
use crate::registry::{Registry, asset, zip};

/// A version of the Go provider's that the release's drop-in also goes by.
pub const PINNED: &str = "0.45.1";

/// The release, which is made once. Its programs are beside it, in `built/`.
pub fn dist() -> Result<&'static Path> {
    static DIST: OnceLock<Result<PathBuf>> = OnceLock::new();
    let dist = DIST.get_or_init(make_release).as_deref();
    dist.map_err(|error| anyhow!("{error:#}"))
}

fn make_release() -> Result<PathBuf> {
    let project = Project {
        target: Path::new(env!("CARGO_TARGET_TMPDIR")).join("release"),
        ..Project::checkout()?
    };
    let (shell, keyring) = (Shell::new()?, Keyring::new()?);
    let binaries = project.target.join("built");
    let folder = shell.create_dir(binaries.join(host_platform()))?;
    for product in &project.products {
        shell.copy_file(paths::binaries()?.join(product.program()), &folder)?;
    }
    let emulator = format!("harness-emulator{}", std::env::consts::EXE_SUFFIX);
    shell.copy_file(paths::binaries()?.join(emulator), &folder)?;
    let binaries = format!("--binaries={}", binaries.display());
    let pinned = format!("--drop-in-version={PINNED}");
    let args = [
        "release",
        "--platform=host",
        "--dynamic",
        &binaries,
        &pinned,
    ]
    .map(String::from);
    let options = Options::try_parse_from(args.into_iter().chain(keyring.args()))?;
    release::run(&project, &options)?;
    Ok(project.target.join("dist"))
}

fn source(registry: &Registry, provider: Provider) -> String {
    format!("{}/acme/{}", registry.host(), provider.name())
}

/// What `init` says as it fails, on one line.
fn init_fails(workspace: &Workspace) -> Result<String> {
    let run = workspace.try_run(&["init", "-no-color"])?;
    ensure!(!run.succeeded, "{run}");
    Ok(run.stderr.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[test]
fn a_registry_installs_both_providers_signed_and_locked() -> Result<()> {
    let registry = Registry::serve(dist()?)?;
    for provider in Provider::ALL {
        let workspace = registry.workspace()?;
        workspace.starter(provider, &source(&registry, provider))?;
        let said = workspace.run(&["init", "-no-color"])?.stdout;
        assert!(said.contains("signed, key ID"), "{said}");

        let lock = fs::read_to_string(workspace.path().join(".terraform.lock.hcl"))?;
        let sums = fs::read_to_string(dist()?.join(asset(provider, "SHA256SUMS")))?;
        assert!(lock.contains(&format!("zh:{}", &sums[..64])), "{lock}");
        workspace.apply()?;
    }
    Ok(())
}

#[test]
fn a_tampered_zip_or_checksum_file_is_refused() -> Result<()> {
    let (registry, provider) = (Registry::serve(dist()?)?, Provider::FirstGen);
    let workspace = registry.workspace()?;
    workspace.starter(provider, &source(&registry, provider))?;

    registry.put(
        &zip(provider),
        fs::read(dist()?.join(zip(Provider::Platform)))?,
    );
    let said = init_fails(&workspace)?;
    assert!(said.contains("archive has incorrect checksum"), "{said}");

    let (zip, sums) = (zip(provider), asset(provider, "SHA256SUMS"));
    let extra = format!("{}  extra.zip\n", "0".repeat(64));
    registry.put(&zip, fs::read(dist()?.join(&zip))?);
    registry.put(&sums, fs::read_to_string(dist()?.join(&sums))? + &extra);
    let said = init_fails(&workspace)?;
    assert!(said.contains("invalid signature"), "{said}");
    Ok(())
}

#[test]
fn the_mirror_serves_over_https_with_its_hashes() -> Result<()> {
    let (registry, provider) = (Registry::serve(dist()?)?, Provider::FirstGen);
    let workspace = registry.mirrored_workspace()?;
    workspace.starter(provider, &provider.source())?;
    let said = workspace.run(&["init", "-no-color"])?.stdout;
    assert!(said.contains("verified checksum"), "{said}");
    Ok(())
}

#[test]
fn a_released_binary_installs_itself_for_a_plain_init_and_uninstalls() -> Result<()> {
    for provider in Provider::ALL {
        let (workspace, download) = (Workspace::bare()?, tempfile::tempdir()?);
        let archive = fs::File::open(dist()?.join(zip(provider)))?;
        ::zip::ZipArchive::new(archive)?.extract(&download)?;
        let program = executable_name(provider.name(), env!("CARGO_PKG_VERSION"), "");
        let program = download.path().join(program);
        wait_until_startable(&program)?;

        workspace.install(&program)?;
        workspace
            .starter(provider, &provider.source())?
            .init_and_cycle()?;

        let uninstall = || workspace.program(&program).arg("uninstall").output();
        assert!(uninstall()?.status.success());
        assert_eq!(
            fs::read_dir(workspace.path().join(".terraform.d/plugins"))?.count(),
            0
        );
        assert!(String::from_utf8(uninstall()?.stderr)?.contains("is not installed"));
    }
    Ok(())
}
