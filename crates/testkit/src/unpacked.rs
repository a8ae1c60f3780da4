//! Programs that a test process has written itself.

use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::process::poll;

/// Call this before the first use of `program`. A child that another thread forks meanwhile
/// inherits the handle that wrote it, and Linux starts no file that is open for writing.
pub fn wait_until_startable(program: &Path) -> Result<()> {
    let mut trial = Command::new(program);
    trial.arg("--help").env("CHECKPOINT_DISABLE", "1");
    poll(Duration::from_secs(30), || match trial.output() {
        Err(error) if error.kind() == ErrorKind::ExecutableFileBusy => Ok(None),
        outcome => Ok(Some(outcome.map(drop)?)),
    })
    .with_context(|| format!("cannot start {}", program.display()))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs::File;
    use std::io::Write;
    use std::os::unix::fs::OpenOptionsExt;
    use std::thread;

    use super::*;

    #[test]
    fn a_program_starts_once_its_last_writer_is_gone() {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("program");
        let mut options = File::options();
        options.write(true).create_new(true).mode(0o755);
        let mut writer = options.open(&program).unwrap();
        writer.write_all(b"#!/bin/sh\n").unwrap();
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(100));
            drop(writer);
        });
        wait_until_startable(&program).unwrap();
        assert!(Command::new(&program).status().unwrap().success());
    }
}
