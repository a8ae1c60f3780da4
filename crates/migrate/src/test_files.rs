//! Which test files are a module's. `-test-directory` may name any folder below it, so their
//! places and their contents have to tell.

use std::collections::{BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use crate::file::matters;
use crate::folders::{Listing, Role};
use crate::text;

const TEST_FOLDERS: [&str; 2] = ["tests", "test"];

#[derive(Default)]
pub struct TestFiles {
    pub own: Vec<PathBuf>,
    /// Those that lie beside another module's files, and would suit either module.
    pub doubtful: Vec<PathBuf>,
}

/// Whose the tests in a folder are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    This,
    /// This module's if they speak of Harness, and otherwise those of a module below.
    ByContent,
    Either,
}

impl TestFiles {
    pub fn of(module: &Path) -> Self {
        let (mut found, mut seen) = (Self::default(), BTreeSet::new());
        let mut next = VecDeque::from([(module.to_owned(), Owner::This, false)]);
        while let Some((folder, above, is_among_tests)) = next.pop_front() {
            let (Ok(real), Ok(listing)) = (folder.canonicalize(), Listing::of(&folder)) else {
                continue;
            };
            let is_top = folder == module;
            let leads_up = !is_top && module.starts_with(&real);
            if leads_up || !seen.insert((real, above, is_among_tests)) {
                continue;
            }
            let is_named = !is_top && TEST_FOLDERS.iter().any(|name| folder.ends_with(name));
            let is_among_tests = is_among_tests || is_named;
            let is_module = listing.is_module();
            let may_use_harness = |name: &String| matters(&content(&folder.join(name)));
            let (here, below) = if is_top || is_named || !is_module {
                (above, above)
            } else if above == Owner::Either {
                continue;
            } else if !listing.with_role(Role::Configuration).any(may_use_harness) {
                (Owner::ByContent, Owner::ByContent)
            } else if is_among_tests {
                (Owner::ByContent, Owner::Either)
            } else {
                (Owner::Either, Owner::Either)
            };
            for path in listing.with_role(Role::Test).map(|name| folder.join(name)) {
                match here {
                    Owner::This => found.own.push(path),
                    Owner::ByContent if speaks_of_harness(&path) => found.own.push(path),
                    Owner::Either => found.doubtful.push(path),
                    Owner::ByContent => {}
                }
            }
            for inner in listing.folders.into_iter().chain(listing.links) {
                // A module's own test folder is beyond doubt.
                let is_its_own = below == Owner::Either && is_module && inner.ends_with("tests");
                if !is_its_own {
                    next.push_back((inner, below, is_among_tests));
                }
            }
        }
        found
    }
}

fn speaks_of_harness(test: &Path) -> bool {
    let text = content(test);
    text.contains("harness") || text.contains("firstgen")
}

fn content(path: &Path) -> String {
    text::decode(&fs::read(path).unwrap_or_default())
}
