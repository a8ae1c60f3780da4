//! What must hold of a provider's types as a whole.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use provider_core::Catalog;

use crate::{Provider, paths, schema};

/// Fails unless every declaration is sound, every resource has a lifecycle test and every data
/// source an example. Gives each family's schemas as the CLI sees them, for a snapshot.
pub fn check_catalog(provider: Provider, catalog: &Catalog) -> Result<Vec<(String, String)>> {
    let mistakes = catalog.mistakes();
    ensure!(mistakes.is_empty(), "{}", mistakes.join("\n"));

    let root = paths::root();
    let lifecycles = format!("providers/{}/tests/cli/lifecycle", provider.name());
    let transcripts = snapshots(&root.join(lifecycles))?;
    let examples = root.join("examples").join(provider.name());
    let mut types = BTreeSet::new();
    for kind in catalog.resources.values() {
        // A type that calls no server has cases in place of a lifecycle.
        let is_tested = kind.is_offline || transcripts.contains(&format!("{}.snap", kind.name));
        ensure!(is_tested, "{} has no lifecycle test", kind.name);
        types.insert((kind.family, kind.name));
    }
    for kind in catalog.data_sources.values() {
        let example = examples.join(format!("data-sources/{}/data-source.tf", kind.name));
        ensure!(example.exists(), "there is no {}", example.display());
        types.insert((kind.family, kind.name));
    }

    let mut families = BTreeMap::<_, String>::new();
    for (family, name) in types {
        let words = family.split(|c: char| !c.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let schemas = families.entry(words.join("_").to_lowercase()).or_default();
        schemas.push_str(&schema(provider)?.render(name)?);
    }
    Ok(families.into_iter().collect())
}

fn snapshots(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.path().is_dir() {
            names.extend(snapshots(&entry.path())?);
        }
        names.push(entry.file_name().to_string_lossy().into_owned());
    }
    Ok(names)
}
