//! Credentials that live for one plan or apply.

use std::time::{SystemTime, UNIX_EPOCH};

use harness_platform_api::{Address, Api, Parse, Platform, operations};
use harness_transport::despite_stop;
use provider_core::{
    Block, Document, Duration, Ephemeral, Error, Lease, Result, Secret, wait_until,
};
use serde::{Deserialize, Serialize};

use super::delegate_token;
use super::parts::KeyOwner;
use super::token::find_token;
use crate::common::{AnyScope, Identifier, Scoped, to_document};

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

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NewToken<'a> {
    #[serde(flatten)]
    config: Document,
    identifier: &'a str,
    name: &'a str,
    valid_to: i64,
}

/// What opening a token of either kind gives.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Issued {
    name: String,
    expires_at: i64,
    value: String,
}

#[derive(Deserialize)]
struct CreatedDelegateToken {
    value: String,
}

/// A token that does not show yet can be neither used nor revoked. If it cannot be read, whatever
/// uses it is the better test: a failure here would leave it open.
async fn wait_until_readable<F: Future<Output = Result<Option<Document>>>>(
    find: impl FnMut() -> F,
) {
    drop(wait_until("the token to show", find).await);
}

impl ShortToken {
    fn address(&self) -> Address {
        let address = self.owner.owning(self.place.address());
        address.api_key_identifier(&self.apikey_id)
    }
}

impl Lease for ShortToken {
    type Api = Platform;

    async fn open(&self, api: &Platform, config: Document) -> Result<Document> {
        let (name, expires_at) = self.term.begin()?;
        let body = NewToken {
            config,
            identifier: &name,
            name: &name,
            valid_to: expires_at,
        };
        let client = api.at(&self.place.scope());
        let value = client.create_token().body(&body).await?;
        wait_until_readable(|| find_token(api, self.address(), &name)).await;
        to_document(&Issued {
            name,
            expires_at,
            value,
        })
    }

    async fn close(&self, api: &Platform) -> Result<()> {
        let name = &self.term.name;
        let token = Api::new(api, operations::TOKEN, self.address().identifier(name));
        despite_stop(async {
            let find = find_token(api, self.address(), name);
            match token.delete().await {
                // Harness fails on a token that is gone already.
                Err(error) if !matches!(find.await, Ok(None)) => Err(error.into()),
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
        let created = api
            .create_delegate_token()
            .revoke_after(expires_at)
            .token_name(&name)
            .await?;
        wait_until_readable(|| delegate_token::named(&api, &name)).await;
        let Ok(CreatedDelegateToken { value }) = created.parse() else {
            despite_stop(delegate_token::retire(&api, &name)).await?;
            return Err(Error::new("Harness's reply holds no `value`."));
        };
        to_document(&Issued {
            name,
            expires_at,
            value,
        })
    }

    async fn close(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.place.scope());
        despite_stop(delegate_token::retire(&api, &self.term.name)).await
    }
}
