//! The types that a workspace names. The CLI spends most of a small run on reading the schemas of
//! several hundred others, so a debug build of a provider serves only these when it is asked to.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// Every word that could be a type's name, in the configuration and the state under `folder`.
pub(crate) fn named_types(folder: &Path) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for path in (fs::read_dir(folder).into_iter().flatten().flatten()).map(|entry| entry.path()) {
        let extension = path.extension().and_then(|extension| extension.to_str());
        if matches!(extension, Some("tf" | "tfstate" | "hcl" | "json")) {
            let text = fs::read_to_string(&path).unwrap_or_default();
            let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
            let types = words.filter(|word| word.starts_with("harness_"));
            names.extend(types.map(str::to_owned));
        } else if path.is_dir() {
            names.extend(named_types(&path));
        }
    }
    names
}
