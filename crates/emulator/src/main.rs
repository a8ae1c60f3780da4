//! The `harness-emulator` command.

use std::ffi::OsString;
use std::io::Write;
use std::net::SocketAddr;
use std::process::{Command, ExitCode};
use std::time::Duration;

use anyhow::Context;
use clap::Parser;
use harness_emulator::{Emulator, Fault, Options};

/// A stateful local Harness, FirstGen and NextGen, with one new account held in memory.
///
/// Runs COMMAND with the environment variables that point a client at it. With no COMMAND, it
/// prints them and serves until stopped.
#[derive(Parser)]
#[command(name = "harness-emulator", version)]
struct Arguments {
    /// Address to serve on; port 0 takes any free port
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:0")]
    listen: SocketAddr,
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
    /// A program to run, such as `terraform test`. Its exit status becomes the emulator's
    #[arg(last = true)]
    command: Vec<OsString>,
}

fn main() -> anyhow::Result<ExitCode> {
    let arguments = Arguments::parse();
    let emulator = Emulator::start(Options {
        listen: arguments.listen,
        latency: arguments.latency,
        visibility_delay: arguments.visibility_delay,
        platform_per_minute: arguments.platform_per_minute,
        invitations_per_minute: arguments.invitations_per_minute,
        graphql_per_minute: arguments.graphql_per_minute,
        rest_per_minute: arguments.rest_per_minute,
        faults: arguments.faults,
        record: false,
        ..Options::default()
    })?;

    if let [program, arguments @ ..] = arguments.command.as_slice() {
        let status = (Command::new(program).args(arguments))
            .envs(emulator.env())
            .status()
            .with_context(|| format!("cannot start {}", program.display()))?;
        let code = status.code().and_then(|code| u8::try_from(code).ok());
        return Ok(code.map_or(ExitCode::FAILURE, ExitCode::from));
    }

    // One write, so that a script that waits for the first line finds them all.
    let exports: String = emulator
        .env()
        .iter()
        .map(|(name, value)| format!("export {name}={value}\n"))
        .collect();
    std::io::stdout().write_all(exports.as_bytes())?;
    loop {
        std::thread::park();
    }
}
