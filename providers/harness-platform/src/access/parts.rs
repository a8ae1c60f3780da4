//! What several types of this family share.

use harness_platform_api::{Address, Scope};
use provider_core::{Block, Choice, Document, DocumentExt, Error, Result};

use crate::to;

/// Harness keeps every user of a scope in one of these.
pub const EVERYONE: [&str; 3] = [
    "_account_all_users",
    "_organization_all_users",
    "_project_all_users",
];

/// Whom an API key, and each token in it, acts as.
#[derive(Block)]
pub struct KeyOwner {
    /// Whether the API key belongs to a user or to a service account.
    #[tf(key, at = "apiKeyType")]
    pub apikey_type: OwnerKind,
    /// The id of that user, or the identifier of that service account.
    #[tf(key, at = "parentIdentifier")]
    #[tf(refers_to = to::OWNING_ACCOUNT, refers_to = to::OWNING_USER)]
    pub parent_id: String,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum OwnerKind {
    User,
    ServiceAccount,
}

impl KeyOwner {
    /// `address`, among what this owner has.
    pub fn owning(&self, address: Address) -> Address {
        address
            .api_key_type(&self.apikey_type)
            .parent_identifier(&self.parent_id)
    }
}

/// What Harness calls the level of `scope`.
pub fn level(scope: &Scope) -> &'static str {
    scope.by_level(["account", "organization", "project"])
}

/// The item of a list whose text at `path` is the one wanted.
///
/// An item with no such text may be the one, so it must not make the object look deleted.
pub fn item_with(
    listed: Vec<Document>,
    path: &str,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Option<Document>> {
    let mut is_complete = true;
    for item in listed {
        match item.text_at(path) {
            Some(text) if is_wanted(text) => return Ok(Some(item)),
            text => is_complete &= text.is_some(),
        }
    }
    match is_complete {
        true => Ok(None),
        false => Err(Error::new(format!(
            "Harness's list has an item with no `{path}`."
        ))),
    }
}

/// Each answer of [`level`].
pub const LEVELS: [&str; 3] = ["account", "organization", "project"];
