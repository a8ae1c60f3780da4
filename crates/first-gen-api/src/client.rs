//! The client, and the requests that every call starts from.

use std::sync::Arc;

use harness_transport::{Error, ErrorKind, Method, Request, Transport};
use redact::Secret;

use crate::invite::SentInvites;

/// A connection to one FirstGen account. Clones are cheap and share it.
#[derive(Clone)]
pub struct FirstGen(Arc<Account>);

struct Account {
    transport: Transport,
    id: String,
    api_key: Secret,
    bearer_token: Option<Secret>,
    sent_invites: SentInvites,
}

impl FirstGen {
    /// The bearer token is sent only with the few calls that Harness closes to API keys.
    pub fn new(
        transport: Transport,
        account_id: String,
        api_key: Secret,
        bearer_token: Option<Secret>,
    ) -> Self {
        Self(Arc::new(Account {
            transport,
            id: account_id,
            api_key,
            bearer_token: bearer_token.filter(|token| !token.expose().trim().is_empty()),
            sent_invites: SentInvites::default(),
        }))
    }

    pub fn account_id(&self) -> &str {
        &self.0.id
    }

    /// The address of Harness, with no final slash.
    pub fn endpoint(&self) -> &str {
        self.0.transport.endpoint().as_str().trim_end_matches('/')
    }

    pub fn has_bearer_token(&self) -> bool {
        self.0.bearer_token.is_some()
    }

    pub(crate) fn sent_invites(&self) -> &SentInvites {
        &self.0.sent_invites
    }

    pub(crate) fn transport(&self) -> &Transport {
        &self.0.transport
    }

    /// A request for a path under `/api`, made with the API key.
    pub(crate) fn request(&self, method: Method, path: &[&str]) -> Request {
        (self.anonymous_request(method, path)).credential("X-Api-Key", &self.0.api_key)
    }

    /// A request made with the bearer token. `purpose` begins the sentence that asks for one.
    pub(crate) fn bearer_request(
        &self,
        method: Method,
        path: &[&str],
        purpose: &str,
    ) -> Result<Request, Error> {
        let token = self.0.bearer_token.as_ref().ok_or_else(|| {
            let message = format!("{purpose} needs a login token: Harness refuses an API key here");
            Error::new(ErrorKind::Setting("bearer_token"), message).with_hint("Set `bearer_token`.")
        })?;
        let header = Secret::new(format!("Bearer {}", token.expose().trim()));
        Ok((self.anonymous_request(method, path)).credential("Authorization", &header))
    }

    fn anonymous_request(&self, method: Method, path: &[&str]) -> Request {
        Request::to(method, &[&["api"], path].concat()).query("accountId", &self.0.id)
    }
}
