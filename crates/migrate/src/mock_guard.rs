//! Keeps OpenTofu 1.11 from running mocked tests against a real account.
//!
//! It looks a mock up by the provider's type, so it ignores `mock_provider "harness"` where that
//! name stands for `harness-platform`. Only OpenTofu reads a `.tofu` file, and such a file hides
//! the `.tf` file of the same name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::change::Change;
use crate::constraint::Constraint;
use crate::file::File;
use crate::module::{Module, run_source};
use crate::names::Names;
use crate::tree::Tree;
use crate::types::Generation;

const SOUND_RELEASE: &str = "1.12";

const GUARD: &str = r#"# OpenTofu before 1.12 ignores a `mock_provider` whose local name is not the provider's type,
# and the test then creates and deletes real objects. Terraform does not read this file.
terraform {
  required_version = ">= 1.12"
}
"#;

/// The folders that need a guard. OpenTofu checks the version only in the module that a `run`
/// block runs, which need not be the one that has the test.
pub fn at_risk<'a>(tree: &'a Tree, names: &Names) -> BTreeSet<&'a Path> {
    let mut folders = BTreeSet::new();
    for module in tree.local().filter(|module| !module.tests.is_empty()) {
        let mut ignored = BTreeSet::new();
        for (generation, name) in (tree.reached_from(module)).flat_map(|m| names.of(&m.folder)) {
            // The Go provider's type found a mock called `harness` under any local name.
            let labels = [name.as_str(), Generation::FirstGen.provider()].into_iter();
            ignored.extend(labels.filter(|label| *label != generation.provider()));
        }
        for file in &module.tests {
            if (file.body.blocks("mock_provider")).any(|mock| ignored.contains(mock.label(0))) {
                let sources = file.body.blocks("run").filter_map(run_source);
                let tested = sources.filter_map(|source| module.tested.get(source));
                folders.extend(tested.chain([&module.folder]).map(PathBuf::as_path));
            }
        }
    }
    folders
}

/// The file to add to such a module, unless it is guarded already.
pub fn add(module: &Module) -> Option<Change> {
    // The last override file that has a constraint takes the place of all others.
    let last_override = (module.files.iter())
        .rfind(|file| file.is_override() && constraints(file).next().is_some());
    let guards = |file: &File| {
        let is_hidden =
            |name: &String| *name == file.stem() + ".tofu" && !file.path.ends_with(name);
        !module.file_names.iter().any(is_hidden)
            && constraints(file).any(|constraint| constraint.needs_at_least(SOUND_RELEASE))
    };
    let (is_guarded, stem, ending) = match last_override {
        Some(file) => (guards(file), file.stem() + "_mocks", "_override"),
        None => (module.files.iter().any(guards), "mocks".to_owned(), ""),
    };
    let is_free = |stem: &String| {
        let start = format!("{stem}.").to_lowercase();
        !(module.file_names.iter()).any(|name| name.to_lowercase().starts_with(&start))
    };
    let numbered = (2..).map(|number| format!("{stem}_{number}{ending}"));
    let stem = [format!("{stem}{ending}")]
        .into_iter()
        .chain(numbered)
        .find(is_free)?;
    (!is_guarded).then(|| Change::new_file(module, &format!("{stem}.tofu"), GUARD))
}

fn constraints(file: &File) -> impl Iterator<Item = Constraint> {
    (file.body.blocks("terraform"))
        .filter_map(|block| block.body.get("required_version")?.text())
        .map(Constraint::parse)
}
