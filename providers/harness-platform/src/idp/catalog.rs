//! The catalog, in which blueprints and environments are entities too.

use harness_platform_api::{Address, Parse, Scope};
use provider_core::{Document, Result, yaml};
use serde::Deserialize;

/// How the catalog writes a scope: `account`, `account.ORG` or `account.ORG.PROJECT`.
pub fn dotted(scope: &Scope) -> String {
    let names = [&scope.org, &scope.project].into_iter().flatten();
    names.fold("account".to_owned(), |path, name| format!("{path}.{name}"))
}

pub fn address(scope: Scope, kind: &str, identifier: &str) -> Address {
    let place = dotted(&scope);
    Address::new(scope)
        .place(place)
        .kind(kind)
        .identifier(identifier)
}

/// What names an entity, both in a reply and at the top of its YAML.
#[derive(Deserialize)]
pub struct Header {
    pub identifier: Option<String>,
    pub kind: Option<String>,
}

impl Header {
    /// Each scalar is taken as it is written, also if it looks like a number.
    pub fn of_yaml(yaml: &str) -> Result<Self> {
        let document = yaml::read(yaml)?;
        let entries = document.root().entries();
        let scalars: Document = entries
            .map(|(key, node)| (key.to_owned(), node.text().into()))
            .collect();
        Ok(scalars.parse()?)
    }
}

/// Whether the catalog gives `printed` for `written`.
pub fn is_reprint(written: &str, printed: &str) -> bool {
    let printer = yaml::Printer::new(yaml::Reading::Tree);
    yaml::is_reprint(printer, written, printed, yaml::Moment::Later)
}
