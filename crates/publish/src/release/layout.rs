//! What a release holds for one provider: its assets, its repository and its part of the mirror.

use std::path::Path;

use anyhow::Result;
use provider_command::{Namespace, checksum_line};
use semver::Version;
use serde_json::{Map, json};

use super::package::Package;
use super::sign::Signer;
use crate::docs::{Site, links};
use crate::{Product, Project, changelog, files, mirror, refuse};

pub struct Layout<'a> {
    pub project: &'a Project,
    pub product: &'a Product,
    pub namespace: &'a Namespace,
    pub out: &'a Path,
}

impl Layout<'_> {
    /// The tree of the provider's own repository, where the registries look for its docs.
    pub fn write_repository(&self) -> Result<()> {
        let Self {
            project, product, ..
        } = *self;
        let folder = self.out.join(product.name).join("repository");
        let site = Site::new(project, product, self.namespace.clone());
        let readme = format!(
            "# {}\n\nThe Terraform and OpenTofu provider for {}. This repository holds its releases, \
             its\n[docs](docs/index.md) and its [changelog](CHANGELOG.md), all of them generated.\n\n\
             ```terraform\n{}```\n",
            product.program(),
            product.title,
            site.requirement()
        );
        for (name, text) in [
            ("README.md", readme),
            ("CHANGELOG.md", changelog::render(project, product)?),
            ("LICENSE", files::read(&project.root.join("LICENSE"))?),
            ("terraform-registry-manifest.json", manifest()?),
        ] {
            files::write(&folder.join(name), text)?;
        }
        for (page, text) in site.pages()? {
            files::write(&folder.join("docs").join(page), text)?;
        }
        let broken = links::broken(&folder, &files::walk(&folder)?)?;
        refuse(
            &format!("the docs of {} have problems", product.name),
            &broken,
        )
    }

    /// The files of a GitHub release, named as the registries want them.
    pub fn write_assets(&self, packages: &[Package], signer: Option<&Signer>) -> Result<()> {
        let folder = self.out.join(self.product.name).join("assets");
        let prefix = format!("{}_{}", self.product.program(), self.project.version);
        let (manifest_name, manifest) = (format!("{prefix}_manifest.json"), manifest()?);
        let manifest = (manifest_name.as_str(), manifest.as_bytes());
        let assets = packages.iter().map(Package::asset).chain([manifest]);
        write_signed(&folder, &prefix, assets, signer)
    }

    /// A `filesystem_mirror` as it lies, and a `network_mirror` behind any HTTPS server.
    pub fn write_mirror(&self, packages: &[Package]) -> Result<()> {
        // It is copied over the index of the release before, whose version a lock file may name.
        let released = self.project.versions(self.product)?.into_iter();
        let index = mirror::index(released.chain([self.project.version.clone()]))?;
        for address in self.namespace.addresses(self.product.name) {
            let folder = self.out.join("mirror").join(address);
            files::write(&folder.join(mirror::INDEX), &index)?;
            write_version(&folder, &self.project.version, packages)?;
        }
        Ok(())
    }
}

/// Offers `packages` as one version, in a provider's `folder` of a mirror.
pub fn write_version(folder: &Path, version: &Version, packages: &[Package]) -> Result<()> {
    let mut archives = Map::new();
    for package in packages {
        files::write(&folder.join(&package.name), &package.zip)?;
        let entry = json!({"url": package.name, "hashes": [package.content_hash]});
        archives.insert(package.platform.to_string(), entry);
    }
    let listing = files::json(&json!({"archives": archives}))?;
    files::write(&folder.join(format!("{version}.json")), listing)
}

/// Writes each asset by its name, their checksums, and the signature of those.
pub fn write_signed<'a>(
    folder: &Path,
    prefix: &str,
    assets: impl Iterator<Item = (&'a str, &'a [u8])>,
    signer: Option<&Signer>,
) -> Result<()> {
    let mut checksums = String::new();
    for (name, content) in assets {
        files::write(&folder.join(name), content)?;
        checksums.push_str(&checksum_line(name, content));
    }
    let path = folder.join(format!("{prefix}_SHA256SUMS"));
    files::write(&path, checksums)?;
    if let Some(signer) = signer {
        let signature = folder.join(format!("{prefix}_SHA256SUMS.sig"));
        files::write(&signature, signer.sign(&path)?)?;
    }
    Ok(())
}

fn manifest() -> Result<String> {
    files::json(&json!({"version": 1, "metadata": {"protocol_versions": ["6.0"]}}))
}
