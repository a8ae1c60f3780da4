//! The client, and the requests that every call starts from.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use harness_transport::{Error, ErrorKind, Method, Reply, Request, Transport};
use redact::Secret;

use crate::config_as_code::Trees;
use crate::graphql::Queue;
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
    rest_turn: tokio::sync::Mutex<()>,
    gathered: Option<(Queue, Trees)>,
}

impl FirstGen {
    /// The bearer token is sent only with the few calls that Harness closes to API keys.
    ///
    /// With `gathers_reads`, concurrent GraphQL reads share a request, and a tree is kept until
    /// the next write.
    pub fn new(
        transport: Transport,
        account_id: String,
        api_key: Secret,
        bearer_token: Option<Secret>,
        gathers_reads: bool,
    ) -> Self {
        Self(Arc::new(Account {
            transport,
            id: account_id,
            api_key,
            bearer_token: bearer_token.filter(|token| !token.expose().trim().is_empty()),
            sent_invites: SentInvites::default(),
            rest_turn: tokio::sync::Mutex::default(),
            gathered: gathers_reads.then(Default::default),
        }))
    }

    pub fn account_id(&self) -> &str {
        &self.0.id
    }

    /// What Harness's clock showed when ours showed `local`.
    pub fn server_time(&self, local: SystemTime) -> SystemTime {
        self.0.transport.server_time(local)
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

    pub(crate) fn queue(&self) -> Option<&Queue> {
        self.0.gathered.as_ref().map(|(queue, _)| queue)
    }

    pub(crate) fn trees(&self) -> Option<&Trees> {
        self.0.gathered.as_ref().map(|(_, trees)| trees)
    }

    /// Every request goes through here, so that a write clears what was cached before it.
    pub(crate) async fn send(&self, request: Request) -> Result<Reply, Error> {
        let outdated = self.0.gathered.as_ref().filter(|_| !request.is_read_only());
        let reply = self.0.transport.send(request).await;
        if let Some((queue, trees)) = outdated {
            queue.note_write();
            trees.clear();
        }
        reply
    }

    /// Harness spaces REST calls evenly, so nothing is gained by sending two at once. And a call
    /// that is backing off would lose each free slot to a newer one.
    pub(crate) async fn send_in_turn(&self, request: Request) -> Result<Reply, Error> {
        let _turn = self.0.rest_turn.lock().await;
        self.send(request).await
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

/// What these locks guard is sound after any statement, so a panic elsewhere spoils nothing.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
