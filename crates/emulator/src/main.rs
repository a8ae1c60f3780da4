//! The `harness-emulator` command.

mod supervise;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use harness_emulator::{AccountFile, Emulator, Fault, Options, Snapshot, YamlSchema};

use crate::supervise::Signals;

/// A stateful local Harness, FirstGen and NextGen, with one account held in memory.
///
/// Runs COMMAND with the environment variables that point a client at it. With no COMMAND, it
/// prints them and serves until stopped.
#[derive(Parser)]
#[command(name = "harness-emulator", version)]
struct Arguments {
    /// Address to serve on; port 0 takes any free port
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:0")]
    listen: SocketAddr,
    /// A YAML file of what the account has at the start, such as users, delegates and outcomes of runs
    #[arg(long, value_name = "FILE")]
    seed: Option<PathBuf>,
    /// Serve the folder DIR as the branch `main` of the repository REPO; may be repeated
    #[arg(long = "git", value_name = "REPO=DIR", value_parser = repository)]
    repositories: Vec<(String, PathBuf)>,
    /// Start from the account that --save put in this file
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Save the account, secrets included, to this file at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print a line on standard error for each request
    #[arg(long)]
    log: bool,
    /// Time added to every request, such as 50ms
    #[arg(long, value_name = "DURATION", default_value = "0s", value_parser = humantime::parse_duration)]
    latency: Duration,
    /// How long a new object stays invisible, such as 2s
    #[arg(long, value_name = "DURATION", default_value = "0s", value_parser = humantime::parse_duration)]
    visibility_delay: Duration,
    /// Limit on NextGen calls; Harness allows 1000
    #[arg(long, value_name = "CALLS")]
    platform_per_minute: Option<u32>,
    /// Limit on NextGen invitations; Harness allows 10
    #[arg(long, value_name = "CALLS")]
    invitations_per_minute: Option<u32>,
    /// Limit on FirstGen GraphQL calls; Harness allows 30
    #[arg(long, value_name = "CALLS")]
    graphql_per_minute: Option<u32>,
    /// Limit on FirstGen REST calls; Harness allows 50
    #[arg(long, value_name = "CALLS")]
    rest_per_minute: Option<u32>,
    /// A failure to inject, such as 'status=429&path=/connectors&times=2'; may be repeated
    ///
    /// Written as a query string. Give one effect: status=CODE (with message=TEXT or reply=BODY if
    /// wanted), html=CODE, delay=DURATION, drop, drop-after-work or fail-after-work. Narrow it with
    /// method=NAME, path=PART, body=PART, skip=COUNT and times=COUNT.
    #[arg(long = "fault", value_name = "FAULT")]
    faults: Vec<Fault>,
    /// A JSON Schema that pipelines must fit, such as v0/pipeline.json of harness/harness-schema
    #[arg(long, value_name = "FILE", value_parser = |path: &str| YamlSchema::read(path).map_err(|error| format!("{error:#}")))]
    yaml_schema: Option<YamlSchema>,
    /// A program to run, such as `terraform test`. Its exit status becomes the emulator's
    #[arg(last = true)]
    command: Vec<OsString>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    run(Arguments::parse()).await.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

async fn run(arguments: Arguments) -> Result<ExitCode> {
    let file = arguments
        .save
        .as_deref()
        .map(AccountFile::new)
        .transpose()?;
    let account = arguments.account(file.as_ref())?;
    let mut signals = Signals::listen().context("cannot listen for signals")?;
    let options = Options {
        listen: arguments.listen,
        latency: arguments.latency,
        visibility_delay: arguments.visibility_delay,
        platform_per_minute: arguments.platform_per_minute,
        invitations_per_minute: arguments.invitations_per_minute,
        graphql_per_minute: arguments.graphql_per_minute,
        rest_per_minute: arguments.rest_per_minute,
        faults: arguments.faults,
        yaml_schema: arguments.yaml_schema,
        record: false,
        log: arguments.log,
        ..Options::default()
    };
    let emulator = Emulator::serve(account, options)?;
    let save = || (file.iter()).try_for_each(|file| file.save(&emulator.snapshot()));

    let ended = match arguments.command.as_slice() {
        [program, arguments @ ..] => {
            let child = supervise::start(program, arguments, emulator.env())?;
            // A failure shows when the last save fails too.
            let save_early = || drop(save());
            supervise::wait(child, &mut signals, save_early).await
        }
        [] => {
            print_exports(&emulator)?;
            signals.next().await;
            Ok(ExitCode::SUCCESS)
        }
    };
    save()?;
    for entry in emulator.unmatched_outcomes() {
        // After a hangup there may be nowhere to write.
        let _ = writeln!(std::io::stderr(), "warning: {entry}");
    }
    ended
}

impl Arguments {
    /// `file` is where it will be saved.
    fn account(&self, file: Option<&AccountFile>) -> Result<Snapshot> {
        let is_loaded =
            |file: &AccountFile| self.load.as_ref().is_some_and(|path| file.is_at(path));
        if let Some((file, path)) = file.zip(self.save.as_ref()) {
            ensure!(
                is_loaded(file) || !file.holds_an_account(),
                "cannot save to {}: the account that is there would be lost. Name it in --load to go on with it, or delete it",
                path.display()
            );
        }
        // The first of a series of runs has nothing to load.
        let is_first_run = file.is_some_and(|file| is_loaded(file) && !file.exists());
        let mut account = match &self.load {
            Some(path) if !is_first_run => Snapshot::load(path)?,
            _ => Snapshot::default(),
        };
        if let Some(seed) = &self.seed {
            account.seed(seed)?;
        }
        let mut served = BTreeSet::new();
        for (repository, folder) in &self.repositories {
            ensure!(served.insert(repository), "--git names {repository} twice");
            account.serve_folder(repository, folder)?;
        }
        Ok(account)
    }
}

fn repository(text: &str) -> Result<(String, PathBuf), &'static str> {
    let parts = text.split_once('=');
    let parts = parts.filter(|(name, folder)| !name.is_empty() && !folder.is_empty());
    let (name, folder) = parts.ok_or("write it as REPO=DIR, such as definitions=./git")?;
    Ok((name.to_owned(), folder.into()))
}

fn print_exports(emulator: &Emulator) -> std::io::Result<()> {
    // One write, so that a script that waits for the first line finds them all.
    let exports: String = emulator
        .env()
        .iter()
        .map(|(name, value)| format!("export {name}={value}\n"))
        .collect();
    std::io::stdout().write_all(exports.as_bytes())
}
