//! A CLI process.

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::Run;

/// Turns a hang into a failure. No sound run comes near it.
const TIMEOUT: Duration = Duration::from_secs(300);

/// A CLI command that has been started. Dropping it kills the command.
pub struct Running {
    child: Child,
    command: String,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
    log: NamedTempFile,
}

impl Running {
    pub(crate) fn start(mut command: Command) -> Result<Self> {
        let (stdout, stderr) = (NamedTempFile::new()?, NamedTempFile::new()?);
        let log = NamedTempFile::new()?;
        let child = command
            .env("TF_LOG_PATH", log.path())
            .stdin(Stdio::null())
            .stdout(stdout.reopen()?)
            .stderr(stderr.reopen()?)
            .spawn()
            .with_context(|| format!("cannot start {}", command.get_program().display()))?;
        let words: Vec<_> = command.get_args().map(|a| a.to_string_lossy()).collect();
        Ok(Self {
            child,
            command: words.join(" "),
            stdout,
            stderr,
            log,
        })
    }

    /// Returns once `condition` holds, and fails if the command ends before that.
    pub fn wait_until(&mut self, mut condition: impl FnMut() -> bool) -> Result<()> {
        let (child, command) = (&mut self.child, &self.command);
        poll(TIMEOUT, || {
            let ended = child.try_wait()?.is_some();
            let holds = condition();
            ensure!(holds || !ended, "`{command}` ended too soon");
            Ok(holds.then_some(()))
        })
    }

    /// Returns once the log holds `text`.
    pub fn wait_for_log(&mut self, text: &str) -> Result<()> {
        self.wait_for(self.log.path().to_owned(), text)
    }

    /// Returns once the command has printed `text`.
    pub fn wait_for_output(&mut self, text: &str) -> Result<()> {
        self.wait_for(self.stdout.path().to_owned(), text)
    }

    fn wait_for(&mut self, file: PathBuf, text: &str) -> Result<()> {
        self.wait_until(|| fs::read_to_string(&file).is_ok_and(|log| log.contains(text)))
    }

    /// Does what Ctrl-C does: sends SIGINT to the CLI and to its providers.
    #[cfg(unix)]
    pub fn interrupt(&self) -> Result<()> {
        self.signal("INT")
    }

    /// Sends a signal, such as `TERM`, to the CLI and to its providers.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) -> Result<()> {
        let status = Command::new("sh")
            .args(["-c", r#"kill -s "$0" -- "-$1""#, name])
            .arg(self.child.id().to_string())
            .status()?;
        ensure!(status.success(), "cannot signal `{}`", self.command);
        Ok(())
    }

    /// Waits for the end, whether that is success or failure.
    pub fn finish(mut self) -> Result<Run> {
        let status = poll(TIMEOUT, || Ok(self.child.try_wait()?))
            .with_context(|| format!("`{}` did not end", self.command))?;
        let text = |file: &NamedTempFile| {
            fs::read(file).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
        };
        Run::new(
            self.command.clone(),
            status.success(),
            text(&self.stdout)?,
            text(&self.stderr)?,
            text(&self.log)?,
        )
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Both fail only if the process is already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub(crate) fn poll<T>(
    timeout: Duration,
    mut attempt: impl FnMut() -> Result<Option<T>>,
) -> Result<T> {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt()? {
            return Ok(value);
        }
        ensure!(start.elapsed() < timeout, "gave up after {timeout:?}");
        thread::sleep(Duration::from_millis(5));
    }
}
