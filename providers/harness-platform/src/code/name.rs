//! Harness Code's names. It finds each in any letter case.
//!
//! A new name replaces the object, so one that the create would refuse must fail the plan.

use provider_core::{Error, Result, TextKind};

/// The name of a rule, and what the other names have in common.
pub struct Name;

impl TextKind for Name {
    fn check(text: &str) -> Result<()> {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        match text.len() <= 100 && text.chars().all(is_allowed) {
            true => Ok(()),
            false => Err(Error::new(
                "It can have at most 100 letters, digits, dots, hyphens and underscores.",
            )),
        }
    }

    fn canonical(text: &str) -> String {
        text.to_lowercase()
    }
}

pub struct RepoName;

impl TextKind for RepoName {
    fn check(text: &str) -> Result<()> {
        match Self::canonical(text).ends_with(".git") {
            true => Err(Error::new("A repository's name cannot end in `.git`.")),
            false => Name::check(text),
        }
    }

    fn canonical(text: &str) -> String {
        Name::canonical(text)
    }
}
