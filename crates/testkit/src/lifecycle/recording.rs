//! The exchanges that `cargo xtask conform` checks.

use std::fs::{self, File};
use std::io::Write;

use anyhow::Result;
use harness_emulator::Exchange;

use crate::{Example, paths};

/// Adds to `<provider>/<type>.jsonl`, one exchange a line.
pub fn append(example: &Example, exchanges: &[Exchange]) -> Result<()> {
    let folder = paths::recordings()?.join(example.provider.name());
    fs::create_dir_all(&folder)?;
    let mut lines = Vec::new();
    for exchange in exchanges {
        serde_json::to_writer(&mut lines, exchange)?;
        lines.push(b'\n');
    }
    // One write, since two tests may record the same type at once.
    let path = folder.join(format!("{}.jsonl", example.type_name));
    let mut file = File::options().create(true).append(true).open(path)?;
    Ok(file.write_all(&lines)?)
}
