//! Installing both providers from the checkout.

use std::env::consts;
use std::path::{Path, PathBuf};

use anyhow::Result;
use harness_testkit::{Provider, paths};
use xshell::Shell;

use crate::cargo;

#[derive(clap::Args)]
pub struct Args {
    /// The cargo profile to build with
    #[arg(long, default_value = "release")]
    profile: String,
    /// Passed on to each provider's `install`: --source HOST/NAMESPACE, --mirror DIR, --dir DIR
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    args: Vec<String>,
}

pub fn run(Args { profile, args }: &Args) -> Result<()> {
    cargo::build_with(profile, &Provider::ALL)?;
    let folder = paths::target()?.join(if profile == "dev" { "debug" } else { profile });
    let shell = Shell::new()?;
    for provider in Provider::ALL {
        let program = shell.cmd(binary(&folder, provider));
        program.arg("install").args(args).run()?;
    }
    Ok(())
}

/// The provider's program in a folder that cargo wrote.
pub fn binary(folder: &Path, provider: Provider) -> PathBuf {
    folder.join(cargo::package(provider) + consts::EXE_SUFFIX)
}
