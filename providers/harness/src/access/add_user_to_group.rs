use harness_first_gen_api::{FirstGen, UserStatus};
use provider_core::{Creation, Document, Error, Lifecycle, Resource, Result};

use super::groups_lock;
use crate::to;

/// Puts a user in a group, and leaves the user's other groups alone. A membership that exists
/// already is taken over, with a warning.
///
/// For a user who has not accepted the invite, the group goes on the invite. Harness can replace
/// an invite's groups but not show them, so that works only in the apply that invites the user; in
/// a later one it fails and changes nothing. Destroying it in that time sends a new invite with no
/// groups, so that the user cannot join this one; the first apply after the invite is accepted
/// brings the others back.
#[derive(Resource)]
#[tf(name = "harness_add_user_to_group")]
pub struct Membership {
    /// The ids of the user and the group, with a colon between them.
    #[tf(computed)]
    id: String,
    /// The user who joins.
    #[tf(key, unread, refers_to = to::USER)]
    user_id: String,
    /// The group to join.
    #[tf(key, unread, refers_to = to::USER_GROUP)]
    group_id: String,
}

impl Lifecycle for Membership {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{user_id}/{group_id}"];
    const CREATION: Creation = Creation::TakesOver;

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        let Some(user) = api.user(&self.user_id).await? else {
            return Ok(None);
        };
        let holds = match (UserStatus::of(&user), api.groups_on_invite(&user)) {
            (UserStatus::Member(groups), _) | (_, Some(groups)) => groups.contains(&self.group_id),
            // Only the state can tell of an invite from an earlier run.
            (UserStatus::Invited, None) => !self.id.is_empty(),
        };
        Ok(holds.then(|| self.identity()))
    }

    async fn create(&self, api: &FirstGen, _: Document) -> Result<Document> {
        let user = api.user(&self.user_id).await?;
        let user = user.ok_or_else(|| Error::new("No user has this id.").at("user_id"))?;
        match (UserStatus::of(&user), api.groups_on_invite(&user)) {
            (UserStatus::Member(groups), _) if groups.contains(&self.group_id) => {}
            (UserStatus::Member(_), _) => self.join(api).await?,
            (UserStatus::Invited, Some(mut groups)) => {
                groups.insert(self.group_id.clone());
                api.replace_invite(&user, groups).await?;
            }
            // A member who is in no group and has an unconfirmed address looks the same.
            (UserStatus::Invited, None) => self.join(api).await.map_err(explain_invite)?,
        }
        Ok(self.identity())
    }

    async fn update(&self, _: &FirstGen, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        let Some(user) = api.user(&self.user_id).await? else {
            return Ok(());
        };
        if let UserStatus::Member(_) = UserStatus::of(&user) {
            return Ok((api.remove_user_from_group(&self.user_id, &self.group_id)).await?);
        }
        let mut groups = api.groups_on_invite(&user).unwrap_or_default();
        groups.remove(&self.group_id);
        Ok(api.replace_invite(&user, groups).await?)
    }

    fn lock(&self) -> Option<String> {
        groups_lock()
    }
}

impl Membership {
    async fn join(&self, api: &FirstGen) -> Result<(), harness_transport::Error> {
        api.add_user_to_group(&self.user_id, &self.group_id).await
    }

    fn identity(&self) -> Document {
        let id = format!("{}:{}", self.user_id, self.group_id);
        Document::from_iter([("id".to_owned(), id.into())])
    }
}

/// Harness says that a user who is only invited does not exist.
fn explain_invite(error: harness_transport::Error) -> Error {
    if !error.message.ends_with("User does not exist") {
        return error.into();
    }
    Error::new("The user has not accepted the invite, and a new one would drop the groups on it.")
        .with_hint(
            "Apply again once it is accepted, or replace the `harness_user` with `-replace`.",
        )
}
