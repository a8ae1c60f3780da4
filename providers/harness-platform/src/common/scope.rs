//! Where an object may live. The scope decides its arguments, its requests and its import id.

use harness_platform_api::{Address, Scope};
use provider_core::{Block, Declared, Items, Listing, Search};

use crate::to;

/// The listing of a type with one list for each scope, whose items are whole.
pub const BY_SCOPE: Option<Listing> = listed_by(&["org_id", "project_id"], Items::Whole);

/// The same, for items that cannot replace a read.
pub const SUMMARIES_BY_SCOPE: Option<Listing> =
    listed_by(&["org_id", "project_id"], Items::Summaries);

/// The listing of a type with one list for each place that the fields `by` name.
pub const fn listed_by(by: &'static [&'static str], items: Items) -> Option<Listing> {
    Some(Listing { by, items })
}

pub trait Scoped: Declared + Send + Sync + 'static {
    /// The import ids of an object that its scope and `identifier` name.
    const IMPORT: &'static [&'static str];

    fn scope(&self) -> Scope;

    fn address(&self) -> Address {
        Address::new(self.scope())
    }

    /// The objects of this scope whose argument `parent` is `identifier`.
    fn children(&self, type_name: &'static str, parent: &str, identifier: &str) -> Search {
        let Scope { org, project } = self.scope();
        let scope = [
            ("org_id", org.as_deref()),
            ("project_id", project.as_deref()),
        ];
        Search::new(
            type_name,
            scope.into_iter().chain([(parent, Some(identifier))]),
        )
    }
}

/// In the account, an organization or a project.
#[derive(Block)]
pub struct AnyScope {
    /// The organization that holds it. Leave it out for an object of the account.
    #[tf(key, scope, at = "orgIdentifier", refers_to = to::ORGANIZATION)]
    pub org_id: Option<String>,
    /// The project that holds it. Leave it out for an object of the account or the organization.
    #[tf(key, scope, at = "projectIdentifier", requires = "org_id")]
    #[tf(refers_to = to::PROJECT)]
    pub project_id: Option<String>,
}

/// In the account only.
#[derive(Block)]
pub struct InAccount {}

/// In an organization only.
#[derive(Block)]
pub struct InOrg {
    /// The organization that holds it.
    #[tf(key, at = "orgIdentifier", refers_to = to::ORGANIZATION)]
    pub org_id: String,
}

/// In a project only.
#[derive(Block)]
pub struct InProject {
    /// The organization of its project.
    #[tf(key, at = "orgIdentifier", refers_to = to::ORGANIZATION)]
    pub org_id: String,
    /// The project that holds it.
    #[tf(key, at = "projectIdentifier", refers_to = to::PROJECT)]
    pub project_id: String,
}

impl Scoped for AnyScope {
    const IMPORT: &'static [&'static str] = &[
        "{identifier}",
        "{org_id}/{identifier}",
        "{org_id}/{project_id}/{identifier}",
    ];

    fn scope(&self) -> Scope {
        Scope {
            org: self.org_id.clone(),
            project: self.project_id.clone(),
        }
    }
}

impl Scoped for InAccount {
    const IMPORT: &'static [&'static str] = &["{identifier}"];

    fn scope(&self) -> Scope {
        Scope::ACCOUNT
    }
}

impl Scoped for InOrg {
    const IMPORT: &'static [&'static str] = &["{org_id}/{identifier}"];

    fn scope(&self) -> Scope {
        Scope {
            org: Some(self.org_id.clone()),
            project: None,
        }
    }
}

impl Scoped for InProject {
    const IMPORT: &'static [&'static str] = &["{org_id}/{project_id}/{identifier}"];

    fn scope(&self) -> Scope {
        Scope {
            org: Some(self.org_id.clone()),
            project: Some(self.project_id.clone()),
        }
    }
}
