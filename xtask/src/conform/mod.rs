//! Checks what the providers send, and what the emulator answers, against Harness's own descriptions.
//!
//! A provider and an emulator can agree with each other and both be wrong. Neither wrote these files.

mod first_gen;
mod platform;
mod report;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use harness_emulator::Exchange;

pub use report::Report;

/// `reference` holds the descriptions, and `recordings` the exchanges that the tests left.
pub fn run(reference: &Path, recordings: &Path) -> Result<()> {
    let exchanges = if recordings.exists() {
        read(recordings)?
    } else {
        Vec::new()
    };
    let (first_gen, next_gen): (Vec<_>, Vec<_>) =
        (exchanges.into_iter()).partition(|exchange| exchange.path.starts_with("/api/"));
    let mut failures = 0;
    for (generation, exchanges, mut report) in [
        (
            "FirstGen",
            &first_gen,
            first_gen::check(reference, &first_gen)?,
        ),
        ("NextGen", &next_gen, platform::check(reference, &next_gen)?),
    ] {
        if exchanges.is_empty() {
            let folder = recordings.display();
            report.fail(format!(
                "no recordings in {folder}: run `cargo xtask test` first"
            ));
        }
        print!("{generation}: {report}");
        failures += report.failures.len();
    }
    ensure!(
        failures == 0,
        "{failures} checks against {} failed",
        reference.display()
    );
    Ok(())
}

/// The exchanges of every `*.jsonl` file in or below `folder`.
fn read(folder: &Path) -> Result<Vec<Exchange>> {
    let mut exchanges = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let path = entry?.path();
        if path.is_dir() {
            exchanges.extend(read(&path)?);
        } else if path
            .extension()
            .is_some_and(|extension| extension == "jsonl")
        {
            let context = || format!("cannot read the recording {}", path.display());
            let text = fs::read_to_string(&path).with_context(context)?;
            for exchange in serde_json::Deserializer::from_str(&text).into_iter() {
                exchanges.push(exchange.with_context(context)?);
            }
        }
    }
    Ok(exchanges)
}
