//! Credentials that live for one plan or apply.

use std::time::{SystemTime, UNIX_EPOCH};

use harness_transport::despite_stop;

use super::delegate_token;
use super::parts::KeyOwner;
use crate::common::*;

/// A token for Harness's API that is in no state and no plan. Each plan and each apply makes its
/// own, and deletes it once nothing needs it.
///
/// An API key holds at most five tokens by default, so give these a key of their own. Ephemeral
/// resources need Terraform 1.10 or OpenTofu 1.11, or later.
#[derive(Ephemeral)]
#[tf(name = "harness_token")]
pub struct ShortToken {
    #[tf(flatten)]
    place: AnyScope,
    #[tf(flatten)]
    owner: KeyOwner,
    /// The API key that holds it. Harness creates the key if it does not exist, and the key stays.
    #[tf(at = "apiKeyIdentifier")]
    apikey_id: String,
    #[tf(flatten)]
    term: Term,
    /// The token itself, for the `x-api-key` header or a provider's `platform_api_key`.
    #[tf(computed)]
    value: Secret,
}

/// A delegate token that is in no state and no plan. Each plan and each apply makes its own, and
/// revokes it once nothing needs it.
///
/// Revoking it stops the delegates that use it, so it suits a delegate that serves only this run.
/// Ephemeral resources need Terraform 1.10 or OpenTofu 1.11, or later.
#[derive(Ephemeral)]
#[tf(name = "harness_delegatetoken")]
pub struct ShortDelegateToken {
    #[tf(flatten)]
    place: AnyScope,
    #[tf(flatten)]
    term: Term,
    /// The token, in Base64.
    #[tf(computed)]
    value: Secret,
}

#[derive(Block)]
struct Term {
    /// How its name starts. The rest is made unique.
    #[tf(unsent, unread, default = "terraform")]
    name_prefix: Identifier,
    /// How long it works if the run is killed before it can revoke it. It must outlast the run.
    #[tf(unsent, unread, default = "1h")]
    ttl: Duration,
    /// Its name in Harness.
    #[tf(computed)]
    name: String,
    /// When its `ttl` ends, in milliseconds since 1970.
    #[tf(computed)]
    expires_at: i64,
}

impl Term {
    /// A new name, and the expiry of a token that starts now.
    fn begin(&self) -> Result<(String, i64)> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH)?;
        let end = now.saturating_add(self.ttl.length().unwrap_or_default());
        let too_long = |_| Error::new("`ttl` is too long.").at("ttl");
        let (prefix, unique) = (&self.name_prefix, fastrand::u32(..));
        let name = format!("{prefix}_{}_{unique:08x}", now.as_secs());
        Ok((name, end.as_millis().try_into().map_err(too_long)?))
    }
}

fn opened(name: String, expires_at: i64, value: &str) -> Document {
    let mut token = Document::new();
    token.put("name", name);
    token.put("expiresAt", expires_at);
    token.put("value", value);
    token
}

/// A token that does not show yet can be neither used nor revoked. If it cannot be read, whatever
/// uses it is the better test: a failure here would leave it open.
async fn await_showing<F: Future<Output = Result<Option<Document>>>>(find: impl FnMut() -> F) {
    drop(wait_until("the token to show", find).await);
}

impl Lease for ShortToken {
    type Api = Platform;

    async fn open(&self, api: &Platform, mut body: Document) -> Result<Document> {
        let (name, expires_at) = self.term.begin()?;
        body.put("accountIdentifier", api.account_id());
        body.put("identifier", name.as_str());
        body.put("name", name.as_str());
        body.put("validTo", expires_at);
        let scope = self.place.scope();
        let value = api.at(&scope).create_token().body(&body).await?;
        await_showing(|| self.owner.find_token(api, &scope, &self.apikey_id, &name)).await;
        Ok(opened(name, expires_at, &value))
    }

    async fn close(&self, api: &Platform) -> Result<()> {
        let (scope, name) = (self.place.scope(), &self.term.name);
        despite_stop(async {
            let find = self.owner.find_token(api, &scope, &self.apikey_id, name);
            match self
                .owner
                .delete_token(&api.at(&scope), &self.apikey_id, name)
                .await
            {
                // Harness fails on a token that is gone already.
                Err(error) if !matches!(find.await, Ok(None)) => Err(error),
                _ => Ok(()),
            }
        })
        .await
    }
}

impl Lease for ShortDelegateToken {
    type Api = Platform;

    async fn open(&self, api: &Platform, _: Document) -> Result<Document> {
        let (name, expires_at) = self.term.begin()?;
        let api = api.at(&self.place.scope());
        let made = api
            .create_delegate_token()
            .revoke_after(expires_at)
            .token_name(&name)
            .await?;
        await_showing(|| delegate_token::named(&api, &name)).await;
        let Some(value) = made.text_at("value") else {
            despite_stop(delegate_token::retire(&api, &name)).await?;
            return Err(Error::new("Harness's reply holds no `value`."));
        };
        Ok(opened(name, expires_at, value))
    }

    async fn close(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.place.scope());
        despite_stop(delegate_token::retire(&api, &self.term.name)).await
    }
}
