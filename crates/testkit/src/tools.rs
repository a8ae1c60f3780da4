//! Pinned programs from conda-forge, installed under `target/`.

use std::env::consts;
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use ruzstd::decoding::StreamingDecoder;
use sha2::{Digest, Sha256};

use crate::{paths, wait_until_startable};

const CHANNEL: &str = "https://conda.anaconda.org/conda-forge/linux-64";

pub struct Tool {
    pub package: &'static str,
    program: &'static str,
    sha256: &'static str,
}

/// The oldest CLI that the docs promise.
pub const OLDEST_TERRAFORM: Tool = Tool {
    package: "terraform-1.3.9-ha8f183a_0",
    program: "terraform",
    sha256: "62e7890d979d23d430c25d8786fb754615f658d51866cb672b0c60711cfc9303",
};
pub const NEWEST_TERRAFORM: Tool = Tool {
    package: "terraform-1.15.5-h76a2195_0",
    program: "terraform",
    sha256: "d44ba975db5801a2e841c0aebfc1d6743c7010450ab38d196a259102e9cb7c1e",
};
pub const OPENTOFU: Tool = Tool {
    package: "opentofu-1.11.5-ha770c72_0",
    program: "tofu",
    sha256: "e960bb0f76a530a78c50a36f9e4cbfc69c64dcf2162382a1d250afa7f8dca27b",
};
pub const TERRAGRUNT: Tool = Tool {
    package: "terragrunt-1.0.6-ha8f183a_0",
    program: "terragrunt",
    sha256: "bed28a0fdffa2fe633ca62e6219b281c96d24d0df6c4187a02bb34e8ed5318e3",
};
pub const ACTIONLINT: Tool = Tool {
    package: "actionlint-1.7.12-h8bc977c_0",
    program: "actionlint",
    sha256: "1fff5ee0d83045ef90104ca83f52b4c44feb4ab2036fc7903fe9733f50721209",
};

impl Tool {
    /// The program, which is installed on first use.
    pub fn path(&self) -> Result<PathBuf> {
        let folder = paths::target()?.join("tools").join(self.package);
        let path = folder.join(self.program);
        static INSTALLING: Mutex<()> = Mutex::new(());
        let _one_at_a_time = INSTALLING.lock();
        if !path.is_file() {
            self.install(&path)?;
        }
        Ok(path)
    }

    pub fn install(&self, destination: &Path) -> Result<()> {
        let is_pinned = (consts::OS, consts::ARCH) == ("linux", "x86_64");
        let program = self.program;
        ensure!(is_pinned, "{program} is pinned only for Linux on x86-64");
        let url = format!("{CHANNEL}/{}.conda", self.package);
        eprintln!("Installing {url}");
        let archive = download(&url).with_context(|| format!("cannot download {url}"))?;
        self.unpack(&archive, destination)?;
        wait_until_startable(destination)
    }

    /// A `.conda` file is a zip around a tar compressed with zstd.
    fn unpack(&self, archive: &[u8], destination: &Path) -> Result<()> {
        let found = hex::encode(Sha256::digest(archive));
        let (name, sha256) = (self.package, self.sha256);
        ensure!(found == sha256, "{name} has SHA-256 {found}, not {sha256}");

        let mut zip = zip::ZipArchive::new(Cursor::new(archive))?;
        let files = StreamingDecoder::new(zip.by_name(&format!("pkg-{name}.tar.zst"))?)?;
        let program = Path::new("bin").join(self.program);
        for entry in tar::Archive::new(files).entries()? {
            let mut entry = entry?;
            if entry.path()?.ends_with(&program) {
                // Under another name first, so that an interrupted install is not taken for a whole one.
                let partial = destination.with_extension("partial");
                destination.parent().map(fs::create_dir_all).transpose()?;
                entry.unpack(&partial)?;
                return Ok(fs::rename(partial, destination)?);
            }
        }
        bail!("{name} has no {}", program.display())
    }
}

#[tokio::main(flavor = "current_thread")]
async fn download(url: &str) -> Result<Vec<u8>> {
    let request = reqwest::Client::builder().build()?.get(url);
    let response = request.timeout(Duration::from_secs(600)).send().await?;
    Ok(response.error_for_status()?.bytes().await?.into())
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_archive_with_another_checksum_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let refusal = super::OPENTOFU.unpack(b"tampered", &folder.path().join("tofu"));
        assert!(refusal.unwrap_err().to_string().contains("has SHA-256"));
    }
}
