//! The project's own commands: `cargo xtask --help`.

mod cargo;
mod cli;
mod compat;
mod conform;
mod demo;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use harness_testkit::paths;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run all tests, with a real CLI against the emulator
    Test {
        /// Passed on to `cargo test`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<String>,
    },
    /// Use both providers side by side against the emulator: apply, see drift, destroy
    Demo,
    /// Check what the last test run sent against Harness's own API descriptions
    Conform {
        /// The folder that holds the descriptions
        #[arg(value_name = "DIR")]
        reference: PathBuf,
    },
    /// Compare schemas with a provider that has the Go provider's, and swap state with it
    Compat(compat::Args),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Test { args } => test(&args),
        Task::Demo => demo::run(),
        Task::Conform { reference } => conform::run(&reference, &paths::recordings()?),
        Task::Compat(args) => compat::run(&args),
    }
}

fn test(args: &[String]) -> Result<()> {
    cli::ensure()?;
    // With the tests, so that features resolve as they will for `cargo test` and all is built once.
    cargo::run(["build", "--workspace", "--all-targets"])?;
    let recordings = paths::recordings()?;
    if recordings.exists() {
        fs::remove_dir_all(recordings)?;
    }
    let args = args.iter().map(String::as_str);
    cargo::run(["test", "--workspace"].into_iter().chain(args))
}
