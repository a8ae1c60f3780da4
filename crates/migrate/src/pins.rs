//! Which versions of the Go provider's address a working directory accepts.

use std::path::Path;

use provider_command::{Constraints, Namespace};

use crate::report::Findings;
use crate::tree::Tree;
use crate::{requirement, terragrunt};

/// What the modules in `dir`, and all that they call, ask of `harness` in `namespace`.
pub fn constraints(dir: &Path, namespace: &Namespace) -> Constraints {
    let mut findings = Findings::default();
    let Ok(tree) = Tree::load(dir, false, Some(namespace), &mut findings) else {
        return Constraints::default();
    };
    let blocks = tree.terragrunt.iter().flat_map(terragrunt::generated);
    let generated: Vec<_> = blocks.map(|block| block.contents()).collect();
    let is_read = !findings.has_problems()
        && generated.iter().all(Option::is_some)
        && tree
            .modules
            .values()
            .all(|module| module.unreadable.is_empty());
    let generated: Vec<_> = generated.into_iter().flatten().collect();
    let all: Vec<_> = (tree.modules.values().map(|module| &module.files))
        .chain([&generated])
        .flat_map(|files| requirement::constraints(files, namespace))
        .collect();
    Constraints {
        is_complete: is_read && all.iter().all(Option::is_some),
        written: all.into_iter().flatten().map(str::to_owned).collect(),
    }
}
