//! Keeps OpenTofu 1.11 from running mocked tests against a real account.
//!
//! It looks a mock up by the provider's type, so it ignores `mock_provider "harness"` where that
//! name stands for `harness-platform`. Only OpenTofu reads a `.tofu` file, and such a file hides
//! the `.tf` file of the same name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::blocks::Object;
use crate::change::Change;
use crate::constraint::Constraint;
use crate::file::{File, Identity};
use crate::folders::relative;
use crate::module::{Module, run_source};
use crate::names::{self, FIRST_GEN, Names};
use crate::report::Findings;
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
    for module in tree.local() {
        let tests: Vec<_> = module
            .tests
            .iter()
            .chain(tree.doubtful_tests(module))
            .collect();
        if tests.is_empty() {
            continue;
        }
        let mut ignored = BTreeSet::new();
        for (generation, name) in (tree.reached_from(module)).flat_map(|m| names.of(&m.folder)) {
            // The Go provider's type found a mock called `harness` under any local name.
            let labels = [name.as_str(), Generation::FirstGen.provider()].into_iter();
            ignored.extend(labels.filter(|label| *label != generation.provider()));
        }
        // Terragrunt may write the requirement, and then any local name may be at risk.
        for reached in tree.reached_from(module) {
            let undeclared = |object: &Object<'_>| reached.generation(object).is_none();
            let objects = reached.objects().filter(undeclared);
            if objects
                .map(|o| Generation::of(o.type_name))
                .any(|g| g == Generation::NextGen)
            {
                ignored.extend([Generation::FirstGen.provider(), FIRST_GEN]);
            }
        }
        for file in tests {
            if (file.body.blocks("mock_provider")).any(|mock| ignored.contains(mock.label(0))) {
                let sources = file.body.blocks("run").filter_map(run_source);
                let tested = sources.filter_map(|source| module.tested.get(source));
                folders.extend(tested.chain([&module.folder]).map(PathBuf::as_path));
            }
        }
    }
    folders
}

/// Names the mocks that may need an edit or a guard, but whose module is not known.
pub fn name_strays(tree: &Tree, names: &Names, findings: &mut Findings) {
    let mock = |file: &File, name: &str| {
        let mut mocks = file.body.blocks("mock_provider");
        mocks
            .find(|mock| mock.label(0) == name)
            .map(|mock| file.place(mock.span.start))
    };
    let (mut known, mut split) = (BTreeSet::new(), BTreeSet::new());
    for module in tree.local() {
        known.extend(
            module
                .tests
                .iter()
                .chain(&module.doubtful_tests)
                .map(|f| &f.identity),
        );
        if names::split_off(module, names.of(&module.folder)).is_some() {
            split.extend(module.tests.iter().map(|file| &file.identity));
        }
    }
    for module in tree.local() {
        let ours = names.of(&module.folder);
        for file in tree
            .doubtful_tests(module)
            .filter(|f| !split.contains(&f.identity))
        {
            let place = ours.values().find_map(|name| mock(file, name));
            let missing = ours.values().find(|name| mock(file, name).is_none());
            if let Some((place, missing)) = place.zip(missing) {
                findings.problem(format!(
                    "{place}: if the module in ./{} is run with this test, `{missing}` is not \
                     mocked and creates real objects. Move the test to the `tests` folder of the \
                     module that it is for, and mock each provider of that module.",
                    module.shown
                ));
            }
        }
    }
    let strays = (tree.loose_tests.iter()).filter(|path| !known.contains(&Identity::of(path)));
    for file in strays.filter_map(|path| File::read(path, relative(&tree.base, path)).ok()) {
        if let Some(place) = mock(&file, Generation::FirstGen.provider()) {
            findings.problem(format!(
                "{place}: no module was found for this mock, so its test may create real \
                 objects. Move or link its folder into the module, mock each provider of that \
                 module, and run this again."
            ));
        }
    }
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
