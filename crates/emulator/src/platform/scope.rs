use serde::{Deserialize, Serialize};

use super::error::{Error, Result};

/// The account, an organization or a project.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Scope {
    pub org: Option<String>,
    pub project: Option<String>,
}

impl Scope {
    pub const ACCOUNT: Self = Self {
        org: None,
        project: None,
    };

    /// For identifiers that are known to be sound.
    pub fn of(org: Option<&str>, project: Option<&str>) -> Self {
        Self {
            org: org.map(str::to_owned),
            project: project.map(str::to_owned),
        }
    }

    /// An empty identifier counts as none.
    pub fn new(org: Option<&str>, project: Option<&str>) -> Result<Self> {
        let non_empty = |identifier: Option<&str>| {
            identifier
                .filter(|text| !text.is_empty())
                .map(str::to_owned)
        };
        match (non_empty(org), non_empty(project)) {
            (None, Some(_)) => Err(Error::invalid(
                "org identifier must be specified when project identifier is specified.",
            )),
            (org, project) => Ok(Self { org, project }),
        }
    }

    /// `account`, `org` or `project`.
    pub fn level(&self) -> &'static str {
        match (&self.org, &self.project) {
            (None, _) => "account",
            (_, None) => "org",
            _ => "project",
        }
    }

    pub fn parent(&self) -> Option<Self> {
        match (&self.org, &self.project) {
            (None, _) => None,
            (_, None) => Some(Self::ACCOUNT),
            (org, _) => Some(Self {
                org: org.clone(),
                project: None,
            }),
        }
    }

    /// This scope, then each one above it.
    pub fn upwards(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(self.clone()), Self::parent)
    }

    /// Whether `other` is this scope or lies below it.
    pub fn contains(&self, other: &Self) -> bool {
        (self.org.is_none() || self.org == other.org)
            && (self.project.is_none() || self.project == other.project)
    }

    /// Where `ID`, `org.ID` or `account.ID` points from here. The account has no `org.`.
    pub fn resolve<'a>(&self, reference: &'a str) -> Option<(Self, &'a str)> {
        match reference.split_once('.') {
            Some(("account", identifier)) => Some((Self::ACCOUNT, identifier)),
            Some(("org", identifier)) => Some((
                Self {
                    org: Some(self.org.clone()?),
                    project: None,
                },
                identifier,
            )),
            _ => Some((self.clone(), reference)),
        }
    }
}
