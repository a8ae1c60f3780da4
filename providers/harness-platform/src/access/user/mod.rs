mod grants;
mod standing;

use std::collections::BTreeMap;

use harness_platform_api::{Address, Api, Operations, Parse, operations};
use provider_core::{
    AnyCase, Block, Creation, Document, DocumentExt, Error, Json, Listing, Resource, Result, Set,
    Unordered,
};
use serde::Deserialize;

use self::standing::Standing;
pub(super) use self::standing::search_term;
use crate::common::{AnyScope, SUMMARIES_BY_SCOPE, Scoped, to_document};
use crate::rest::Rest;
use crate::to;

/// Makes a person a user of the account, an organization or a project, with some groups and roles.
///
/// Someone who is new to the account is invited. Until they accept, `identifier` is empty and they
/// cannot be put in a `harness_usergroup`; an account with single sign-on can accept for them at
/// once. Harness takes ten invitations a minute, so a large apply waits.
///
/// Groups and roles that are given in other ways are left alone. Someone who is a user of the
/// scope already is taken over, with a warning, and destroying removes them from it and from the
/// scopes below it.
#[derive(Resource)]
#[tf(name = "harness_user", data_source)]
pub struct User {
    /// The address with which they sign in.
    #[tf(key)]
    email: AnyCase,
    #[tf(flatten)]
    place: AnyScope,
    /// The identifiers of user groups of the same scope to put them in.
    #[tf(required, resource_only, refers_to = to::OWN_USER_GROUP)]
    user_groups: Option<Set<String>>,
    /// Roles to give them directly.
    #[tf(resource_only)]
    role_bindings: Unordered<Binding>,
    /// Their user id, by which role assignments and groups refer to them.
    #[tf(computed, at = "uuid")]
    identifier: String,
    /// The name that they chose.
    #[tf(computed)]
    name: String,
    /// Whether they are barred from signing in.
    #[tf(computed)]
    disabled: bool,
    /// Whether failed sign-ins have locked them out.
    #[tf(computed)]
    locked: bool,
    /// Whether an identity provider manages them through SCIM.
    #[tf(computed)]
    externally_managed: bool,
}

#[derive(Block)]
struct Binding {
    /// The role, such as `_project_viewer`.
    #[tf(refers_to = to::INVITED_ROLE)]
    role_identifier: Option<String>,
    /// The resource group that it applies to. The default is all objects of the scope's own level.
    #[tf(refers_to = to::INVITED_RESOURCE_GROUP)]
    resource_group_identifier: Option<String>,
    /// The role's name, as the invitation shows it.
    #[tf(suppress_diff, unread)]
    role_name: Option<String>,
    /// The resource group's name, as the invitation shows it.
    #[tf(suppress_diff, unread)]
    resource_group_name: Option<String>,
    /// Whether the role is one of Harness's own.
    #[tf(suppress_diff, unread)]
    managed_role: Option<bool>,
}

#[derive(Deserialize)]
struct Added {
    /// What came of each address.
    #[serde(default, rename = "addUserResponseMap")]
    outcomes: BTreeMap<String, Json>,
}

impl Rest for User {
    const OPERATIONS: Operations = operations::USER;
    const IMPORT: &[&str] = &[
        "{email}",
        "{email}/{org_id}",
        "{email}/{org_id}/{project_id}",
    ];
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;
    const ID: &str = "{email}";
    const CREATION: Creation = Creation::TakesOver;
    const DISTINGUISHING_ATTRIBUTE: Option<&str> = Some("org_id");

    fn address(&self) -> Address {
        self.place.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let (current, mut user) = match self.standing(api).await? {
            None => return Ok(None),
            Some(Standing::Invited { invitation, .. }) => (invitation.parse()?, invitation),
            Some(Standing::Member(member)) => (self.grants_of(&member, api).await?, member.user),
        };
        user.extend(to_document(self.tracked(current))?);
        Ok(Some(user))
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        match self.standing(api).await? {
            None => Ok(None),
            Some(Standing::Member(member)) => Ok(Some(member.user)),
            Some(Standing::Invited { .. }) => {
                Err(Error::new("They are invited, but have not accepted yet."))
            }
        }
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        self.add(api, body).await.map(|()| Document::new())
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        match self.standing(api).await? {
            Some(Standing::Member(member)) => self.regrant(&member, prior, api, body).await?,
            // Inviting again would only repeat the first invitation.
            Some(Standing::Invited { id, .. }) => {
                api.delete_invite().identifier(&id).await?;
                self.add(api, body).await?;
            }
            None => self.add(api, body).await?,
        }
        Ok(None)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        match self.standing(api).await? {
            Some(Standing::Member(member)) => api.for_identifier(&member.id).delete().await?,
            Some(Standing::Invited { id, .. }) => api.delete_invite().identifier(&id).await?,
            None => {}
        }
        Ok(())
    }

    /// Users collide on the groups that they share, and on the limit of invitations.
    fn lock(&self) -> Option<String> {
        Some("users".to_owned())
    }
}

impl User {
    /// The address, as Harness stores it.
    fn stored_email(&self) -> String {
        self.email.trim().to_lowercase()
    }

    /// Invites them, or if they are in the account adds them to the scope, the groups and the roles.
    async fn add(&self, api: &Api, mut body: Document) -> Result<()> {
        body.entry("roleBindings")
            .or_insert(Json::Array(Vec::new()));
        body.put("emails", vec![self.stored_email()]);
        let added: Added = api.add_users().body(&body).parse().await?;
        if added.outcomes.values().any(|outcome| outcome == "FAIL") {
            return Err(
                Error::new("Harness could not add them, and gave no reason.")
                    .with_hint("Check the address, and that the account allows its domain."),
            );
        }
        Ok(())
    }
}
