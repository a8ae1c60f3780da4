use harness_platform_api::{Address, Api, Operations, Parse, operations};
use provider_core::{
    AnyCase, Document, DocumentExt, Error, Failure, Items, Listing, Preflight, Resource, Result,
};
use serde::Serialize;

use super::checks;
use super::parts::level;
use super::user::search_term;
use super::user_group::{Member, lock_of, members_of};
use crate::common::{AnyScope, Scoped, listed_by, to_document, wrapped};
use crate::rest::Rest;
use crate::to;

/// Puts one user in a user group, and leaves its other members alone, so that several
/// configurations can add to one group.
///
/// The group's `harness_usergroup` must have neither `users` nor `user_emails`, since those list all
/// the members. Harness refuses this for its built-in groups, and for those managed through SCIM.
#[derive(Resource)]
#[tf(name = "harness_usergroup_member", exactly_one_of(user_id, email))]
#[tf(check = Self::check, preflight = Self::preflight)]
pub struct UserGroupMember {
    #[tf(flatten)]
    place: AnyScope,
    /// The identifier of the group.
    #[tf(key, refers_to = to::OWN_USER_GROUP)]
    usergroup_id: String,
    /// The member, by user id. They must be a user of the group's scope.
    #[tf(server_default, replace, refers_to = to::USER)]
    user_id: Option<String>,
    /// The member, by email address. They must have accepted their invitation.
    #[tf(server_default, replace)]
    email: Option<AnyCase>,
}

/// Harness has no such object, only a list of members in the group.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Membership<'a> {
    org_identifier: Option<&'a str>,
    project_identifier: Option<&'a str>,
    usergroup_id: &'a str,
    user_id: &'a str,
    email: Option<&'a str>,
}

impl Rest for UserGroupMember {
    const OPERATIONS: Operations = Operations {
        get: operations::USER_GROUP.get,
        ..Operations::NONE
    };
    const IMPORT: &[&str] = &[
        "{usergroup_id}/{user_id}",
        "{org_id}/{usergroup_id}/{user_id}",
        "{org_id}/{project_id}/{usergroup_id}/{user_id}",
    ];
    const ID: &str = "{usergroup_id}/{user_id}";
    const LIST: Option<Listing> =
        listed_by(&["org_id", "project_id", "usergroup_id"], Items::Whole);

    fn address(&self) -> Address {
        self.place.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let members = members_of(api, &self.usergroup_id).await?;
        let member = self.among(members.unwrap_or_default())?;
        member.map(|member| self.membership(&member)).transpose()
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        let members = members_of(api, &self.usergroup_id).await?;
        (members.iter().flatten().map(|it| self.membership(it))).collect()
    }

    async fn create(&self, api: &Api, _: Document) -> Result<Document> {
        let user = self.user(api).await?;
        self.add(api, id_of(&user)?).await?;
        self.membership(&user)
    }

    /// A write from elsewhere at the same moment saves the group without them, and neither fails.
    async fn after_create(&self, api: &Api, _: Document) -> Result<()> {
        // The read that follows reports a failure of this one.
        if !matches!(self.find(api).await, Ok(None)) {
            return Ok(());
        }
        match self.add(api, id_of(&self.user(api).await?)?).await {
            Err(error) if error.advice().failure == Failure::AlreadyExists => Ok(()),
            added => added,
        }
    }

    /// Every argument replaces it.
    async fn update(&self, _: &Api, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        let remove = api
            .remove_user_group_member()
            .identifier(&self.usergroup_id);
        Ok(remove.user(self.user_id.as_ref()).await?)
    }

    fn lock(&self) -> Option<String> {
        Some(lock_of(&self.place.scope(), &self.usergroup_id))
    }
}

impl UserGroupMember {
    fn check(&self) -> Result<()> {
        match self.user_id.as_ref().is_some_and(|id| id.contains('@')) {
            true => Err(Error::new("That is an email address. Give it as `email`.").at("user_id")),
            false => Ok(()),
        }
    }

    async fn preflight(&self, plan: &Preflight<'_>) -> Result<()> {
        checks::members(plan, &self.place.scope(), "email", "so the apply will fail").await
    }

    async fn add(&self, api: &Api, user_id: &str) -> Result<()> {
        let add = api.add_user_group_member().identifier(&self.usergroup_id);
        match add.user(user_id).await {
            Err(error) if error.message.contains("is already part of") => {
                Err(Error::from(error).of_kind(Failure::AlreadyExists))
            }
            added => Ok(added?),
        }
    }

    /// Harness would answer with a success for someone who is not a user of the scope, and add nobody.
    async fn user(&self, api: &Api) -> Result<Member> {
        let (argument, users) = match &self.user_id {
            Some(id) => {
                let filter = wrapped("identifiers", [id.as_str()].as_slice());
                ("user_id", api.list_users().body(&filter).await?)
            }
            None => {
                let address = self.stored_email();
                let search = api.list_users_with_roles();
                let found = search.search_term(search_term(&address)).await?.into_iter();
                let users = found.filter_map(|mut it| it.take_object("user"));
                ("email", users.collect())
            }
        };
        self.among(users.parse()?)?.ok_or_else(|| {
            let level = level(api.scope());
            let hint = "Add them with `harness_user`. Someone who is invited must accept first.";
            (Error::new(format!("They are not a user of the {level}.")).at(argument))
                .with_hint(hint)
        })
    }

    /// The id decides once it is known, since a user's address can change.
    fn among(&self, users: Vec<Member>) -> Result<Option<Member>> {
        let address = self.stored_email();
        for user in users {
            let is_them = match &self.user_id {
                Some(id) => id_of(&user)? == id,
                None => (user.email.as_ref()).is_some_and(|it| it.to_lowercase() == address),
            };
            if is_them {
                return Ok(Some(user));
            }
        }
        Ok(None)
    }

    /// The address, as Harness stores it.
    fn stored_email(&self) -> String {
        let email = self.email.as_deref().unwrap_or_default();
        email.trim().to_lowercase()
    }

    fn membership(&self, member: &Member) -> Result<Document> {
        to_document(Membership {
            org_identifier: self.place.org_id.as_deref(),
            project_identifier: self.place.project_id.as_deref(),
            usergroup_id: &self.usergroup_id,
            user_id: id_of(member)?,
            email: member.email.as_deref(),
        })
    }
}

fn id_of(member: &Member) -> Result<&str> {
    (member.id()).ok_or_else(|| Error::new("Harness's reply has a user with no id."))
}
