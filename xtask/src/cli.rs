//! A Terraform or OpenTofu CLI, for a machine that has none.

use std::env::{self, consts};
use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use harness_testkit::paths;
use ruzstd::decoding::StreamingDecoder;
use sha2::{Digest, Sha256};

const CHANNEL: &str = "https://conda.anaconda.org/conda-forge";

/// A build of OpenTofu on conda-forge.
struct Package {
    os: &'static str,
    arch: &'static str,
    subdir: &'static str,
    name: &'static str,
    sha256: &'static str,
}

const PINNED: [Package; 1] = [Package {
    os: "linux",
    arch: "x86_64",
    subdir: "linux-64",
    name: "opentofu-1.11.5-ha770c72_0",
    sha256: "e960bb0f76a530a78c50a36f9e4cbfc69c64dcf2162382a1d250afa7f8dca27b",
}];

/// Installs the pinned OpenTofu under `target/`, unless the testkit finds a CLI already.
pub fn ensure() -> Result<()> {
    match paths::cli() {
        Ok(_) => return Ok(()),
        Err(error) if env::var_os(paths::CLI_VARIABLE).is_some() => return Err(error),
        Err(_) => {}
    }
    let (os, arch) = (consts::OS, consts::ARCH);
    let package = PINNED.iter().find(|p| (p.os, p.arch) == (os, arch));
    let package = package.with_context(|| {
        format!("no CLI is pinned for {os} on {arch}: put `terraform` or `tofu` on the PATH")
    })?;
    let url = format!("{CHANNEL}/{}/{}.conda", package.subdir, package.name);
    eprintln!("Neither terraform nor tofu is on the PATH. Installing {url}");
    let archive = download(&url).with_context(|| format!("cannot download {url}"))?;
    package.install(&archive, &paths::installed_cli()?)
}

#[tokio::main(flavor = "current_thread")]
async fn download(url: &str) -> Result<Vec<u8>> {
    let request = reqwest::Client::builder().build()?.get(url);
    let response = request.timeout(Duration::from_secs(600)).send().await?;
    Ok(response.error_for_status()?.bytes().await?.into())
}

impl Package {
    /// A `.conda` file is a zip around a tar compressed with zstd.
    fn install(&self, archive: &[u8], destination: &Path) -> Result<()> {
        let digest = Sha256::digest(archive);
        let found: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        let Self { name, sha256, .. } = self;
        ensure!(found == *sha256, "{name} has SHA-256 {found}, not {sha256}");

        let mut zip = zip::ZipArchive::new(Cursor::new(archive))?;
        let files = StreamingDecoder::new(zip.by_name(&format!("pkg-{name}.tar.zst"))?)?;
        for entry in tar::Archive::new(files).entries()? {
            let mut entry = entry?;
            if entry.path()?.ends_with("bin/tofu") {
                // Under another name first, so that an interrupted install is not taken for a CLI.
                let partial = destination.with_extension("partial");
                destination.parent().map(fs::create_dir_all).transpose()?;
                entry.unpack(&partial)?;
                return Ok(fs::rename(partial, destination)?);
            }
        }
        bail!("{name} has no bin/tofu")
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_archive_with_another_checksum_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let refusal = super::PINNED[0].install(b"tampered", &folder.path().join("tofu"));
        assert!(refusal.unwrap_err().to_string().contains("has SHA-256"));
    }
}
