//! Whether the changes to a group of modules can be made without harm.

use std::collections::BTreeMap;
use std::path::Path;

use crate::change::Change;
use crate::file::Unreadable;
use crate::folders::relative;
use crate::module::Module;
use crate::report::Findings;

const HELD: &str = "The modules that depend on it were left as they are.";

/// Names the files that cannot be read. False if one of them may need an edit.
pub fn is_readable(group: &[&Module], findings: &mut Findings) -> bool {
    let mut is_readable = true;
    for module in group {
        for Unreadable { fault, matters } in &module.unreadable {
            match matters {
                Some(false) => findings.note(format!("{fault}. It needs no edit.")),
                Some(true) if module.remote.is_none() => {
                    findings.problem(format!("{fault}. {HELD}"));
                    is_readable = false;
                }
                _ => findings.problem(format!("{fault}. It was not checked.")),
            }
        }
    }
    is_readable
}

/// Names the files that are linked into modules which need different things of them.
pub fn links_agree(group: &[&Module], changes: &[Change], findings: &mut Findings) -> bool {
    let mut contents: BTreeMap<&Path, Vec<&[u8]>> = BTreeMap::new();
    for change in changes {
        contents
            .entry(&change.path)
            .or_default()
            .push(&change.after);
    }
    let (mut firsts, mut agree) = (BTreeMap::new(), true);
    let local = group.iter().filter(|module| module.remote.is_none());
    for file in local.flat_map(|module| module.all_files()) {
        // A test file has two owners if its own folder is a module too.
        let all = contents.get(file.path.as_path()).map(Vec::as_slice);
        let content = all.and_then(|all| all.first());
        let (first, first_content) = *firsts.entry(&file.identity).or_insert((file, content));
        if content != first_content || all.unwrap_or_default().iter().any(|c| Some(c) != content) {
            let mut names = [&first.shown, &file.shown];
            names.sort();
            let [one, other] = names;
            findings.problem(format!(
                "{one} and {other} are one file, in modules that need different edits. Give each \
                 its own copy. {HELD}"
            ));
            agree = false;
        }
    }
    agree
}

/// Modules that were not read may link to the same file.
pub fn note_outside_links(base: &Path, changes: &[Change], findings: &mut Findings) {
    for change in changes {
        let target = change.path.canonicalize().ok();
        if let Some(target) = target.filter(|t| *t != change.path && !t.starts_with(base)) {
            findings.note(format!(
                "{} is a link to {}. Check any other module that links there, with --recursive \
                 on a folder that holds them all.",
                change.shown,
                relative(base, &target)
            ));
        }
    }
}
