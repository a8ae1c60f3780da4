//! Adding a release to a mirror that holds others.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use provider_command::is_drop_in;
use semver::Version;
use serde_json::json;

use crate::{Project, files};

/// A provider's list of versions, beside a `<version>.json` for each.
pub(crate) const INDEX: &str = "index.json";

#[derive(clap::Args)]
pub struct Options {
    /// The mirror to add it to
    #[arg(value_name = "DIR")]
    pub into: PathBuf,
    /// The release, if it is not in target/dist/
    #[arg(long, value_name = "DIR")]
    pub release: Option<PathBuf>,
}

/// Each index then lists just what the mirror holds, whoever put that there.
pub fn run(project: &Project, options: &Options) -> Result<()> {
    let release = (options.release.clone()).unwrap_or_else(|| project.target.join("dist"));
    let (from, into) = (release.join("mirror"), options.into.as_path());
    let (indexes, others): (Vec<_>, Vec<_>) =
        (files::walk(&from)?.into_iter()).partition(|path| path.ends_with(INDEX));
    ensure!(
        !indexes.is_empty(),
        "{} holds no release",
        release.display()
    );
    for path in others
        .iter()
        .filter(|path| files::has_extension(path, "zip"))
    {
        let held = into.join(path.strip_prefix(&from)?);
        ensure!(
            !held.exists() || is_drop_in(&held)? == is_drop_in(path)?,
            "{} is another provider with the same address and version: use a separate mirror",
            held.display()
        );
    }
    for path in others {
        let content = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        files::write(&into.join(path.strip_prefix(&from)?), content)?;
    }
    // Last, so that a mirror that is in use never offers what it lacks.
    for path in indexes {
        let path = into.join(path.strip_prefix(&from)?);
        let held = versions(path.parent().unwrap_or(into))?;
        files::write(&path, index(held)?)?;
        println!("Wrote {}", path.display());
    }
    Ok(())
}

pub(crate) fn index(versions: impl IntoIterator<Item = Version>) -> Result<String> {
    let entries = versions.into_iter().map(|it| (it.to_string(), json!({})));
    let versions: BTreeMap<_, _> = entries.collect();
    files::json(&json!({"versions": versions}))
}

fn versions(folder: &Path) -> Result<Vec<Version>> {
    let version = |path: PathBuf| Version::parse(files::name(&path).strip_suffix(".json")?).ok();
    Ok(files::entries(folder)?
        .into_iter()
        .filter_map(version)
        .collect())
}
