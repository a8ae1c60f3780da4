//! The checkout, and the providers in it.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use provider_command::Namespace;
use provider_core::{Catalog, Provider};
use semver::Version;
use terraform_provider_harness::HarnessFirstGen;
use terraform_provider_harness_platform::{DropIn, HarnessPlatform};

use crate::files;

pub struct Project {
    pub root: PathBuf,
    /// Cargo's target folder.
    pub target: PathBuf,
    pub version: Version,
    pub products: Vec<Product>,
}

/// One provider.
pub struct Product {
    /// The last part of its source address.
    pub name: &'static str,
    pub title: &'static str,
    /// The resource whose example opens its docs.
    pub starter: &'static str,
    pub catalog: Catalog,
    /// The name of the provider whose place it can take.
    pub drop_in: Option<&'static str>,
}

impl Project {
    /// The checkout that this program was built from.
    pub fn checkout() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
        let program = env::current_exe()?;
        let target = program.ancestors().nth(2);
        Ok(Self {
            root: root.context("the checkout has no root")?.to_owned(),
            target: target.context("there is no target folder")?.to_owned(),
            version: env!("CARGO_PKG_VERSION").parse()?,
            products: vec![
                Product::of::<HarnessFirstGen>("Harness CD FirstGen", "harness_application"),
                Product {
                    drop_in: Some(name_of::<DropIn>()),
                    ..Product::of::<HarnessPlatform>("Harness NextGen", "harness_organization")
                },
            ],
        })
    }

    /// The namespace that the checked-in docs name.
    pub fn namespace() -> Namespace {
        Namespace::public("harness")
    }

    /// The folder of a version's notes and frozen schema.
    pub(crate) fn record(&self, product: &Product, version: &Version) -> PathBuf {
        self.records(product).join(version.to_string())
    }

    /// Every version that has such a folder, newest first.
    pub(crate) fn versions(&self, product: &Product) -> Result<Vec<Version>> {
        let mut versions = Vec::new();
        for path in files::entries(&self.records(product))? {
            let version = Version::parse(&files::name(&path)).ok();
            let version = version.filter(|version| path.is_dir() && *version <= self.version);
            versions.push(version.with_context(|| {
                let (path, ours) = (self.show(&path), &self.version);
                format!("{path} must be a folder named for a version up to {ours}")
            })?);
        }
        versions.sort_by(|a, b| b.cmp(a));
        Ok(versions)
    }

    /// A path as a message gives it.
    pub(crate) fn show(&self, path: &Path) -> String {
        files::show(&self.root, path)
    }

    fn records(&self, product: &Product) -> PathBuf {
        self.root.join(".changelog").join(product.name)
    }
}

impl Product {
    pub fn of<P: Provider>(title: &'static str, starter: &'static str) -> Self {
        Self {
            name: name_of::<P>(),
            title,
            starter,
            catalog: Catalog::of::<P>(),
            drop_in: None,
        }
    }

    /// The name of its binary, its package and its repository.
    pub fn program(&self) -> String {
        format!("terraform-provider-{}", self.name)
    }
}

fn name_of<P: Provider>() -> &'static str {
    P::SOURCE.rsplit('/').next().unwrap_or(P::SOURCE)
}
