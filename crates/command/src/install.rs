//! Installing without a registry, into a folder that both CLIs search by themselves.

use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::{Namespace, Program};

#[derive(clap::Args)]
pub(crate) struct Installation {
    /// The address to use in place of the public one
    #[arg(long, value_name = "HOST/NAMESPACE")]
    source: Option<Namespace>,
    /// A filesystem mirror to use in place of your plugin folder
    #[arg(long, value_name = "DIR")]
    mirror: Option<PathBuf>,
}

impl Installation {
    pub fn install(&self, program: &Program) -> Result<()> {
        let binary = env::current_exe().context("cannot find this program's file")?;
        for path in self.paths(program)? {
            copy(&binary, &path).with_context(|| format!("cannot write {}", path.display()))?;
            println!("Installed {}", path.display());
        }
        println!(
            "\nPut this in each module, and run `terraform init` or `tofu init`:\n\n{}\n\
             Until you run `uninstall`, `init` asks no registry for this provider. If your CLI's \
             configuration\nhas a `provider_installation` block, add {} to it as a \
             `filesystem_mirror`.",
            self.namespace(program)
                .requirement(program.name, program.version),
            self.mirror()?.display()
        );
        Ok(())
    }

    pub fn uninstall(&self, program: &Program) -> Result<()> {
        let mirror = self.mirror()?;
        let mut paths = self.paths(program)?;
        paths.retain(|path| path.exists());
        ensure!(
            !paths.is_empty(),
            "version {} is not installed in {}",
            program.version,
            mirror.display()
        );
        for path in paths {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
            println!("Removed {}", path.display());
            // The CLI would take an empty folder for a package.
            for folder in path.ancestors().skip(1) {
                if folder == mirror || fs::remove_dir(folder).is_err() {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The program's places in the mirror's unpacked layout.
    fn paths(&self, program: &Program) -> Result<Vec<PathBuf>> {
        let Program { name, version, .. } = program;
        let (mirror, platform) = (self.mirror()?, host_platform());
        let file = executable_name(name, version, consts::EXE_SUFFIX);
        let addresses = self.namespace(program).addresses(name).into_iter();
        let path = |address| mirror.join(format!("{address}/{version}/{platform}/{file}"));
        Ok(addresses.map(path).collect())
    }

    fn namespace(&self, program: &Program) -> Namespace {
        (self.source.clone()).unwrap_or_else(|| Namespace::public(program.namespace))
    }

    fn mirror(&self) -> Result<PathBuf> {
        let own = if cfg!(windows) {
            env::var_os("APPDATA").map(|data| Path::new(&data).join("terraform.d/plugins"))
        } else {
            env::home_dir().map(|home| home.join(".terraform.d/plugins"))
        };
        (self.mirror.clone().or(own)).context("cannot find your home folder; pass --mirror")
    }
}

/// By way of another name, since the file that it replaces may be running, or be this program.
fn copy(from: &Path, to: &Path) -> Result<()> {
    let folder = to.parent().unwrap_or(to);
    fs::create_dir_all(folder)?;
    let partial = NamedTempFile::new_in(folder)?.into_temp_path();
    fs::copy(from, &partial)?;
    Ok(partial.persist(to)?)
}

/// The name of a provider's program within its package.
pub fn executable_name(provider: &str, version: &str, suffix: &str) -> String {
    format!("terraform-provider-{provider}_v{version}{suffix}")
}

/// This machine as the CLI names it, such as `linux_amd64`.
pub fn host_platform() -> String {
    let os = match consts::OS {
        "macos" => "darwin",
        other => other,
    };
    let arch = match consts::ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "x86" => "386",
        other => other,
    };
    format!("{os}_{arch}")
}
