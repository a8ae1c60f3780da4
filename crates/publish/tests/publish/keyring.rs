//! A signing key that is made for one test.

use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;
use xshell::{Cmd, Shell};

const KEY: &str = "releases@example.com";

pub struct Keyring {
    shell: Shell,
    home: TempDir,
}

impl Keyring {
    pub fn new() -> Result<Self> {
        Self::of("rsa2048")
    }

    pub fn of(algorithm: &str) -> Result<Self> {
        let (shell, home) = (Shell::new()?, TempDir::new()?);
        let keyring = Self { shell, home };
        let generate = ["--passphrase", "", "--quick-generate-key", KEY, algorithm];
        keyring.run("gpg").arg("--batch").args(generate).run()?;
        Ok(keyring)
    }

    /// Adds a subkey for `usage`, such as `sign`. GnuPG signs with the newest that can.
    pub fn with_subkey(self, algorithm: &str, usage: &str) -> Result<Self> {
        let keys = self.run("gpg").args(["--with-colons", "-k"]).read()?;
        let fingerprint = keys.lines().find_map(|line| line.strip_prefix("fpr:"));
        let fingerprint = fingerprint.unwrap_or_default().trim_matches(':');
        let add = ["--batch", "--passphrase", "", "--quick-add-key"];
        (self
            .run("gpg")
            .args(add)
            .args([fingerprint, algorithm, usage]))
        .run()?;
        Ok(self)
    }

    /// The arguments of `release` that sign with it.
    pub fn args(&self) -> [String; 2] {
        let home = self.home.path().display();
        [format!("--key={KEY}"), format!("--keyring={home}")]
    }

    pub fn verify(&self, signature: &Path, file: &Path) -> Result<()> {
        let gpg = self.run("gpg").arg("--verify");
        Ok(gpg.args([signature, file]).run()?)
    }

    fn run(&self, program: &str) -> Cmd<'_> {
        let command = self.shell.cmd(program).quiet().ignore_stderr();
        command.arg("--homedir").arg(self.home.path())
    }
}

impl Drop for Keyring {
    fn drop(&mut self) {
        // If this fails, the keyring's agent still ends once its folder is gone.
        let _ = self.run("gpgconf").args(["--kill", "gpg-agent"]).run();
    }
}
