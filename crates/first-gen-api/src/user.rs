//! Users, and their membership of groups.
//!
//! A user is pending until the invite is accepted. A pending user reads with no groups, and every
//! change of membership says that the user does not exist.

use std::collections::BTreeSet;

use harness_transport::{Error, ErrorKind};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::graphql::{Page, operations};
use crate::{Document, FirstGen, text};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct User {
    user_groups: Page<Group>,
    #[serde(flatten)]
    fields: Document,
}

#[derive(Hash, Deserialize)]
struct Group {
    id: String,
}

impl FirstGen {
    /// Reads a user, with the ids of all its groups as `userGroupIds`.
    pub async fn user(&self, id: &str) -> Result<Option<Document>, Error> {
        match self
            .find::<UserById, _>(user_by_id::Variables { id: id.into() })
            .await?
        {
            Some(user) => self.with_all_groups(user).await.map(Some),
            None => Ok(None),
        }
    }

    /// As [`Self::user`]. Letter case is ignored.
    pub async fn user_by_email(&self, email: &str) -> Result<Option<Document>, Error> {
        let variables = user_by_email::Variables {
            email: email.trim().into(),
        };
        match self.find::<UserByEmail, _>(variables).await? {
            Some(user) => self.with_all_groups(user).await.map(Some),
            None => Ok(None),
        }
    }

    pub(crate) async fn create_user(
        &self,
        name: &str,
        email: &str,
        group_ids: &BTreeSet<String>,
    ) -> Result<Document, Error> {
        let input = json!({ "name": name, "email": email, "userGroupIds": group_ids });
        let user = self
            .mutate::<CreateUser, _>(create_user::Variables { input }, "/user")
            .await?;
        self.with_all_groups(user).await
    }

    pub async fn rename_user(&self, id: &str, name: &str) -> Result<Document, Error> {
        let input = json!({ "id": id, "name": name });
        let user = self
            .mutate::<UpdateUser, _>(update_user::Variables { input }, "/user")
            .await?;
        self.with_all_groups(user).await
    }

    pub async fn delete_user(&self, id: &str) -> Result<(), Error> {
        let input = delete_user::DeleteUserInput { id: id.into() };
        self.remove::<DeleteUser>(delete_user::Variables { input })
            .await
    }

    /// Succeeds if the user is a member already.
    pub async fn add_user_to_group(&self, user_id: &str, group_id: &str) -> Result<(), Error> {
        let input = add_user_to_group::AddUserToUserGroupInput {
            user_group_id: group_id.into(),
            user_id: user_id.into(),
        };
        match self
            .perform::<AddUserToGroup>(add_user_to_group::Variables { input })
            .await
        {
            Err(error) if error.kind == ErrorKind::AlreadyExists => Ok(()),
            outcome => outcome,
        }
    }

    /// Succeeds if the user is no member. The invite of a pending user keeps the group.
    pub async fn remove_user_from_group(&self, user_id: &str, group_id: &str) -> Result<(), Error> {
        let input = remove_user_from_group::RemoveUserFromUserGroupInput {
            user_group_id: group_id.into(),
            user_id: user_id.into(),
        };
        self.remove::<RemoveUserFromGroup>(remove_user_from_group::Variables { input })
            .await
    }

    async fn with_all_groups(&self, user: User) -> Result<Document, Error> {
        let User {
            user_groups,
            mut fields,
        } = user;
        let id = text(&fields, "id").unwrap_or_default();
        let page = |offset| async move {
            let variables = groups_of_user::Variables {
                id: id.into(),
                offset,
            };
            Ok(self
                .query::<GroupsOfUser, User>(variables)
                .await?
                .user_groups)
        };
        let groups = user_groups.and_the_rest(page).await?;
        fields.insert(
            "userGroupIds".into(),
            groups.into_iter().map(|group| group.id).collect(),
        );
        Ok(fields)
    }
}

type CreateUserInput = Value;
type UpdateUserInput = Value;

operations! {
    "graphql/user/schema.graphql", "graphql/user/operations.graphql":
    UserById, UserByEmail, GroupsOfUser, CreateUser, UpdateUser, DeleteUser,
    AddUserToGroup, RemoveUserFromGroup,
}
