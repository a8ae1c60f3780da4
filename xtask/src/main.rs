//! The project's own commands: `cargo xtask --help`.

mod cargo;
mod cli;
mod compat;
mod conform;
mod demo;
mod examples;
mod install;
mod smoke;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use harness_testkit::{Provider, paths, tools};
use xshell::Shell;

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
    /// Apply the whole configurations on Terraform 1.3, and on the newest Terraform and OpenTofu
    Examples,
    /// Measure plans against single reads, a peer and a no-op floor
    Bench(HandedOn),
    /// Write each provider's registry pages, and check all links
    Docs(HandedOn),
    /// Write each provider's changelog from the notes in .changelog/
    Changelog(HandedOn),
    /// Build both providers, and write what the registries take to target/dist/
    Release(HandedOn),
    /// Add a release to a mirror, beside the versions that it holds
    Mirror(HandedOn),
    /// Install the release in target/dist/ as a user would, and apply an example
    Smoke(smoke::Args),
    /// Build both providers, and put them where `terraform init` finds them
    Install(install::Args),
    /// Check the GitHub Actions workflows with actionlint
    Actionlint,
}

/// The arguments of a command that `crates/publish` or `crates/bench` carries out.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
struct HandedOn {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    args: Vec<String>,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Test { args } => test(&args),
        Task::Demo => demo::run(),
        Task::Conform { reference } => conform::run(&reference, &paths::recordings()?),
        Task::Compat(args) => compat::run(&args),
        Task::Examples => examples::run(),
        Task::Bench(rest) => bench(&rest),
        Task::Docs(rest) => publish("docs", &rest),
        Task::Changelog(rest) => publish("changelog", &rest),
        Task::Release(rest) => publish("release", &rest),
        Task::Mirror(rest) => publish("mirror", &rest),
        Task::Smoke(args) => smoke::run(&args),
        Task::Install(args) => install::run(&args),
        Task::Actionlint => actionlint(),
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
    // Many tests wait on a timer, so one thread for each core would leave cores idle.
    let threads = std::thread::available_parallelism()?.get() + 2;
    let threads = format!("--config=env.RUST_TEST_THREADS='{threads}'");
    let args = args.iter().map(String::as_str);
    cargo::run(["test", "--workspace", &threads].into_iter().chain(args))
}

/// Runs in the caller's folder, which paths among the arguments are relative to.
fn publish(task: &str, rest: &HandedOn) -> Result<()> {
    cargo::run(["build", "--quiet", "--bin=publish"])?;
    let shell = Shell::new()?;
    let program = shell.cmd(paths::binaries()?.join("publish"));
    Ok(program.arg(task).args(&rest.args).quiet().run()?)
}

/// The benchmark holds the emulator, so it is built as the providers are.
fn bench(rest: &HandedOn) -> Result<()> {
    cli::ensure()?;
    let is_given = |flag| rest.args.iter().any(|arg| arg == flag);
    let (profile, folder) = match is_given("--debug") || is_given("--help") {
        true => ("dev", "debug"),
        false => ("release", "release"),
    };
    cargo::build_with(profile, &Provider::ALL)?;
    cargo::run(["build", "--profile", profile, "--package=harness-bench"])?;
    let shell = Shell::new()?;
    let program = shell.cmd(paths::target()?.join(folder).join("bench"));
    Ok(program.args(&rest.args).quiet().run()?)
}

fn actionlint() -> Result<()> {
    let shell = Shell::new()?;
    let workflows = shell.read_dir(paths::root().join(".github/workflows"))?;
    Ok(shell.cmd(tools::ACTIONLINT.path()?).args(workflows).run()?)
}
