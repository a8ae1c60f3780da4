//! A second mirror, in which a provider has the address of the one that it replaces.

use std::iter;
use std::path::Path;

use anyhow::Result;
use provider_command::{drop_in_note, executable_name, lock_entry};

use super::layout::write_version;
use super::package::Label;
use super::{Options, packages};
use crate::{Product, Project, files, mirror};

/// The address is the one that modules have, so `--source` does not move it.
pub fn write(
    project: &Project,
    product: &Product,
    binaries: &Path,
    options: &Options,
    out: &Path,
) -> Result<()> {
    let Some(replaced) = product.drop_in else {
        return Ok(());
    };
    let note = drop_in_note(product.name, &project.version.to_string());
    let versions = iter::once(&project.version).chain(&options.drop_in_version);
    let released = project.versions(product)?.into_iter();
    let index = mirror::index(released.chain(versions.clone().cloned()))?;

    for version in versions {
        let label = Label {
            name: &format!("terraform-provider-{replaced}"),
            version,
            executable: &executable_name(replaced, &version.to_string(), ""),
            note: Some(&note),
        };
        let packages = packages(project, &product.program(), &label, binaries, options)?;
        let hashes: Vec<_> = packages.iter().map(|p| p.content_hash.as_str()).collect();
        for address in Project::namespace().addresses(replaced) {
            let folder = out.join("mirror").join(&address);
            files::write(&folder.join(mirror::INDEX), &index)?;
            write_version(&folder, version, &packages)?;
            let host = address.split('/').next().unwrap_or_default();
            let entry = lock_entry(&address, version, "", &hashes);
            files::write(&out.join(format!("locks/{host}_{version}.hcl")), entry)?;
        }
    }
    Ok(())
}
