//! This program as a package in a filesystem mirror.

use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use semver::Version;
use zip::CompressionMethod;

use super::atomic;
use crate::packaging::{
    Contents, drop_in_program, executable_name, hash_of_zip, host_platform, is_drop_in,
};
use crate::source::PUBLIC_HOSTS;

/// With it the package is the same as the release's, so that one lock file accepts both.
const LICENSE: &str = include_str!("../../../../LICENSE");

pub struct Package<'a> {
    pub mirror: &'a Path,
    pub layout: Layout,
    /// The last part of the address that it is installed under.
    pub provider: &'a str,
    /// What a drop-in says of itself.
    pub note: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Layout {
    /// A folder, to which `init` only links.
    Unpacked,
    /// A zip. It keeps its hash when it is copied by a tool that adds a file to each folder, as
    /// Terragrunt does.
    Packed,
}

impl Package<'_> {
    /// Writes it under each address, unless another provider has one of them. `prepare` gets
    /// its hash first, and nothing is written if that fails.
    pub fn install<T>(
        &self,
        addresses: &[String],
        version: &Version,
        prepare: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T> {
        for address in addresses {
            for layout in [Layout::Unpacked, Layout::Packed] {
                let path = self.path(layout, address, version);
                ensure!(
                    !path.exists() || self.is_ours(&path)?,
                    "another provider already has this address and version: {}. Uninstall or \
                     remove it, or install elsewhere with --dir or --mirror",
                    path.display()
                );
            }
        }
        let binary = env::current_exe().and_then(fs::read);
        let binary = binary.context("cannot read this program's file")?;
        let executable = executable_name(self.provider, &version.to_string(), consts::EXE_SUFFIX);
        // A checkout on Windows may have other line ends.
        let license = LICENSE.replace("\r\n", "\n");
        let contents = Contents::new(&executable, &binary, &license, self.note.as_deref());
        let prepared = prepare(&contents.hash())?;
        for address in addresses {
            let path = self.path(self.layout, address, version);
            match self.layout {
                Layout::Packed => {
                    atomic::write(&path, &contents.zip(CompressionMethod::Stored)?, 0o644)?;
                }
                Layout::Unpacked => {
                    for (name, content, mode) in contents.files() {
                        atomic::write(&path.join(name), content, mode)?;
                    }
                }
            }
            say!("Installed {}", path.display());
        }
        Ok(prepared)
    }

    /// The versions under which it is installed at `address`.
    pub fn versions(&self, address: &str) -> Result<Vec<Version>> {
        let mut versions = Vec::new();
        for entry in (fs::read_dir(self.mirror.join(address))
            .into_iter()
            .flatten())
        .flatten()
        {
            let name = entry.file_name().to_string_lossy().into_owned();
            let Some(version) = name.split('_').find_map(|part| part.parse().ok()) else {
                continue;
            };
            let path = self.path(self.layout, address, &version);
            if path.starts_with(entry.path()) && path.exists() && self.is_ours(&path)? {
                versions.push(version);
            }
        }
        Ok(versions)
    }

    /// That of the zip that is installed, if it can be read.
    pub fn hash(&self, address: &str, version: &Version) -> Option<String> {
        hash_of_zip(&self.path(Layout::Packed, address, version)).ok()
    }

    pub fn remove(&self, address: &str, version: &Version) -> Result<()> {
        let path = self.path(self.layout, address, version);
        let removed = match self.layout {
            Layout::Unpacked => fs::remove_dir_all(&path),
            Layout::Packed => fs::remove_file(&path),
        };
        removed.with_context(|| format!("cannot remove {}", path.display()))?;
        say!("Removed {}", path.display());
        // The CLI would take an empty folder for a package.
        for folder in path.ancestors().skip(1) {
            if folder == self.mirror || fs::remove_dir(folder).is_err() {
                break;
            }
        }
        Ok(())
    }

    fn path(&self, layout: Layout, address: &str, version: &Version) -> PathBuf {
        let (provider, platform) = (self.provider, host_platform());
        self.mirror.join(address).join(match layout {
            Layout::Unpacked => format!("{version}/{platform}"),
            Layout::Packed => format!("terraform-provider-{provider}_{version}_{platform}.zip"),
        })
    }

    fn is_ours(&self, package: &Path) -> Result<bool> {
        Ok(is_drop_in(package)? == self.note.is_some())
    }
}

/// The command that removes a drop-in which is in `mirror`, less the option that names the place.
pub fn drop_in_removal(mirror: &Path) -> Option<String> {
    let within = |folder: PathBuf| {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.path())
    };
    let mut providers = within(mirror.to_owned()).flat_map(within).flat_map(within);
    providers.find_map(|provider| {
        let program = within(provider.clone()).find_map(|package| {
            drop_in_program(&package).or_else(|| drop_in_program(&package.join(host_platform())))
        })?;
        let address = provider
            .strip_prefix(mirror)
            .ok()?
            .to_string_lossy()
            .replace('\\', "/");
        let (host, rest) = address.split_once('/')?;
        let source = if PUBLIC_HOSTS.contains(&host) {
            rest
        } else {
            &address
        };
        Some(format!("{program} uninstall --as {source}"))
    })
}
