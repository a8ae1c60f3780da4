//! Runs our providers and their baselines on the same estates, and prints a Markdown table.

mod estate;
mod export;
mod figure;
mod first_apply;
mod rows;
mod scaling;
mod site;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use crate::rows::Row;

/// Measure plans against single reads, a peer and a no-op floor. It needs Bash and GNU time
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Args {
    /// A provider with the Go provider's schema that calls no server
    #[arg(long, value_name = "BINARY")]
    peer: PathBuf,
    /// The rows to measure [default: all]
    #[arg(long, value_delimiter = ',')]
    rows: Vec<Row>,
    /// How often each timed plan is run
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    /// Use debug builds, with which only the counts of requests and the growth of CPU time mean anything
    #[arg(long)]
    debug: bool,
}

fn main() -> Result<()> {
    rows::measure(&Args::parse())
}
