//! Whether a person is a user of a scope, or only invited to it.

use harness_platform_api::{Api, Found, Parse};
use provider_core::{Document, DocumentExt, Error, Result};
use serde::Deserialize;

use super::User;
use super::grants::RoleGrant;
use crate::access::parts::item_with;

pub enum Standing {
    Member(Member),
    Invited { id: String, invitation: Document },
}

pub struct Member {
    pub id: String,
    pub user: Document,
    /// The role assignments that name them in this scope.
    pub assignments: Vec<RoleGrant>,
}

#[derive(Deserialize)]
struct Aggregate {
    #[serde(default, rename = "roleAssignmentMetadata")]
    assignments: Vec<RoleGrant>,
}

impl User {
    pub(super) async fn standing(&self, api: &Api) -> Result<Option<Standing>> {
        let address = self.stored_email();
        let is_theirs = |email: &str| email.to_lowercase() == address;

        let users = api
            .list_users_with_roles()
            .search_term(search_term(&address))
            .await;
        let users = users.found()?.unwrap_or_default();
        if let Some(mut found) = item_with(users, "user.email", is_theirs)? {
            return Ok(Some(Standing::Member(Member {
                id: id_at(&found, "user.uuid")?,
                user: found.take_object("user").unwrap_or_default(),
                assignments: found.parse::<Aggregate>()?.assignments,
            })));
        }

        let invitations = api.list_invites().await.found()?.unwrap_or_default();
        let Some(invitation) = item_with(invitations, "email", is_theirs)? else {
            return Ok(None);
        };
        let id = id_at(&invitation, "id")?;
        Ok(Some(Standing::Invited { id, invitation }))
    }
}

/// Harness takes the term as a regular expression, in which `ana+ci@example.com` would not find
/// itself. This is the longest part of the address that does.
pub fn search_term(address: &str) -> Option<&str> {
    let parts = address.split(|c: char| !c.is_alphanumeric() && !"@._-".contains(c));
    parts.max_by_key(|part| part.len())
}

fn id_at(reply: &Document, path: &str) -> Result<String> {
    let id = reply.text_at(path).map(str::to_owned);
    id.ok_or_else(|| Error::new(format!("Harness's reply holds no `{path}`.")))
}
