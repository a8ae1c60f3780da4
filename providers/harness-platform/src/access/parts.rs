//! What several types of this family share.

use crate::common::*;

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
    pub parent_id: String,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum OwnerKind {
    User,
    ServiceAccount,
}

/// What Harness calls the level of `scope`.
pub fn level(scope: &Scope) -> &'static str {
    match (&scope.org, &scope.project) {
        (None, _) => "account",
        (_, None) => "organization",
        _ => "project",
    }
}

/// The items of a list that are not Harness's own.
pub fn without_built_in(mut listed: Vec<Document>) -> Vec<Document> {
    listed.retain(|item| item.at("harnessManaged") != Some(&Json::Bool(true)));
    listed
}

/// The item of a list whose text at `path` is the one wanted.
///
/// An item with no such text may be the one, so it must not make the object look deleted.
pub fn item_with(
    listed: Vec<Document>,
    path: &str,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Option<Document>> {
    let is_complete = listed.iter().all(|item| item.text_at(path).is_some());
    let mut items = listed.into_iter();
    match items.find(|item| item.text_at(path).is_some_and(&is_wanted)) {
        None if !is_complete => Err(Error::new(format!(
            "Harness's list has an item with no `{path}`."
        ))),
        found => Ok(found),
    }
}
