//! Installing without a registry, into a folder that both CLIs search by themselves.

mod atomic;
mod constraints;
mod lock_file;
mod package;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use semver::Version;

use self::lock_file::LockFile;
pub use self::lock_file::lock_entry;
use self::package::{Layout, Package};
use crate::source::Source;
use crate::{Namespace, Program, drop_in_note};

/// The mirror that a CLI searches in its working directory.
const LOCAL_MIRROR: &str = "terraform.d/plugins";

const IF_PINNED: &str = "If a module pins another version, install again with --version.";

#[derive(clap::Args)]
pub(crate) struct Installation {
    /// The address to use in place of the public one
    #[arg(long, value_name = "HOST/NAMESPACE")]
    source: Option<Namespace>,
    /// Take the place of the provider that modules call SOURCE, so that they need no edit
    #[arg(long = "as", value_name = "SOURCE", conflicts_with = "source")]
    in_place_of: Option<Source>,
    /// With --as, the version to go by, for modules that pin one
    #[arg(long, requires = "in_place_of", value_parser = version)]
    version: Option<Version>,
    /// A filesystem mirror to use in place of your plugin folder
    #[arg(long, value_name = "DIR")]
    mirror: Option<PathBuf>,
    /// Only for this working directory. `install` also updates the provider in its lock file
    #[arg(long, value_name = "DIR", conflicts_with = "mirror")]
    dir: Option<PathBuf>,
}

impl Installation {
    pub fn install(&self, program: &Program) -> Result<()> {
        let (source, mirror) = (self.source(program)?, self.mirror()?);
        let addresses = source.addresses();
        let lock_file = self.dir.as_deref().map(LockFile::read).transpose()?;
        let lock_file = lock_file.flatten();
        let version = self.version(program, &addresses, lock_file.as_ref())?;
        let package = self.package(program, &source, &mirror);
        let hash = package.install(&addresses, &version)?;
        for address in &addresses {
            self.clear_unpacked(address, &version)?;
        }
        if let Some(lock_file) = lock_file
            && lock_file.select(&addresses, &version, &hash)?
        {
            println!("Updated {}", lock_file.path().display());
        }
        println!("\n{}", self.next_steps(program, &source, &version));
        println!(
            "Until you run `uninstall`, `init` asks no registry for this provider. If your CLI's \
             configuration\nhas a `provider_installation` block, add {} to it as a \
             `filesystem_mirror`.",
            mirror.display()
        );
        Ok(())
    }

    pub fn uninstall(&self, program: &Program) -> Result<()> {
        let (source, mirror) = (self.source(program)?, self.mirror()?);
        let package = self.package(program, &source, &mirror);
        // A drop-in may go by any version.
        let only = match self.in_place_of {
            Some(_) => self.version.clone(),
            None => Some(program.version.parse()?),
        };
        let mut is_found = false;
        for address in source.addresses() {
            for version in package.versions(&address)? {
                if only.as_ref().is_none_or(|only| *only == version) {
                    package.remove(&address, &version)?;
                    self.clear_unpacked(&address, &version)?;
                    is_found = true;
                }
            }
        }
        let what = only.map_or("it".to_owned(), |version| format!("version {version}"));
        ensure!(is_found, "{what} is not installed in {}", mirror.display());
        Ok(())
    }

    fn package<'a>(&self, program: &Program, source: &'a Source, mirror: &'a Path) -> Package<'a> {
        Package {
            mirror,
            layout: match self.dir {
                Some(_) => Layout::Packed,
                None => Layout::Unpacked,
            },
            provider: &source.name,
            note: (self.in_place_of.as_ref()).map(|_| drop_in_note(program.name, program.version)),
        }
    }

    /// `init` would unpack over what it has of this version, and hash the mixture.
    fn clear_unpacked(&self, address: &str, version: &Version) -> Result<()> {
        let folder = format!(".terraform/providers/{address}/{version}");
        let Some(folder) = (self.dir.as_ref().map(|dir| dir.join(folder))).filter(|it| it.exists())
        else {
            return Ok(());
        };
        fs::remove_dir_all(&folder).with_context(|| format!("cannot remove {}", folder.display()))
    }

    fn source(&self, program: &Program) -> Result<Source> {
        let Some(source) = &self.in_place_of else {
            let own = || Namespace::public(program.namespace);
            return Ok(Source {
                namespace: self.source.clone().unwrap_or_else(own),
                name: program.name.to_owned(),
            });
        };
        match program.drop_in {
            Some(replaced) if replaced.ends_with(&format!("/{}", source.name)) => {
                Ok(source.clone())
            }
            Some(replaced) => bail!("this program can take the place of `{replaced}` only"),
            None => bail!("this program cannot take the place of another provider"),
        }
    }

    /// A drop-in goes by the locked version if the modules' constraints rule out its own.
    fn version(
        &self,
        program: &Program,
        addresses: &[String],
        lock_file: Option<&LockFile>,
    ) -> Result<Version> {
        let own = Version::parse(program.version)?;
        let mut entries = (lock_file.filter(|_| self.in_place_of.is_some()).into_iter())
            .flat_map(|file| file.entries(addresses));
        let wanted = self.version.as_ref().unwrap_or(&own);
        let pinned = entries.find(|entry| !constraints::admit(&entry.constraints, wanted));
        match pinned {
            None => Ok(wanted.clone()),
            Some(entry) if self.version.is_none() => Ok(entry.version.clone()),
            Some(entry) => bail!(
                "by the lock file, the modules ask for `{}`, which rules out {wanted}",
                entry.constraints
            ),
        }
    }

    fn next_steps(&self, program: &Program, source: &Source, version: &Version) -> String {
        let source_text = source.namespace.source(&source.name);
        match (&self.in_place_of, &self.dir) {
            (None, _) => format!(
                "Put this in each module, and run `terraform init` or `tofu init`:\n\n{}\n{}",
                source.namespace.requirement(program.name, program.version),
                program.notice()
            ),
            (Some(_), Some(_)) => format!(
                "In that folder, `{source_text}` {version} is now this provider. Run `terraform \
                 init` or `tofu init` there.\n{IF_PINNED}\n"
            ),
            (Some(_), None) => format!(
                "`{source_text}` {version} is now this provider. In each root module, delete its \
                 block from\n.terraform.lock.hcl, delete .terraform/providers, and run `terraform \
                 init` or `tofu init`.\n{IF_PINNED}\n"
            ),
        }
    }

    fn mirror(&self) -> Result<PathBuf> {
        if let Some(dir) = &self.dir {
            ensure!(dir.is_dir(), "{} is not a folder", dir.display());
            return Ok(dir.join(LOCAL_MIRROR));
        }
        let own = if cfg!(windows) {
            env::var_os("APPDATA").map(|data| Path::new(&data).join("terraform.d/plugins"))
        } else {
            env::home_dir().map(|home| home.join(".terraform.d/plugins"))
        };
        (self.mirror.clone().or(own)).context("cannot find your home folder; pass --mirror")
    }
}

fn version(text: &str) -> Result<Version> {
    let number = text.trim().trim_start_matches('v').parse().ok();
    number.context("expected three numbers, such as 0.45.1")
}
