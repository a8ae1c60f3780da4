//! A release of both providers, as the Terraform and OpenTofu registries take it, and of the
//! emulator.

mod build;
mod drop_in;
mod layout;
mod package;
mod platform;
mod sign;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use provider_command::{Namespace, executable_name};
use semver::Version;

use self::layout::{Layout, write_signed};
use self::package::{Label, Package};
pub use self::platform::{Arch, Os, Platform};
use self::sign::Signer;
use crate::{Project, files, refuse, schema};

#[derive(clap::Parser)]
pub struct Options {
    /// The OpenPGP key to sign with, as GnuPG names it. GPG_PASSPHRASE may hold its passphrase
    #[arg(long, value_name = "KEY", required_unless_present = "unsigned")]
    key: Option<String>,
    /// GnuPG's home folder
    #[arg(long, value_name = "DIR", env = "GNUPGHOME")]
    keyring: Option<PathBuf>,
    /// Release under another address, docs included
    #[arg(long, value_name = "HOST/NAMESPACE")]
    source: Option<Namespace>,
    /// Offer the drop-in under this version too, for modules that pin it. May be repeated
    #[arg(long, value_name = "VERSION")]
    drop_in_version: Vec<Version>,
    /// Build nothing, and take each program from DIR/<platform>/
    #[arg(long, value_name = "DIR")]
    binaries: Option<PathBuf>,
    /// Only this platform, such as linux_amd64 or host. May be repeated
    #[arg(long, help_heading = PARTIAL)]
    platform: Vec<Platform>,
    /// Leave the signatures out
    #[arg(long, conflicts_with = "key", help_heading = PARTIAL)]
    unsigned: bool,
    /// The cargo profile to build with
    #[arg(long, default_value = "release", conflicts_with = "binaries", help_heading = PARTIAL)]
    profile: String,
    /// Let Linux binaries use this machine's C library
    #[arg(long, help_heading = PARTIAL)]
    dynamic: bool,
}

const EMULATOR: &str = "harness-emulator";
const PARTIAL: &str = "A partial release, for local use";

/// Replaces `target/dist/`, but only once the whole release is made.
pub fn run(project: &Project, options: &Options) -> Result<()> {
    let shortcomings = options.shortcomings();
    schema::check(project)?;
    if shortcomings.is_empty() {
        ensure_frozen(project)?;
    }
    let key = options.key.as_deref();
    let signer = key.map(|key| Signer::new(key, options.keyring.as_deref()));
    let signer = signer.transpose()?;

    fs::create_dir_all(&project.target)?;
    let staging = tempfile::tempdir_in(&project.target)?;
    let out = staging.path().join("dist");
    let namespace = options.source.clone().unwrap_or_else(Project::namespace);
    let layouts = project.products.iter().map(|product| Layout {
        project,
        product,
        namespace: &namespace,
        out: &out,
    });
    (layouts.clone()).try_for_each(|layout| layout.write_repository())?;

    let binaries = match &options.binaries {
        Some(folder) => folder.clone(),
        None => build::all(project, options)?,
    };
    let version = project.version.to_string();
    for layout in layouts {
        let (name, program) = (layout.product.name, layout.product.program());
        let label = Label {
            name: &program,
            version: &project.version,
            executable: &executable_name(name, &version, ""),
            note: None,
        };
        let packages = packages(project, &program, &label, &binaries, options)?;
        layout.write_assets(&packages, signer.as_ref())?;
        layout.write_mirror(&packages)?;
        let folder = out.join("drop-in");
        drop_in::write(project, layout.product, &binaries, options, &folder)?;
    }
    let label = Label {
        name: EMULATOR,
        version: &project.version,
        executable: EMULATOR,
        note: None,
    };
    let emulators = packages(project, EMULATOR, &label, &binaries, options)?;
    write_signed(
        &out.join(EMULATOR),
        &format!("{EMULATOR}_{version}"),
        emulators.iter().map(Package::asset),
        signer.as_ref(),
    )?;
    if let Some(signer) = &signer {
        files::write(&out.join("signing-key.asc"), signer.public_key()?)?;
    }
    if !shortcomings.is_empty() {
        let warning = format!("Do not publish this: it {}.\n", shortcomings.join("; it "));
        eprint!("{warning}");
        files::write(&out.join("PARTIAL"), warning)?;
    }

    let dist = project.target.join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    fs::rename(out, &dist)?;
    println!("Version {} is in {}", project.version, dist.display());
    Ok(())
}

/// The next version can be held only to a schema that is on record.
fn ensure_frozen(project: &Project) -> Result<()> {
    for product in &project.products {
        ensure!(
            schema::frozen(project, product, &project.version)?.is_some(),
            "version {} is not frozen: run `cargo xtask changelog --freeze`, and commit",
            project.version
        );
    }
    Ok(())
}

/// A zip of `program` for each platform.
fn packages(
    project: &Project,
    program: &str,
    label: &Label,
    binaries: &Path,
    options: &Options,
) -> Result<Vec<Package>> {
    let license = files::read(&project.root.join("LICENSE"))?;
    let (mut packages, mut missing) = (Vec::new(), Vec::new());
    let is_built = |platform: &Platform| program != EMULATOR || platform.has_emulator();
    for platform in options.platforms().filter(is_built) {
        let file = program.to_owned() + platform.suffix();
        let path = binaries.join(platform.to_string()).join(file);
        let package = (fs::read(&path).context("it cannot be read")).and_then(|binary| {
            platform.check(&binary, options.dynamic)?;
            Package::new(label, platform, &binary, &license)
        });
        match package {
            Ok(package) => packages.push(package),
            Err(error) => missing.push(format!("{platform}: {}: {error:#}", path.display())),
        }
    }
    refuse(&format!("{program} lacks platforms"), &missing)?;
    Ok(packages)
}

impl Options {
    fn platforms(&self) -> impl Iterator<Item = Platform> {
        Platform::all().filter(|p| self.platform.is_empty() || self.platform.contains(p))
    }

    /// What keeps the release from being a whole one.
    fn shortcomings(&self) -> Vec<&'static str> {
        let lacks_platforms = self.platforms().count() < Platform::all().count();
        let shortcomings = [
            lacks_platforms.then_some("lacks platforms"),
            self.unsigned.then_some("is unsigned"),
            (self.profile != "release").then_some("is not built with the release profile"),
            self.dynamic.then_some("may not be static on Linux"),
        ];
        shortcomings.into_iter().flatten().collect()
    }
}
