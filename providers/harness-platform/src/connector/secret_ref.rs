//! The name of a secret: `id` in the connector's own project, `org.id` or `account.id` above it.

use provider_core::{Target, Text, TextKind};

use crate::to;

pub type SecretRef = Text<SecretRefRule>;

pub struct SecretRefRule;

impl TextKind for SecretRefRule {
    const TARGETS: &[Target] = &[to::SECRET_OF_CONNECTOR];

    /// Harness takes the scope in any case, and returns it in lower case.
    fn canonical(text: &str) -> String {
        match text.split_once('.') {
            Some((scope, identifier)) => format!("{}.{identifier}", scope.to_lowercase()),
            None => text.to_owned(),
        }
    }
}
