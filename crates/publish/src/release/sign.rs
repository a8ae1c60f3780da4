//! OpenPGP signatures. GnuPG makes them, so the key may be in an agent or on a card.

use std::env;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;
use xshell::{Cmd, Shell};

/// Holds the key's passphrase, where no agent can ask for it.
const PASSPHRASE: &str = "GPG_PASSPHRASE";

pub struct Signer<'a> {
    shell: Shell,
    key: &'a str,
    home: Option<&'a Path>,
}

impl<'a> Signer<'a> {
    /// Tries the key at once, so that a wrong one does not cost a build.
    pub fn new(key: &'a str, home: Option<&'a Path>) -> Result<Self> {
        let shell = Shell::new()?;
        let signer = Self { shell, key, home };
        signer.sign(NamedTempFile::new()?.path())?;
        Ok(signer)
    }

    /// A detached signature. The registries take it only in binary form.
    pub fn sign(&self, file: &Path) -> Result<Vec<u8>> {
        let mut gpg = self.gpg().args(["--local-user", self.key, "--no-armor"]);
        if let Ok(passphrase) = env::var(PASSPHRASE) {
            let from_input = ["--pinentry-mode=loopback", "--passphrase-fd=0"];
            gpg = gpg.args(from_input).stdin(passphrase);
        }
        let gpg = gpg.args(["--output=-", "--detach-sign"]).arg(file);
        output(gpg).with_context(|| format!("cannot sign with the key {}", self.key))
    }

    pub fn public_key(&self) -> Result<Vec<u8>> {
        output(self.gpg().args(["--armor", "--export", "--", self.key]))
    }

    fn gpg(&self) -> Cmd<'_> {
        let home = self.home.map(|home| ("GNUPGHOME", home));
        self.shell.cmd("gpg").arg("--batch").envs(home)
    }
}

fn output(gpg: Cmd) -> Result<Vec<u8>> {
    let output = gpg.ignore_status().output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", complaint.trim());
    Ok(output.stdout)
}
