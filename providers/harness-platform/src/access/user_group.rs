use harness_platform_api::{Address, Api, Found, Operations, Parse, Scope, operations};
use provider_core::{
    AnyCase, Block, Dependents, Document, DocumentExt, Json, Preflight, Prior, Resource, Result,
    Secret, Set, Undeclared, Unordered, Value,
};
use serde::Deserialize;

use super::checks;
use super::parts::EVERYONE;
use crate::common::{Entity, objects_at, wrapped};
use crate::rest::Rest;
use crate::to;

/// A user group gives its members roles and notifications together.
///
/// The members listed are the only ones, so `[]` empties the group, and so does removing the list.
/// A group with no list can be filled in another way, such as with `harness_usergroup_member` or
/// `harness_user`. An import takes the members that it finds for a list: to leave them to others,
/// put `user_emails` in `ignore_changes`. The members of a group that is linked to single sign-on
/// or managed externally are left to that system.
///
/// Harness leaves out, with no error, a member who is not yet a user of the group's scope.
#[derive(Resource)]
#[tf(
    name = "harness_usergroup",
    data_source(identifier),
    at_most_one_of(users, user_emails),
    preflight = Self::preflight
)]
pub struct UserGroup {
    #[tf(flatten)]
    entity: Entity,
    /// The members, by user id.
    #[tf(resource_only, refers_to = to::USER)]
    users: Option<Unordered<String>>,
    /// The members, by email address. An import fills in this one. Harness leaves out anyone who has
    /// not accepted their invitation, so each plan adds them again until they do.
    user_emails: Option<Unordered<AnyCase>>,
    /// The ids of the members that were added in other ways, while `users` and `user_emails` list
    /// nobody. They stay, unless one of those is `[]`.
    #[tf(computed, resource_only, derived = Self::unlisted, follows(users, user_emails))]
    unlisted_users: Set<String>,
    /// Where the group's notifications go, with at most one block of each type. A channel of a
    /// type that has no arguments here, such as `WEBHOOK`, is never changed or removed.
    #[tf(resource_only)]
    notification_configs: Unordered<Channel>,
    /// Whether an identity provider manages the group through SCIM.
    externally_managed: Option<bool>,
    /// Whether its members come from a group of the single sign-on provider.
    #[tf(server_default)]
    sso_linked: Option<bool>,
    /// The id of that provider's settings in Harness.
    linked_sso_id: Option<String>,
    /// The kind of provider, such as `SAML` or `LDAP`.
    linked_sso_type: Option<String>,
    /// The name shown for the provider.
    linked_sso_display_name: Option<String>,
    /// The group's id at the provider. For SAML it is the same as `sso_group_name`.
    sso_group_id: Option<String>,
    /// The group's name at the provider.
    sso_group_name: Option<String>,
    #[tf(flatten)]
    looked_up: LookedUp,
}

/// What is a list in the resource, and a set in the data source.
#[derive(Block)]
struct LookedUp {
    /// The members, by user id.
    #[tf(data_source_only)]
    users: Set<String>,
    /// Where the group's notifications go.
    #[tf(data_source_only, lookup)]
    notification_configs: Set<Channel>,
}

#[derive(Block)]
struct Channel {
    /// `EMAIL`, `SLACK`, `MSTEAMS` or `PAGERDUTY`.
    r#type: Option<String>,
    /// For `EMAIL`: an address of the whole group.
    group_email: Option<String>,
    /// For `EMAIL`: whether each member is written to as well.
    #[tf(server_default)]
    send_email_to_all_users: Option<bool>,
    /// For `SLACK`: the address of an incoming webhook.
    slack_webhook_url: Option<Secret>,
    /// For `MSTEAMS`: the address of an incoming webhook.
    microsoft_teams_webhook_url: Option<Secret>,
    /// For `PAGERDUTY`: an integration key.
    pager_duty_key: Option<Secret>,
}

const IDS: &str = "users";
const EMAILS: &str = "userEmails";
const UNLISTED: &str = "unlistedUsers";
const CHANNELS: &str = "notificationConfigs";
const CHANNEL_TYPES: [&str; 4] = ["EMAIL", "SLACK", "MSTEAMS", "PAGERDUTY"];

/// Where `normalize` puts the channels that no block can describe.
const OTHER_CHANNELS: &str = "otherNotificationConfigs";

/// The list of users has `uuid` where a group has `id`.
#[derive(Deserialize)]
pub(super) struct Member {
    id: Option<String>,
    uuid: Option<String>,
    pub email: Option<String>,
}

impl Member {
    pub fn id(&self) -> Option<&str> {
        self.uuid.as_deref().or(self.id.as_deref())
    }
}

impl Rest for UserGroup {
    const OPERATIONS: Operations = operations::USER_GROUP;
    const CREATED_AT: Option<&str> = None;
    const UNDECLARED: Undeclared = Undeclared::within(&[CHANNELS]);

    fn address(&self) -> Address {
        self.entity.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let found = get_with_members(api, &self.entity.identifier).await?;
        Ok(found.map(|group| self.normalize(group)))
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        if !self.entity.identifier.is_empty() {
            return get_with_members(api, &self.entity.identifier).await;
        }
        let named = self.entity.with_this_name(api.list(None).await?)?;
        match named.as_ref().and_then(|group| group.text_at("identifier")) {
            Some(identifier) => get_with_members(api, identifier).await,
            None => Ok(None),
        }
    }

    fn manages(&self, group: &Document) -> bool {
        let identifier = group.text_at("identifier");
        identifier.is_some_and(|identifier| !EVERYONE.contains(&identifier))
    }

    /// An item has its members' ids, and not their addresses.
    fn is_complete(&self, item: &Document) -> bool {
        let has_members = item.at("users.0").is_some();
        let needs_addresses = !self.emails().is_empty() || (self.is_import() && has_members);
        is_filled_elsewhere(item) || !needs_addresses
    }

    /// Gives the members in the one form that the state has them in, and the channels that it can hold.
    fn normalize(&self, mut group: Document) -> Document {
        let channels = || objects_at(&group, CHANNELS).cloned();
        let is_shown = |channel: &Document| is_declared(channel) || self.lists(channel);
        let shown: Vec<_> = channels().filter(is_shown).collect();
        let others: Vec<_> = channels().filter(|other| !is_declared(other)).collect();
        if !others.is_empty() {
            group.put(CHANNELS, shown);
            group.put(OTHER_CHANNELS, others);
        }
        if is_filled_elsewhere(&group) {
            group.insert(IDS.to_owned(), self.ids().into());
            group.put(EMAILS, self.emails());
        } else if self.lists_nobody() && !self.is_import() {
            // In a list, a state with no record of its configuration would take them for its own.
            let members = group.remove(IDS);
            group.put(UNLISTED, members);
            group.remove(EMAILS);
        } else {
            group.remove(if self.ids().is_empty() { IDS } else { EMAILS });
        }
        group
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        if self.emails().is_empty() {
            return Ok(self.normalize(api.create(body).await?));
        }
        let body = self.with_emails(body);
        api.create_user_group_with_emails().body(&body).await?;
        Ok(Document::new())
    }

    fn preserve(&self, current: &Document, body: &mut Document) {
        let others = objects_at(current, OTHER_CHANNELS).filter(|channel| !self.lists(channel));
        let all: Vec<_> = objects_at(body, CHANNELS).chain(others).cloned().collect();
        if !all.is_empty() {
            body.put(CHANNELS, all);
        }
    }

    async fn update(&self, api: &Api, mut body: Document, _: &Self) -> Result<Option<Document>> {
        if !self.emails().is_empty() {
            let body = self.with_emails(body);
            api.update_user_group_with_emails().body(&body).await?;
            return Ok(None);
        }
        let is_filled_elsewhere = [self.sso_linked, self.externally_managed].contains(&Some(true));
        if is_filled_elsewhere && self.ids().is_empty() {
            // An update replaces the members, so those that the other system put there are sent.
            let current = get_with_members(api, &self.entity.identifier).await?;
            body.put(IDS, current.and_then(|mut current| current.take(IDS)));
        } else if self.lists_nobody() && !self.unlisted_users.is_empty() {
            body.put(IDS, self.unlisted_users.to_vec());
        }
        Ok(api.update(body).await?)
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("its role assignments", []))
    }

    fn lock(&self) -> Option<String> {
        Some(lock_of(&self.entity.scope(), &self.entity.identifier))
    }
}

/// Every write to a group saves all its members, so two at once would lose one's.
pub(super) fn lock_of(scope: &Scope, identifier: &str) -> String {
    format!(
        "user group {:?} {:?} {identifier}",
        scope.org, scope.project
    )
}

/// `None` if the group does not exist.
pub(super) async fn members_of(api: &Api, identifier: &str) -> Result<Option<Vec<Member>>> {
    let group = get_by_either_route(api, identifier).await?;
    group.as_ref().map(members_in).transpose()
}

fn members_in(group: &Document) -> Result<Vec<Member>> {
    (objects_at(group, IDS).map(|member| Ok(member.parse()?))).collect()
}

async fn get_by_either_route(api: &Api, identifier: &str) -> Result<Option<Document>> {
    let newer_route = api.get_user_group_with_emails().identifier(identifier);
    match newer_route.await.found() {
        Err(error) if matches!(error.status.map(u16::from), Some(400 | 404 | 405)) => {
            get_by_older_route(&api.for_identifier(identifier)).await
        }
        found => Ok(found?),
    }
}

/// The group, with its members both by id and by address.
async fn get_with_members(api: &Api, identifier: &str) -> Result<Option<Document>> {
    let Some(mut group) = get_by_either_route(api, identifier).await? else {
        return Ok(None);
    };
    let (mut ids, mut emails) = (Vec::new(), Vec::new());
    for member in members_in(&group)? {
        ids.extend(member.id().map(str::to_owned));
        emails.extend(member.email);
    }
    group.put(IDS, ids);
    group.put(EMAILS, emails);
    Ok(Some(group))
}

/// The group with its members in place of their ids, for an installation that lacks the newer route.
async fn get_by_older_route(api: &Api) -> Result<Option<Document>> {
    let Some(mut group) = api.get().await? else {
        return Ok(None);
    };
    // A filter with no ids would match every user.
    if group.at("users.0").is_some() {
        let filter = wrapped("identifiers", group.take(IDS));
        let members = api.list_users().body(&filter).await?;
        group.insert(IDS.to_owned(), members.into());
    }
    Ok(Some(group))
}

fn is_filled_elsewhere(group: &Document) -> bool {
    let is_on = |flag| group.at(flag) == Some(&Json::Bool(true));
    is_on("ssoLinked") || is_on("externallyManaged")
}

fn is_declared(channel: &Document) -> bool {
    let kind = channel.text_at("type").unwrap_or_default();
    kind.is_empty()
        || CHANNEL_TYPES
            .iter()
            .any(|known| known.eq_ignore_ascii_case(kind))
}

impl UserGroup {
    async fn preflight(&self, plan: &Preflight<'_>) -> Result<()> {
        self.refuse_channels_without_secret(plan);
        if [self.sso_linked, self.externally_managed].contains(&Some(true)) {
            return Ok(());
        }
        let outcome = "and Harness will leave them out of the group";
        checks::members(plan, &self.entity.scope(), "user_emails", outcome).await
    }

    /// The plan, unlike the configuration, has the secrets that an import has found.
    fn refuse_channels_without_secret(&self, plan: &Preflight<'_>) {
        const ARGUMENT: &str = "notification_configs";
        for channel in self.notification_configs.iter() {
            let kind = channel.r#type.as_deref().unwrap_or_default();
            let (name, secret) = match kind {
                "SLACK" => ("slack_webhook_url", &channel.slack_webhook_url),
                "MSTEAMS" => (
                    "microsoft_teams_webhook_url",
                    &channel.microsoft_teams_webhook_url,
                ),
                "PAGERDUTY" => ("pager_duty_key", &channel.pager_duty_key),
                _ => continue,
            };
            let spellings = ["", "_wo", "_wo_version"].map(|end| format!("{name}{end}"));
            let lacks_it = |block: &Value| {
                let is_unset = |value: &Value| value.is_null() || *value == Value::from("");
                block.get("type").text() == kind
                    && spellings.iter().all(|it| is_unset(block.get(it)))
            };
            let is_missing = secret.as_ref().is_none_or(|it| it.expose().is_empty())
                && plan.config(ARGUMENT).objects().any(lacks_it);
            // A channel that Harness already has without one must not block every plan.
            if is_missing && !plan.prior(ARGUMENT).objects().any(lacks_it) {
                let detail = format!("One of `{name}` or `{name}_wo` must be set for `{kind}`.");
                plan.refuse(ARGUMENT, "A notification channel lacks its secret", &detail);
            }
        }
    }

    /// A list, even an empty one, leaves room for no others. Without one, those there are stay.
    fn unlisted(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        let has_list = self.users.is_some() || self.user_emails.is_some();
        Ok((has_list || prior.state.is_null()).then(|| Value::List(Vec::new())))
    }

    fn lists_nobody(&self) -> bool {
        self.ids().is_empty() && self.emails().is_empty()
    }

    fn is_import(&self) -> bool {
        self.entity.name.is_empty()
    }

    fn ids(&self) -> &[String] {
        self.users.as_deref().unwrap_or_default()
    }

    /// Whether it has a block of this channel's type.
    fn lists(&self, channel: &Document) -> bool {
        let kind = channel.text_at("type");
        (self.notification_configs.iter()).any(|block| block.r#type.as_deref() == kind)
    }

    /// Both versions of the API call the members `users`.
    fn with_emails(&self, mut body: Document) -> Document {
        body.put(IDS, self.emails());
        body
    }

    /// The addresses, as Harness stores them.
    fn emails(&self) -> Vec<String> {
        let emails = self.user_emails.as_deref().unwrap_or_default().iter();
        emails.map(|email| email.trim().to_lowercase()).collect()
    }
}
