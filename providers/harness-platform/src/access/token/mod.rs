mod rotation;

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use harness_platform_api::{Address, Api, Found, Operations, Platform, Scope, operations};
use provider_core::{
    Diagnostic, Document, DocumentExt, Error, Items, Listing, Resource, Result, Secret,
};

use super::parts::{KeyOwner, item_with};
use crate::common::{Account, Entity, wrapped};
use crate::rest::Rest;
use crate::to;

/// A credential for Harness's API, held in an API key. Harness shows its value once, at creation,
/// so the state is the only copy and an import leaves it empty.
///
/// A change of `rotation_trigger` gives it a new value, and the old one goes on working for
/// `rotation_grace_period`. Until then Harness lists the old one as a token of its own, whose
/// identifier starts with `rotated_`, and which destroying this resource does not revoke.
#[derive(Resource)]
#[tf(name = "harness_token", data_source, on_send = Self::drop_zero_times)]
#[tf(at_most_one_of(scheduled_expire_time, rotation_trigger))]
pub struct Token {
    #[tf(flatten)]
    entity: Entity,
    #[tf(flatten)]
    account: Account,
    #[tf(flatten)]
    owner: KeyOwner,
    /// The API key that holds it. Harness creates the key if it does not exist.
    #[tf(key, at = "apiKeyIdentifier", refers_to = to::API_KEY)]
    apikey_id: String,
    /// When it starts to work, in milliseconds since 1970. The default is at creation, and
    /// then at each rotation.
    #[tf(server_default, lookup, follows(rotation_trigger), changes_when = Self::rotates)]
    valid_from: Option<i64>,
    /// When it stops working, in milliseconds since 1970. The default follows from the key's
    /// `default_time_to_expire_token`. Harness then deletes the token, and the next plan makes a
    /// new one. It warns if this time is still in the past, since Harness would refuse that.
    #[tf(server_default, lookup)]
    valid_to: Option<i64>,
    /// An expiry that overrides `valid_to`, as a rotation sets. A change replaces the token.
    #[tf(server_default, lookup, replace)]
    scheduled_expire_time: Option<i64>,
    /// Whether it works now, as follows from the times.
    #[tf(set_by_server, lookup, follows(valid_from, valid_to))]
    #[tf(warning = "Harness chooses this value, so it cannot be set.")]
    valid: Option<bool>,
    /// The email address of its owner, where Harness gives it.
    #[tf(set_by_server, lookup, kept)]
    #[tf(warning = "Harness chooses this value, so it cannot be set.")]
    email: Option<String>,
    /// The name of its owner, where Harness gives it.
    #[tf(set_by_server, lookup, kept)]
    #[tf(warning = "Harness chooses this value, so it cannot be set.")]
    username: Option<String>,
    /// A hash of its value, where Harness gives it.
    #[tf(set_by_server, lookup, kept)]
    #[tf(warning = "Harness chooses this value, so it cannot be set.")]
    encoded_password: Option<Secret>,
    /// The token itself, for the `x-api-key` header or the provider's `platform_api_key`.
    #[tf(computed, kept, resource_only, follows(rotation_trigger), changes_when = Self::rotates)]
    value: Secret,
    /// Any text, such as a date. Setting it on a token that exists, or changing it, rotates the
    /// token, and removing it does not. The new value expires when the old one would have, so move
    /// `valid_to` along with it. The API key must hold fewer than five tokens, those that earlier
    /// rotations have left included.
    #[tf(unsent, unread, resource_only)]
    rotation_trigger: Option<String>,
    /// How long the old value works after a rotation, such as `30m` or `7d`, though never beyond
    /// `valid_to`. The default is `1h`, and `0s` revokes it at once.
    #[tf(local, resource_only)]
    rotation_grace_period: Option<provider_core::Duration>,
}

impl Rest for Token {
    const OPERATIONS: Operations = operations::TOKEN;
    const IMPORT: &[&str] = &[
        "{parent_id}/{apikey_id}/{apikey_type}/{identifier}",
        "{org_id}/{parent_id}/{apikey_id}/{apikey_type}/{identifier}",
        "{org_id}/{project_id}/{parent_id}/{apikey_id}/{apikey_type}/{identifier}",
    ];
    const LIST: Option<Listing> = Some(Listing {
        by: &[
            "org_id",
            "project_id",
            "apikey_type",
            "parent_id",
            "apikey_id",
        ],
        items: Items::Whole,
    });

    fn address(&self) -> Address {
        let address = self.owner.owning(self.entity.address());
        address.api_key_identifier(&self.apikey_id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        find_token(api.platform(), self.address(), &self.entity.identifier).await
    }

    fn manages(&self, token: &Document) -> bool {
        !is_below(&self.entity.scope(), token) && !rotation::is_retired(token)
    }

    fn validate_plan(&self, prior: Option<&Self>) -> Result<Option<Diagnostic>> {
        let is_changed = prior.is_none_or(|prior| prior.valid_to != self.valid_to);
        let planned = self.valid_to.filter(|time| is_changed && *time > 0);
        let millis = planned.and_then(|time| u64::try_from(time).ok());
        let end = millis.and_then(|millis| UNIX_EPOCH.checked_add(Duration::from_millis(millis)));
        let Some(end) = end.filter(|end| *end < SystemTime::now()) else {
            return Ok(None);
        };
        let end = humantime::format_rfc3339_seconds(end);
        let fault = format!("`valid_to` has passed: it is {end}");
        let hint = "Harness deletes a token that has expired, and refuses to make one. Give a \
            later time, in milliseconds since 1970, or leave it out.";
        match prior {
            Some(_) => Err(Error::new(fault + ".").at("valid_to").with_hint(hint)),
            // A destroy first plans to make a purged token anew, so an error would stop that too.
            None => Ok(Some(Diagnostic::warning(fault, hint))),
        }
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        Ok(wrapped("value", api.create_token().body(&body).await?))
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        match Self::rotates(prior, self) {
            true => self.update_and_rotate(api, body, prior).await.map(Some),
            false => Ok(api.update(body).await?),
        }
    }

    /// A rotation counts the tokens of its key first.
    fn lock(&self) -> Option<String> {
        let (scope, owner) = (self.entity.scope(), &self.owner.parent_id);
        Some(format!("API key {scope:?} {owner} {}", self.apikey_id))
    }
}

/// Harness has no read of one token, so this asks the list of the API key at `address`.
pub(super) async fn find_token(
    platform: &Platform,
    address: Address,
    identifier: &str,
) -> Result<Option<Document>> {
    let api = Api::new(
        platform,
        operations::TOKEN,
        address.identifiers([identifier]),
    );
    let mut listed = api.list(None).await.found()?.unwrap_or_default();
    listed.retain(|token| !is_below(api.scope(), token));
    item_with(listed, "identifier", |found| found == identifier)
}

/// Harness lists the tokens of the scopes below `scope` too.
fn is_below(scope: &Scope, token: &Document) -> bool {
    let levels = [
        (&scope.org, "orgIdentifier"),
        (&scope.project, "projectIdentifier"),
    ];
    (levels.iter()).any(|(asked, key)| asked.is_none() && token.text_at(key).is_some())
}

impl Token {
    /// A state holds 0 for a time that is not set, which Harness would take for 1970.
    fn drop_zero_times(&self, body: &mut Document) -> Result<()> {
        body.retain(|_, value| *value != 0);
        Ok(())
    }
}
