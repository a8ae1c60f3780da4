use std::collections::BTreeSet;

use harness_first_gen_api::{FirstGen, UserStatus};
use provider_core::{
    AnyCase, Creation, Document, DocumentExt, Error, Json, Lifecycle, Listing, Resource, Result,
    Set,
};

use super::{TrimmedName, groups_lock};
use crate::common::listed_by;
use crate::to;

/// A member of the account. Creating one sends an invite by mail.
///
/// Until the invite is accepted the groups are on the invite, which Harness can replace but not
/// show. A change to `group_ids` in that time sends a new invite with those groups alone; any from
/// `harness_add_user_to_group` come back with the first apply after it is accepted.
#[derive(Resource)]
#[tf(name = "harness_user", data_source(id, email))]
pub struct User {
    /// The id that Harness gave the user.
    #[tf(computed)]
    id: String,
    /// The address that the user signs in with. Letter case does not matter.
    #[tf(replace)]
    email: AnyCase,
    /// The name that Harness shows.
    name: TrimmedName,
    /// Groups that the user is in. Other memberships are left alone, and an import reads none.
    #[tf(unsent, resource_only, at = "userGroupIds")]
    #[tf(refers_to = to::USER_GROUP)]
    group_ids: Set<String>,
    /// Whether the address is confirmed, as it is once the invite is accepted.
    #[tf(computed)]
    is_email_verified: bool,
    /// Whether an identity provider made the user.
    #[tf(computed)]
    is_imported_from_identity_provider: bool,
    /// Whether the user must choose a new password.
    #[tf(computed)]
    is_password_expired: bool,
    /// Whether the user signs in with a second factor.
    #[tf(computed, at = "isTwoFactorAuthenticationEnabled")]
    is_two_factor_auth_enabled: bool,
    /// Whether failed attempts to sign in have locked the user out.
    #[tf(computed)]
    is_user_locked: bool,
}

impl Lifecycle for User {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{email...}"];
    const LIST: Option<Listing> = listed_by(&[]);
    // Harness replaces a member's groups before it refuses the address.
    const CREATION: Creation = Creation::Overwrites;
    const DISTINGUISHING_ATTRIBUTE: Option<&str> = Some("is_email_verified");

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        let user = match (self.id.as_str(), &*self.email) {
            ("", "") => return Err(Error::new("Give the user's `id` or `email`.")),
            ("", email) => api.user_by_email(email).await?,
            (id, _) => api.user(id).await?,
        };
        Ok(user.map(|mut user| {
            let mut groups = self.groups();
            if let UserStatus::Member(current) = UserStatus::of(&user) {
                groups.retain(|group| current.contains(group));
            }
            user.put("userGroupIds", Json::from_iter(groups));
            user
        }))
    }

    async fn list(&self, api: &FirstGen, _: Option<usize>) -> Result<Vec<Document>> {
        Ok(api.users().await?)
    }

    async fn create(&self, api: &FirstGen, _: Document) -> Result<Document> {
        Ok(api.invite(&self.name, &self.email, self.groups()).await?)
    }

    async fn update(&self, api: &FirstGen, _: Document, prior: &Self) -> Result<Option<Document>> {
        let user = api.rename_user(&self.id, &self.name).await?;
        let (wanted, former) = (self.groups(), prior.groups());
        match UserStatus::of(&user) {
            _ if wanted == former => {}
            UserStatus::Invited => api.replace_invite(&user, wanted).await?,
            UserStatus::Member(current) => {
                for group in wanted.difference(&current) {
                    api.add_user_to_group(&self.id, group).await?;
                }
                for group in former.difference(&wanted) {
                    api.remove_user_from_group(&self.id, group).await?;
                }
            }
        }
        Ok(None)
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        Ok(api.delete_user(&self.id).await?)
    }

    fn lock(&self) -> Option<String> {
        groups_lock()
    }
}

impl User {
    fn groups(&self) -> BTreeSet<String> {
        self.group_ids.iter().cloned().collect()
    }
}
