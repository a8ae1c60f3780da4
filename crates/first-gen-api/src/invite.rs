//! Invites. Harness can replace the groups on one but not show them, so the client remembers
//! those that it has sent.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use harness_transport::{Error, ErrorKind};
use serde_json::Value;

use crate::{Document, FirstGen, failure, text};

type Groups = BTreeSet<String>;

/// Where a user stands with the account.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UserStatus {
    /// Has an unconfirmed address and no group, as everyone has who is yet to accept the invite.
    Invited,
    /// Has joined, and is in the groups with these ids.
    Member(Groups),
}

impl UserStatus {
    /// Takes a user as [`FirstGen::user`] gives it.
    pub fn of(user: &Document) -> Self {
        let ids = user.get("userGroupIds").and_then(Value::as_array);
        let ids = ids.into_iter().flatten().filter_map(Value::as_str);
        let groups: Groups = ids.map(str::to_owned).collect();
        if groups.is_empty() && user.get("isEmailVerified") == Some(&Value::Bool(false)) {
            return Self::Invited;
        }
        Self::Member(groups)
    }
}

/// The groups on each invite that this client has sent, by address.
#[derive(Default)]
pub(crate) struct SentInvites(Mutex<BTreeMap<String, Groups>>);

impl SentInvites {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<String, Groups>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl FirstGen {
    /// Invites a new user, who joins `groups` on accepting.
    ///
    /// Look the address up first. For one that is a member or invited already, Harness replaces
    /// its groups, and only then fails as `AlreadyExists`.
    pub async fn invite(&self, name: &str, email: &str, groups: Groups) -> Result<Document, Error> {
        let sent = self.create_user(name, email, &groups).await;
        // If an uncertain invite did not arrive, there is no user to ask about.
        if !matches!(&sent, Err(error) if error.kind != ErrorKind::Uncertain) {
            self.sent_invites().lock().insert(address(email), groups);
        }
        sent
    }

    /// Gives the invite of a user who is [`Standing::Invited`] these groups and no others.
    pub async fn replace_invite(&self, user: &Document, groups: Groups) -> Result<(), Error> {
        let email = text(user, "email")
            .ok_or_else(|| failure::unusable(false, "Harness's reply lacks the user's address"))?;
        let name = text(user, "name").unwrap_or(email);
        match self.create_user(name, email, &groups).await {
            // Harness reports a replaced invite as a duplicate.
            Err(error) if error.kind != ErrorKind::AlreadyExists => return Err(error),
            _ => self.sent_invites().lock().insert(address(email), groups),
        };
        Ok(())
    }

    /// The groups on a user's invite, if this client sent it.
    pub fn groups_on_invite(&self, user: &Document) -> Option<Groups> {
        let sent = self.sent_invites().lock();
        sent.get(&address(text(user, "email")?)).cloned()
    }
}

fn address(email: &str) -> String {
    email.trim().to_lowercase()
}
