//! Scoped references, by which an object names one of its own scope or of a scope above it.

use provider_core::{Block, Compute, Error, Function, Result, TextKind};
use serde::Serialize;

use crate::common::{Identifier, IdentifierRule};

/// Builds the reference to an object from where it lives: `account.x` in the account, `org.x` in an
/// organization, and `x` in a project.
#[derive(Function)]
#[tf(name = "reference")]
pub struct Reference {
    /// The object's identifier.
    #[tf(key)]
    identifier: Identifier,
    /// Its organization, or null or `""` if it has none.
    org_id: Option<String>,
    /// Its project, or null or `""` if it has none.
    #[tf(requires = "org_id")]
    project_id: Option<String>,
}

impl Compute for Reference {
    type Output = String;

    fn compute(&self) -> Result<String> {
        let prefix = match (&self.org_id, &self.project_id) {
            (None, _) => "account.",
            (Some(_), None) => "org.",
            (Some(_), Some(_)) => "",
        };
        Ok(format!("{prefix}{}", &*self.identifier))
    }
}

/// Takes a reference apart. The result has `scope`, which is `account`, `org` or `project`, and
/// `identifier`.
#[derive(Function)]
#[tf(name = "parse_reference")]
pub struct ParseReference {
    /// Such as `account.github_token`.
    reference: String,
}

#[derive(Block, Serialize)]
pub struct Parts {
    /// Where the object lives.
    scope: String,
    /// Its identifier there.
    identifier: String,
}

impl Compute for ParseReference {
    type Output = Parts;

    fn compute(&self) -> Result<Parts> {
        let (scope, identifier) = match self.reference.split_once('.') {
            Some((scope @ ("account" | "org"), identifier)) => (scope, identifier),
            Some(_) => {
                return Err(
                    Error::new("Its prefix must be `account.` or `org.`, if it has one.")
                        .at("reference"),
                );
            }
            None => ("project", self.reference.as_str()),
        };
        IdentifierRule::check(identifier).map_err(|error| error.at("reference"))?;
        Ok(Parts {
            scope: scope.to_owned(),
            identifier: identifier.to_owned(),
        })
    }
}
