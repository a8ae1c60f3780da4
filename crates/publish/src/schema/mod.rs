//! Holding each version's schema to that of the version before.

mod breaks;
mod contract;

use anyhow::{Context, Result, ensure};
use semver::Version;

pub use self::contract::Contract;
pub(crate) use self::contract::Role;
use crate::{Product, Project, files, refuse};

/// A version's frozen schema, beside its notes.
pub(crate) const FILE: &str = "schema.json";

/// Records the schemas of the version that is about to be released.
pub fn freeze(project: &Project) -> Result<()> {
    for product in &project.products {
        let path = project.record(product, &project.version).join(FILE);
        files::write(&path, files::json(&Contract::of(product))?)?;
    }
    Ok(())
}

/// Fails if a schema would break a configuration for the previous version, or has changed since it
/// was frozen.
pub fn check(project: &Project) -> Result<()> {
    let version = &project.version;
    for product in &project.products {
        let (name, now) = (product.name, Contract::of(product));
        // A constraint such as `~> 0.14` stops only at the next major version.
        let previous = previous(project, product)?.filter(|(old, _)| old.major == version.major);
        if let Some((old, before)) = previous {
            let what = format!("{name} {version} would break configurations written for {old}");
            refuse(&what, &now.breaks(&before))?;
        }
        ensure!(
            frozen(project, product, version)?.is_none_or(|frozen| frozen == now),
            "the schema of {name} {version} has changed since it was frozen: raise the version, \
             or freeze it again if it is not released yet"
        );
    }
    Ok(())
}

pub(crate) fn previous(
    project: &Project,
    product: &Product,
) -> Result<Option<(Version, Contract)>> {
    let mut versions = project.versions(product)?.into_iter();
    let Some(version) = versions.find(|version| *version < project.version) else {
        return Ok(None);
    };
    let contract = frozen(project, product, &version)?.with_context(|| {
        let folder = project.show(&project.record(product, &version));
        format!("{folder} has no {FILE}: if that version was never released, move its notes")
    })?;
    Ok(Some((version, contract)))
}

pub(crate) fn frozen(
    project: &Project,
    product: &Product,
    version: &Version,
) -> Result<Option<Contract>> {
    let path = project.record(product, version).join(FILE);
    if !path.exists() {
        return Ok(None);
    }
    let contract = serde_json::from_str(&files::read(&path)?);
    contract.with_context(|| format!("cannot read {}", project.show(&path)))
}
