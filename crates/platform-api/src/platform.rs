//! An account, and the client for each of its scopes.

use std::sync::{Arc, LazyLock};
use std::time::SystemTime;

use harness_transport::Transport;
use redact::Secret;

use crate::door::Door;
use crate::paging::{PAGE_SIZE, Page};
use crate::witness::Witnesses;
use crate::{Client, Git, Scope};

/// A NextGen account and the means to reach it. Clones are cheap.
#[derive(Clone)]
pub struct Platform(pub(crate) Arc<Account>);

pub(crate) struct Account {
    pub transport: Transport,
    pub id: String,
    pub key: Secret,
    pub witnesses: Witnesses,
}

/// The generated code builds its requests with this and never sends one, so it trusts no
/// certificate and is spared loading the system's.
static REQUEST_BUILDER: LazyLock<reqwest::Client> = LazyLock::new(|| {
    let builder = reqwest::Client::builder().no_proxy().tls_certs_only([]);
    builder.build().unwrap_or_default()
});

/// Only the path and the query are used. Under `http`, a backslash in a name would become a slash.
const PLACEHOLDER_BASE: &str = "harness://api";

impl Platform {
    pub fn new(transport: Transport, account_id: String, key: Secret) -> Self {
        Self(Arc::new(Account {
            transport,
            id: account_id,
            key,
            witnesses: Witnesses::default(),
        }))
    }

    pub fn account_id(&self) -> &str {
        &self.0.id
    }

    /// What Harness's clock showed when ours showed `local`.
    pub fn server_time(&self, local: SystemTime) -> SystemTime {
        self.0.transport.server_time(local)
    }

    /// The address that every path goes after.
    pub fn endpoint(&self) -> &str {
        self.0.transport.endpoint().as_str().trim_end_matches('/')
    }

    /// The client for calls in `scope`. Each call sends as much of the scope as it takes.
    pub fn at(&self, scope: &Scope) -> Client {
        let door = Door {
            platform: self.clone(),
            scope: scope.clone(),
            git: Git::default(),
            page: None,
        };
        Client::new_with_client(PLACEHOLDER_BASE, REQUEST_BUILDER.clone(), door)
    }
}

impl Client {
    /// Makes each call send those of the Git parameters that it takes.
    #[must_use]
    pub fn in_git(mut self, git: &Git) -> Self {
        self.inner.git = git.clone();
        self
    }

    /// The Git parameters, for a call that takes them in its body.
    pub fn git(&self) -> &Git {
        &self.inner.git
    }

    /// Makes a list give only the page with this index, if there is one, at the usual size.
    #[must_use]
    pub fn only(mut self, page: Option<usize>) -> Self {
        let size = PAGE_SIZE;
        self.inner.page = page.map(|index| Page { index, size });
        self
    }

    /// Makes a list give one page, counted from 0, in place of all.
    #[must_use]
    pub fn page(mut self, index: usize, size: usize) -> Self {
        self.inner.page = Some(Page { index, size });
        self
    }
}
