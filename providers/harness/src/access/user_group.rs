use harness_first_gen_api::FirstGen;
use provider_core::{
    Block, Diagnostic, Document, DocumentExt, Json, Lifecycle, Listing, Resource, Result, Secret,
};

use super::permissions::{Granted, Permissions};
use super::{TrimmedName, groups_lock};
use crate::common::{TRIMMED, listed_by, require_id_or_name};

/// A group of users, with what they may do and how they are notified.
///
/// Changing or removing its link to LDAP or SAML makes Harness remove all of its members. The name
/// and the description of `Account Administrator` cannot be changed.
#[derive(Resource)]
#[tf(name = "harness_user_group", data_source(id, name), on_read = Self::as_input)]
#[tf(at_most_one_of(ldap_settings, saml_settings))]
pub struct Group {
    /// The id that Harness gave it.
    #[tf(computed)]
    id: String,
    /// Its name, unique in the account.
    #[tf(with = TRIMMED)]
    name: TrimmedName,
    /// What it is for.
    #[tf(always)]
    description: Option<String>,
    /// All of its permissions: any others are revoked, even if the block is empty. Removing the
    /// block revokes them too. Without it they are left alone, for
    /// `harness_user_group_permissions` to grant.
    #[tf(
        server_default,
        atomic,
        removed_if_written,
        unsent,
        resource_only,
        when = "showsPermissions = true"
    )]
    permissions: Option<Permissions>,
    /// Where notifications for the group go.
    #[tf(resource_only)]
    notification_settings: Option<Notifications>,
    /// Takes its members from an LDAP group.
    #[tf(at = "ssoSetting.ldapSettings")]
    ldap_settings: Option<LdapLink>,
    /// Takes its members from a group of a SAML provider.
    #[tf(at = "ssoSetting.samlSettings")]
    saml_settings: Option<SsoLink>,
    /// Whether it takes its members from LDAP or SAML.
    #[tf(computed, follows(ldap_settings, saml_settings), at = "isSSOLinked")]
    is_sso_linked: bool,
    /// Whether an identity provider made it, through SCIM.
    #[tf(computed)]
    imported_by_scim: bool,
}

#[derive(Block)]
struct Notifications {
    /// Addresses that get the group's mail, such as a mailing list.
    group_email_addresses: Vec<String>,
    /// Whether each member gets the group's mail too.
    #[tf(at = "sendNotificationToMembers")]
    send_notifications_to_members: Option<bool>,
    /// Whether users are told by mail when they join.
    send_mail_to_new_members: Option<bool>,
    /// The Slack channel to post in.
    #[tf(at = "slackNotificationSetting.slackChannelName")]
    slack_channel: Option<String>,
    /// The incoming webhook of that channel.
    #[tf(at = "slackNotificationSetting.slackWebhookURL")]
    slack_webhook_url: Option<Secret>,
    /// The incoming webhook of a Microsoft Teams channel.
    microsoft_teams_webhook_url: Option<Secret>,
}

#[derive(Block, PartialEq)]
struct SsoLink {
    /// The provider, which `harness_sso_provider` finds. Harness needs it.
    sso_provider_id: Option<String>,
    /// The group's name at the provider. Harness needs it.
    group_name: Option<String>,
}

#[derive(Block, PartialEq)]
struct LdapLink {
    #[tf(flatten)]
    link: SsoLink,
    /// The group's distinguished name. Harness needs it.
    #[tf(at = "groupDN")]
    group_dn: Option<String>,
}

const LINK: &str = "ssoSetting";
const PAGER_DUTY_KEY: &str = "notificationSettings.pagerDutyIntegrationKey";

impl Lifecycle for Group {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{id}"];
    const LIST: Option<Listing> = listed_by(&[]);

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        require_id_or_name(&self.id, &self.name)?;
        let group = match self.id.as_str() {
            "" => api.user_group_by_name(self.name.trim()).await?,
            id => api.user_group(id).await?,
        };
        group.map(|group| self.as_written(group)).transpose()
    }

    async fn list(&self, api: &FirstGen, _: Option<usize>) -> Result<Vec<Document>> {
        Ok(api.user_groups().await?)
    }

    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        Ok(api.create_user_group(self.with_permissions(body)).await?)
    }

    /// Leaves out each part that stays as it is. Harness refuses even the same name for the
    /// administrators, and sends PagerDuty a test event whenever it is given notifications.
    fn preserve(&self, current: &Document, body: &mut Document) {
        // No argument has this key, so one that was entered in Harness must stay.
        if let Some(key) = current.text_at(PAGER_DUTY_KEY).map(Secret::new) {
            body.put(PAGER_DUTY_KEY, key.expose());
        }
        let mut current = current.clone();
        place_link(&mut current);
        for part in ["notificationSettings", LINK] {
            body.put(part, Document::new());
        }
        body.retain(|part, wanted| substance(wanted) != current.get(part).and_then(substance));
    }

    async fn update(
        &self,
        api: &FirstGen,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        // Harness keeps a part that is left out, and replaces one that is sent.
        let input = |group: &Self| group.permissions.as_ref().map(|it| it.granted().to_input());
        if input(self) != input(prior) {
            let revoked = || Granted::default().to_input();
            body.put("permissions", input(self).unwrap_or_else(revoked));
        }
        if self.has_the_link_of(prior) {
            body.remove(LINK);
        }
        let updated = api.update_user_group(&self.id, body).await?;
        Ok(self.as_written(updated).ok())
    }

    fn validate_plan(&self, prior: Option<&Self>) -> Result<Option<Diagnostic>> {
        let unlinked = prior.filter(|prior| prior.is_sso_linked && !self.has_the_link_of(prior));
        Ok(unlinked.map(|prior| {
            Diagnostic::warning(
                format!("The update empties the group {:?}", prior.name.trim()),
                "To change or remove a link to LDAP or SAML, Harness unlinks the group, which \
                 removes all of its members and takes it off pending invites. Members return as \
                 a new link brings them in, or with the next apply if a configuration adds them.",
            )
        }))
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        Ok(api.delete_user_group(&self.id).await?)
    }

    fn lock(&self) -> Option<String> {
        groups_lock()
    }
}

impl Group {
    fn with_permissions(&self, mut body: Document) -> Document {
        if let Some(permissions) = &self.permissions {
            body.put("permissions", permissions.granted().to_input());
        }
        body
    }

    fn as_written(&self, mut group: Document) -> Result<Document> {
        let written = self.permissions.as_ref().map(Permissions::granted);
        let stored = Granted::of_group(&group)?.spelt_as(written.unwrap_or_default());
        let shows = self.permissions.is_some() || !stored.is_empty();
        group.put("showsPermissions", shows);
        group.insert("permissions".to_owned(), stored.to_blocks().into());
        Ok(group)
    }

    fn has_the_link_of(&self, other: &Self) -> bool {
        self.ldap_settings == other.ldap_settings && self.saml_settings == other.saml_settings
    }

    fn as_input(reply: &mut Document) -> Result<()> {
        place_link(reply);
        Ok(())
    }
}

/// A reply has one link with a type, where a request has a key for each type.
fn place_link(reply: &mut Document) {
    if let Some(mut link) = reply.take_object(LINK) {
        match link.take("__typename").as_ref().and_then(Json::as_str) {
            Some("LDAPSettings") => reply.put("ssoSetting.ldapSettings", link),
            _ => reply.put("ssoSetting.samlSettings", link),
        }
    }
}

/// What is left without the empty values, which Harness fills in.
fn substance(json: &Json) -> Option<Json> {
    match json {
        Json::Object(fields) => {
            let set = |(key, value): (&String, _)| Some((key.clone(), substance(value)?));
            let fields: Document = fields.iter().filter_map(set).collect();
            (!fields.is_empty()).then(|| fields.into())
        }
        Json::Null | Json::Bool(false) => None,
        Json::String(text) if text.is_empty() => None,
        Json::Array(items) if items.is_empty() => None,
        other => Some(other.clone()),
    }
}
