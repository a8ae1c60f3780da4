use std::time::{Duration, SystemTime, UNIX_EPOCH};

use harness_platform_api::Client;

use super::parts::{KeyOwner, item_with};
use crate::common::*;

/// A credential for Harness's API, held in an API key. Harness shows its value once, at creation,
/// so the state is the only copy and an import leaves it empty.
#[derive(Resource)]
#[tf(name = "harness_token", data_source, on_send = Self::drop_zero_times)]
pub struct Token {
    #[tf(flatten)]
    entity: Entity,
    #[tf(flatten)]
    account: Account,
    #[tf(flatten)]
    owner: KeyOwner,
    /// The API key that holds it. Harness creates the key if it does not exist.
    #[tf(key, at = "apiKeyIdentifier")]
    apikey_id: String,
    /// When it starts to work, in milliseconds since 1970. The default is at creation.
    #[tf(server_default, lookup)]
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
    #[tf(computed, kept, resource_only)]
    value: Secret,
}

impl Lifecycle for Token {
    type Api = Platform;
    const IMPORT: &[&str] = &[
        "{parent_id}/{apikey_id}/{apikey_type}/{identifier}",
        "{org_id}/{parent_id}/{apikey_id}/{apikey_type}/{identifier}",
        "{org_id}/{project_id}/{parent_id}/{apikey_id}/{apikey_type}/{identifier}",
    ];
    const CREATED_AT: Option<&str> = CREATED_AT;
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

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let (scope, identifier) = (self.entity.scope(), &self.entity.identifier);
        self.owner
            .find_token(api, &scope, &self.apikey_id, identifier)
            .await
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.entity.scope();
        let api = api.at(&scope).only(page);
        let (kind, owner) = (self.owner.apikey_type.to_string(), &self.owner.parent_id);
        let listed = api
            .list_tokens()
            .api_key_identifier(&self.apikey_id)
            .api_key_type(&kind)
            .parent_identifier(owner);
        each_unwrapped("token", not_below(&scope, listed.await?))
    }

    fn validate_plan(&self, prior: Option<&Self>) -> Result<Option<Diagnostic>> {
        let asked = (self.valid_to).filter(|_| prior.is_none_or(|it| it.valid_to != self.valid_to));
        let millis = asked.and_then(|time| u64::try_from(time).ok().filter(|it| *it > 0));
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

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (body, api) = (in_account(body, api), api.at(&self.entity.scope()));
        let value = api.create_token().body(&body).await?;
        Ok(Document::from_iter([("value".to_owned(), value.into())]))
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (body, api) = (in_account(body, api), api.at(&self.entity.scope()));
        let reply = api
            .update_token()
            .identifier(&self.entity.identifier)
            .body(&body);
        Ok(Some(reply.await?))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let (api, identifier) = (api.at(&self.entity.scope()), &self.entity.identifier);
        self.owner
            .delete_token(&api, &self.apikey_id, identifier)
            .await
    }
}

impl KeyOwner {
    pub async fn find_token(
        &self,
        api: &Platform,
        scope: &Scope,
        key: &str,
        identifier: &str,
    ) -> Result<Option<Document>> {
        let api = api.at(scope);
        let (kind, only) = (self.apikey_type.to_string(), vec![identifier.to_owned()]);
        let listed = api
            .list_tokens()
            .api_key_identifier(key)
            .api_key_type(&kind)
            .identifiers(&only)
            .parent_identifier(&self.parent_id);
        let listed = not_below(scope, listed.await.found()?.unwrap_or_default());
        let found = item_with(listed, "token.identifier", |found| found == identifier)?;
        found.map(|found| unwrapped("token", found)).transpose()
    }

    pub async fn delete_token(&self, api: &Client, key: &str, identifier: &str) -> Result<()> {
        let kind = self.apikey_type.to_string();
        let reply = api
            .delete_token()
            .identifier(identifier)
            .api_key_identifier(key)
            .api_key_type(&kind)
            .parent_identifier(&self.parent_id);
        Ok(reply.await?)
    }
}

/// Harness lists the tokens of the scopes below `scope` too.
fn not_below(scope: &Scope, mut listed: Vec<Document>) -> Vec<Document> {
    let levels = [
        (&scope.org, "token.orgIdentifier"),
        (&scope.project, "token.projectIdentifier"),
    ];
    listed.retain(|item| {
        (levels.iter()).all(|(asked, path)| asked.is_some() || item.text_at(path).is_none())
    });
    listed
}

impl Token {
    /// A state holds 0 for a time that is not set, which Harness would take for 1970.
    fn drop_zero_times(&self, body: &mut Document) -> Result<()> {
        body.retain(|_, value| *value != 0);
        Ok(())
    }
}
