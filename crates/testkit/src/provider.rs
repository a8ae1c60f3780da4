//! The two providers, and where their binaries are.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use crate::paths;

/// One of the workspace's providers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Provider {
    FirstGen,
    Platform,
}

impl Provider {
    pub const ALL: [Self; 2] = [Self::FirstGen, Self::Platform];

    /// The last part of the source address, which also names the provider's folders.
    pub fn name(self) -> &'static str {
        match self {
            Self::FirstGen => "harness",
            Self::Platform => "harness-platform",
        }
    }

    pub fn source(self) -> String {
        format!("harness/{}", self.name())
    }

    /// The provider as built last. Each process takes its own link to the binary, so a rebuild
    /// does not change it under a running test.
    pub fn plugin(self) -> Result<Plugin> {
        static FIRST_GEN: OnceLock<Result<Plugin>> = OnceLock::new();
        static PLATFORM: OnceLock<Result<Plugin>> = OnceLock::new();
        let cell = match self {
            Self::FirstGen => &FIRST_GEN,
            Self::Platform => &PLATFORM,
        };
        let linked = cell.get_or_init(|| {
            let binary = paths::binaries()?.join(executable(self.name()));
            Plugin::link(self.name(), &binary).context("build the providers with `cargo build`")
        });
        linked.as_ref().cloned().map_err(|e| anyhow!("{e:#}"))
    }
}

/// A provider binary, alone in a folder that `dev_overrides` can name.
#[derive(Clone, Debug)]
pub struct Plugin {
    pub source: String,
    pub folder: PathBuf,
}

impl Plugin {
    /// Makes `binary` the provider `harness/<name>`.
    pub fn link(name: &str, binary: &Path) -> Result<Self> {
        let parent = paths::target()?.join("plugins");
        fs::create_dir_all(&parent)?;
        remove_old_folders(&parent);
        let folder = tempfile::tempdir_in(&parent)?.keep();
        let link = folder.join(executable(name));
        // A hard link cannot cross file systems.
        fs::canonicalize(binary)
            .and_then(|binary| {
                fs::hard_link(&binary, &link).or_else(|_| fs::copy(&binary, &link).map(drop))
            })
            .with_context(|| format!("cannot use {}", binary.display()))?;
        let source = format!("harness/{name}");
        Ok(Self { source, folder })
    }
}

fn executable(name: &str) -> String {
    format!("terraform-provider-{name}{}", std::env::consts::EXE_SUFFIX)
}

/// A test process has no moment at which to tidy up, so later ones do it.
fn remove_old_folders(parent: &Path) {
    const LONGEST_PROCESS: Duration = Duration::from_secs(3600);
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let made = entry.metadata().and_then(|metadata| metadata.modified());
        if made.is_ok_and(|made| made.elapsed().is_ok_and(|age| age > LONGEST_PROCESS)) {
            // Another process may be removing it too.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
