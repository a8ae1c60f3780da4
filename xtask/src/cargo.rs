//! Calling cargo from within cargo.

use std::env;

use anyhow::Result;
use harness_testkit::{Provider, paths};
use xshell::Shell;

pub fn run<'a>(args: impl IntoIterator<Item = &'a str>) -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(paths::root());
    let cargo = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    Ok(shell.cmd(cargo).args(args).run()?)
}

pub fn build(providers: &[Provider]) -> Result<()> {
    build_with("dev", providers)
}

pub fn build_with(profile: &str, providers: &[Provider]) -> Result<()> {
    // `--package` leaves out the features that the test kit turns on. `--bin` keeps them, so that
    // a dev build reuses what the tests have built.
    let flag = if profile == "dev" { "bin" } else { "package" };
    let binaries: Vec<_> = (providers.iter())
        .map(|&provider| format!("--{flag}={}", package(provider)))
        .collect();
    let build = ["build", "--profile", profile].into_iter();
    run(build.chain(binaries.iter().map(String::as_str)))
}

/// The name of a provider's package, and of its binary.
pub fn package(provider: Provider) -> String {
    format!("terraform-provider-{}", provider.name())
}
