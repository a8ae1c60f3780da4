//! Installing without a registry, into a folder that both CLIs search by themselves.

mod atomic;
mod constraints;
mod lock_file;
mod package;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use semver::Version;

pub use self::constraints::Constraints;
pub use self::lock_file::lock_entry;
use self::lock_file::{Entry, LockFile};
pub use self::package::drop_in_removal;
use self::package::{Layout, Package};
use crate::source::Source;
use crate::{Namespace, Program, drop_in_note};

/// The mirror that a CLI searches in its working directory.
pub const LOCAL_MIRROR: &str = "terraform.d/plugins";

const IF_PINNED: &str = "If a module pins another version, install again with --version.";

const FOR_ALL_FOLDERS: &str = "This holds for all your folders: `init` now fails in each that is \
locked at, or pins, a version\nthat is not installed here. To leave those alone, uninstall this, and \
install with `--dir .`.";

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
    /// `ask` reads the constraints of a working directory's modules.
    pub fn install(
        &self,
        program: &Program,
        ask: fn(&Path, &Namespace) -> Constraints,
    ) -> Result<()> {
        let (source, mirror) = (self.source(program)?, self.mirror()?);
        let (addresses, lock_file) = (source.addresses(), self.lock_file()?);
        let own = Version::parse(program.version)?;
        let version = match self.dir.as_deref().filter(|_| self.in_place_of.is_some()) {
            Some(dir) => {
                let locked = lock_file.as_ref().map(|file| file.entries(&addresses));
                self.fitting(
                    &own,
                    &ask(dir, &source.namespace),
                    &locked.unwrap_or_default(),
                )?
            }
            None => self.version.clone().unwrap_or(own),
        };
        let package = self.package(program, &source, &mirror);
        let select = |hash: &str| match &lock_file {
            Some(file) => file.selecting(&addresses, &version, hash),
            None => Ok(None),
        };
        let lock_text = (package.install(&addresses, &version, select))
            .map_err(|error| self.with_hint(error, &mirror))?;
        for address in &addresses {
            self.clear_unpacked(address, &version)?;
            // A working directory uses one version, and `uninstall --version` is to leave none.
            for other in package.versions(address)? {
                if other != version && self.dir.is_some() && self.in_place_of.is_some() {
                    package.remove(address, &other)?;
                    self.clear_unpacked(address, &other)?;
                }
            }
        }
        if let Some((file, text)) = lock_file.zip(lock_text) {
            file.write(&text)?;
        }
        say!("\n{}", self.next_steps(program, &source, &version));
        say!(
            "Until you run `uninstall`, `init` asks no registry for this provider. If your CLI's \
             configuration\nhas a `provider_installation` block, add {} to it as a \
             `filesystem_mirror`.",
            mirror.display()
        );
        if self.dir.is_none() && self.mirror.is_none() {
            say!("\n{FOR_ALL_FOLDERS}");
        }
        Ok(())
    }

    pub fn uninstall(&self, program: &Program) -> Result<()> {
        let (source, mirror) = (self.source(program)?, self.mirror()?);
        let (package, lock_file) = (self.package(program, &source, &mirror), self.lock_file()?);
        // A drop-in may go by any version.
        let only = match self.in_place_of {
            Some(_) => self.version.clone(),
            None => Some(program.version.parse()?),
        };
        let (mut is_found, mut hashes) = (false, Vec::new());
        for address in source.addresses() {
            for version in package.versions(&address)? {
                if only.as_ref().is_none_or(|only| *only == version) {
                    hashes.extend(package.hash(&address, &version));
                    package.remove(&address, &version)?;
                    self.clear_unpacked(&address, &version)?;
                    is_found = true;
                }
            }
        }
        if !is_found {
            let what = only.map_or("it".to_owned(), |version| format!("version {version}"));
            let error = anyhow!("{what} is not installed in {}", mirror.display());
            return Err(self.with_hint(error, &mirror));
        }
        if let Some(file) = lock_file {
            file.forget(&hashes)?;
        }
        if let Some(hint) = self.hint(&mirror) {
            say!("{hint}");
        }
        Ok(())
    }

    fn lock_file(&self) -> Result<Option<LockFile>> {
        self.dir.as_deref().map_or(Ok(None), LockFile::read)
    }

    /// How to remove a drop-in that is in `mirror`.
    fn hint(&self, mirror: &Path) -> Option<String> {
        let place = match (&self.dir, &self.mirror) {
            (Some(dir), _) => format!(" --dir {}", dir.display()),
            (_, Some(mirror)) => format!(" --mirror {}", mirror.display()),
            _ => String::new(),
        };
        let removal = drop_in_removal(mirror)?;
        Some(format!(
            "A drop-in is installed there. To remove it, run `{removal}{place}`"
        ))
    }

    fn with_hint(&self, error: Error, mirror: &Path) -> Error {
        match self.hint(mirror).filter(|_| self.in_place_of.is_none()) {
            Some(hint) => anyhow!("{error:#}.\n{hint}"),
            None => error,
        }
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

    /// A drop-in goes by its own version, by the locked one, or by another that the modules admit.
    fn fitting(&self, own: &Version, asked: &Constraints, locked: &[&Entry]) -> Result<Version> {
        let written = asked.written.join(", ");
        // The lock file may be stale, so it speaks only for the modules that could not be read.
        let recorded = locked.iter().filter(|_| !asked.is_complete);
        let with_recorded =
            recorded.fold(written.clone(), |all, entry| all + "," + &entry.constraints);
        if let Some(wanted) = &self.version {
            ensure!(
                constraints::admit(&written, wanted),
                "the modules ask for `{written}`, which rules out {wanted}"
            );
            return Ok(wanted.clone());
        }
        let preferred = [own]
            .into_iter()
            .chain(locked.iter().map(|entry| &entry.version));
        let preferred: Vec<_> = preferred.collect();
        (constraints::choose(&with_recorded, &preferred))
            .or_else(|| constraints::choose(&written, &preferred))
            .with_context(|| format!("the modules ask for `{written}`, which no version meets"))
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
        (self.mirror.clone().or_else(plugin_folder))
            .context("cannot find your home folder; pass --mirror")
    }
}

/// The mirror that a CLI searches for this user.
pub fn plugin_folder() -> Option<PathBuf> {
    if cfg!(windows) {
        env::var_os("APPDATA").map(|data| Path::new(&data).join("terraform.d/plugins"))
    } else {
        env::home_dir().map(|home| home.join(".terraform.d/plugins"))
    }
}

fn version(text: &str) -> Result<Version> {
    let number = text.trim().trim_start_matches('v').parse().ok();
    number.context("expected three numbers, such as 0.45.1")
}
