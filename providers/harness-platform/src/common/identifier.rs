//! Harness's rule for identifiers.

use provider_core::{Error, Result, Text, TextKind};

pub type Identifier = Text<IdentifierRule>;

pub struct IdentifierRule;

impl IdentifierRule {
    pub const LONGEST: usize = 128;
}

/// Words of Harness's expression language and of its pipeline YAML.
const RESERVED: &str = "or and eq ne lt gt le ge div mod not null true false new var return \
                        step parallel stepGroup org account class shellScriptProvisioner";

impl TextKind for IdentifierRule {
    /// Hyphens are left for the server to judge: whether it takes them depends on the type.
    fn check(text: &str) -> Result<()> {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_$-".contains(c);
        let fault = if !text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
            "must start with a letter or `_`".to_owned()
        } else if let Some(stray) = text.chars().find(|c| !is_allowed(*c)) {
            format!("cannot hold {stray:?}")
        } else if text.len() > Self::LONGEST {
            format!("can have at most {} characters", Self::LONGEST)
        } else if RESERVED.split(' ').any(|word| word == text) {
            format!("cannot be `{text}`, which Harness reserves")
        } else {
            return Ok(());
        };
        Err(Error::new(format!("An identifier {fault}.")))
    }
}
