//! OpenPGP signatures. GnuPG makes them, so the key may be in an agent or on a card.

use std::env;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;
use xshell::{Cmd, Shell};

/// Holds the key's passphrase, where no agent can ask for it.
const PASSPHRASE: &str = "GPG_PASSPHRASE";

/// OpenPGP's numbers for these algorithms.
const RSA_AND_DSA: [&str; 3] = ["1", "3", "17"];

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
        signer.ensure_registry_takes_it()?;
        Ok(signer)
    }

    /// The registry would say so only once the release's tag is public.
    fn ensure_registry_takes_it(&self) -> Result<()> {
        let list = ["--with-colons", "--list-keys", "--", self.key];
        for record in String::from_utf8_lossy(&output(self.gpg().args(list))?).lines() {
            let field = |at: usize| record.split(':').nth(at).unwrap_or_default();
            let [kind, validity, algorithm, id, uses] = [0, 1, 3, 4, 11].map(field);
            // A subkey counts if it can sign, unless it has expired or is revoked.
            let may_sign = kind == "sub" && uses.contains('s') && !matches!(validity, "e" | "r");
            ensure!(
                !(kind == "pub" || may_sign) || RSA_AND_DSA.contains(&algorithm),
                "the key {id} is of another kind, and the Terraform Registry takes only RSA and \
                 DSA: make one with `gpg --quick-generate-key NAME rsa4096`"
            );
        }
        Ok(())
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
