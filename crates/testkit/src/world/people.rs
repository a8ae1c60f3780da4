use anyhow::{Context, Result, ensure};
use harness_emulator::Emulator;
use serde_json::json;

use super::platform::create;

/// The users `ops@example.com` and `oncall@example.com`, of the account and its default
/// organization, and the group `developers` of the project `default/shop`.
pub(super) fn seed(emulator: &Emulator) -> Result<()> {
    let users = json!({"emails": ["ops@example.com", "oncall@example.com"], "roleBindings": []});
    create(emulator, "/ng/api/user/users?orgIdentifier=default", users)?;
    accept_invitations(emulator, "orgIdentifier=default")?;

    let group = json!({"identifier": "developers", "name": "Developers"});
    create(
        emulator,
        "/ng/api/user-groups?orgIdentifier=default&projectIdentifier=shop",
        group,
    )
}

/// Follows the link in each open invitation to the scope that `query` names.
pub fn accept_invitations(emulator: &Emulator, query: &str) -> Result<()> {
    let (_, page) = emulator.call("GET", &format!("/ng/api/invites?{query}"), None);
    let invitations = crate::json::at(&page, "data.content").as_array();
    for invitation in invitations.with_context(|| format!("no list of invitations: {page}"))? {
        let id = crate::json::text(crate::json::at(invitation, "id"));
        let (_, reply) =
            emulator.call("GET", &format!("/ng/api/invites/complete?token={id}"), None);
        ensure!(
            crate::json::at(&reply, "data") == true,
            "cannot accept: {reply}"
        );
    }
    Ok(())
}
