//! User groups, their permissions, and the SSO providers that they link to.

use harness_transport::Error;

use crate::graphql::{all_pages, operations, with_key};
use crate::{Document, FirstGen};

impl FirstGen {
    /// Reads a group, with its `permissions` but without its members.
    pub async fn user_group(&self, id: &str) -> Result<Option<Document>, Error> {
        self.find::<UserGroupById, _>(user_group_by_id::Variables { id: id.into() })
            .await
    }

    pub async fn user_group_by_name(&self, name: &str) -> Result<Option<Document>, Error> {
        self.find::<UserGroupByName, _>(user_group_by_name::Variables { name: name.into() })
            .await
    }

    /// Takes a `CreateUserGroupInput`.
    pub async fn create_user_group(&self, input: Document) -> Result<Document, Error> {
        let variables = create_user_group::Variables { input };
        self.mutate::<CreateUserGroup, _>(variables, "/userGroup")
            .await
    }

    /// Takes an `UpdateUserGroupInput`. Each key replaces that whole part, and a failure keeps the
    /// parts that came before it. `ssoSetting: {}` unlinks; a null there is a server fault.
    ///
    /// A link in place of another is refused, so the group is unlinked first, which empties it.
    /// That waits for the refusal, which comes only once Harness has found the new link sound.
    pub async fn update_user_group(&self, id: &str, input: Document) -> Result<Document, Error> {
        match self.send_group_update(id, input.clone()).await {
            Err(error) if error.message.contains("already linked to the group") => {
                let unlink = Document::from_iter([("ssoSetting".into(), Document::new().into())]);
                self.send_group_update(id, unlink).await?;
                self.send_group_update(id, input).await
            }
            outcome => outcome,
        }
    }

    async fn send_group_update(&self, id: &str, input: Document) -> Result<Document, Error> {
        let variables = update_user_group::Variables {
            input: with_key(input, "userGroupId", id),
        };
        self.mutate::<UpdateUserGroup, _>(variables, "/userGroup")
            .await
    }

    pub async fn delete_user_group(&self, id: &str) -> Result<(), Error> {
        let input = delete_user_group::DeleteUserGroupInput {
            user_group_id: id.into(),
        };
        self.remove::<DeleteUserGroup>(delete_user_group::Variables { input })
            .await
    }

    /// Replaces `accountPermissions` and `appPermissions` together: one that is left out is
    /// cleared. Harness takes no lock, so parallel writers lose entries.
    pub async fn set_user_group_permissions(
        &self,
        id: &str,
        permissions: Document,
    ) -> Result<Document, Error> {
        let input = set_permissions::UpdateUserGroupPermissionsInput {
            user_group_id: id.into(),
            permissions,
        };
        self.mutate::<SetPermissions, _>(set_permissions::Variables { input }, "/permissions")
            .await
    }

    pub async fn sso_provider(&self, id: &str) -> Result<Option<Document>, Error> {
        self.find::<SsoProviderById, _>(sso_provider_by_id::Variables { id: id.into() })
            .await
    }

    /// Harness has no look-up by name.
    pub async fn sso_providers(&self) -> Result<Vec<Document>, Error> {
        all_pages(|offset| self.query::<SsoProviders, _>(sso_providers::Variables { offset })).await
    }
}

type CreateUserGroupInput = Document;
type UpdateUserGroupInput = Document;
type Permissions = Document;

operations! {
    "graphql/user_group/schema.graphql", "graphql/user_group/operations.graphql":
    UserGroupById, UserGroupByName, CreateUserGroup, UpdateUserGroup, DeleteUserGroup,
    SetPermissions, SsoProviderById, SsoProviders,
}
