//! A network mirror that takes one release after another.

// Elsewhere the CLI cannot be told to trust the mirror's certificate.
#![cfg(target_os = "linux")]

use anyhow::Result;
use harness_publish::{mirror, schema};
use xshell::{Shell, cmd};

use crate::registry::Registry;
use crate::release::{built, run};
use crate::sample::{Checkout, refusal};

fn release(checkout: &mut Checkout, version: &str) -> Result<()> {
    checkout.project.version = version.parse()?;
    schema::freeze(&checkout.project)?;
    run(checkout, &["--unsigned"])
}

/// Fails unless a real CLI installs each of `versions` from the checkout's folder `mirror`.
fn install(checkout: &Checkout, versions: &[&str]) -> Result<()> {
    let registry = Registry::files(checkout.project.root.clone())?;
    for version in versions {
        let workspace = registry.mirrored_workspace()?;
        let wanted =
            format!(r#"harness = {{ source = "harness/harness", version = "{version}" }}"#);
        workspace.config(format!(
            "terraform {{\nrequired_providers {{\n{wanted}\n}}\n}}"
        ))?;
        workspace.run(&["init", "-no-color"])?;
    }
    Ok(())
}

#[test]
fn a_release_that_is_copied_over_an_older_one_hides_no_version() -> Result<()> {
    let (mut checkout, shell) = (built()?, Shell::new()?);
    shell.change_dir(&checkout.project.root);
    let versions = ["0.46.0", "0.47.0"];
    for version in versions {
        release(&mut checkout, version)?;
        cmd!(shell, "cp -R target/dist/mirror .").run()?;
    }
    install(&checkout, &versions)
}

#[test]
fn a_release_is_merged_with_versions_that_the_checkout_does_not_know() -> Result<()> {
    let mut checkout = built()?;
    let options = mirror::Options {
        into: checkout.project.root.join("mirror"),
        release: None,
    };
    let said = refusal(mirror::run(&checkout.project, &options));
    assert!(said.ends_with("holds no release"), "{said}");

    // The first stands for one of the Go provider's, which has the same address.
    let versions = ["0.45.0", "0.46.0"];
    for version in versions {
        std::fs::remove_dir_all(checkout.project.root.join(".changelog"))?;
        release(&mut checkout, version)?;
        mirror::run(&checkout.project, &options)?;
    }
    install(&checkout, &versions)
}
