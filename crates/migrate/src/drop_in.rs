//! A drop-in that is still installed. It has FirstGen's address, so `init` would take it for that.

use std::path::Path;

use provider_command::{LOCAL_MIRROR, drop_in_removal};

use crate::folders::relative;
use crate::names::Names;
use crate::report::Findings;
use crate::tree::Tree;
use crate::types::Generation;

pub fn find(tree: &Tree, names: &Names, plugin_folder: Option<&Path>, findings: &mut Findings) {
    let units = tree.terragrunt.iter().filter_map(|file| file.path.parent());
    let mut removals = Vec::new();
    for folder in tree
        .local()
        .map(|module| module.folder.as_path())
        .chain(units)
    {
        if let Some(removal) = drop_in_removal(&folder.join(LOCAL_MIRROR)) {
            let shown = relative(&tree.base, folder);
            removals.push(format!("in ./{shown}. There, run `{removal} --dir .`"));
        }
    }
    removals.extend(plugin_folder.and_then(drop_in_removal).map(|removal| {
        format!(
            "for this user. Run `{removal}`. Where it was used, delete its block from \
             .terraform.lock.hcl, and delete .terraform/providers"
        )
    }));
    let needs_first_gen = tree
        .modules
        .values()
        .any(|module| names.of(&module.folder).contains_key(&Generation::FirstGen));
    for removal in removals {
        let text =
            format!("The drop-in, which hides the FirstGen provider, is installed {removal}.");
        findings.has_drop_in = true;
        match needs_first_gen {
            true => findings.problem(text),
            false => findings.note(text),
        }
    }
}
