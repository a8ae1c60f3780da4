//! Harness's rule for names.

use provider_core::{Error, Result, Text, TextKind};

/// The name of an application, of what one holds, or of a cloud provider or a connector.
pub type Name = Text<NameRule>;

pub struct NameRule;

impl TextKind for NameRule {
    /// Letters beyond ASCII are left for the server to judge.
    fn check(text: &str) -> Result<()> {
        let is_allowed = |c: char| c.is_alphanumeric() || "-_ ".contains(c);
        match text.chars().find(|c| !is_allowed(*c)) {
            None => Ok(()),
            Some(stray) => Err(Error::new(format!("A name cannot hold {stray:?}."))
                .with_hint("Harness allows letters, digits, `-`, `_` and spaces.")),
        }
    }

    fn canonical(text: &str) -> String {
        text.trim().to_owned()
    }
}

/// For a data source that takes either.
pub fn require_id_or_name(id: &str, name: &str) -> Result<()> {
    if id.is_empty() && name.is_empty() {
        return Err(Error::new("Give its id or its name."));
    }
    Ok(())
}
