//! A Terraform or OpenTofu CLI, for a machine that has none.

use std::env;

use anyhow::{Context, Result};
use harness_testkit::{paths, tools};

/// Installs the pinned OpenTofu under `target/`, unless the testkit finds a CLI already.
pub fn ensure() -> Result<()> {
    match paths::cli() {
        Ok(_) => Ok(()),
        Err(error) if env::var_os(paths::CLI_VARIABLE).is_some() => Err(error),
        Err(_) => (tools::OPENTOFU.install(&paths::installed_cli()?))
            .context("neither terraform nor tofu is on the PATH"),
    }
}
