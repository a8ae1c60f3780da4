//! An account, and the client for each of its scopes.

use std::sync::Arc;
use std::time::SystemTime;

use harness_transport::Transport;
use redact::Secret;

use crate::fme::Workspaces;
use crate::paging::{PAGE_SIZE, Page};
use crate::probe::Probes;
use crate::{Git, Scope};

/// A NextGen account and the means to reach it. Clones are cheap.
#[derive(Clone)]
pub struct Platform(pub(crate) Arc<Account>);

pub(crate) struct Account {
    pub transport: Transport,
    pub id: String,
    pub key: Secret,
    pub probes: Probes,
    pub workspaces: Workspaces,
}

/// Makes calls in one scope. Each call sends as much of the scope as it takes.
#[derive(Clone)]
pub struct Client {
    pub(crate) platform: Platform,
    pub(crate) scope: Scope,
    pub(crate) git: Git,
    pub(crate) page: Option<Page>,
}

impl Platform {
    pub fn new(transport: Transport, account_id: String, key: Secret) -> Self {
        Self(Arc::new(Account {
            transport,
            id: account_id,
            key,
            probes: Probes::default(),
            workspaces: Workspaces::default(),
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

    pub fn at(&self, scope: &Scope) -> Client {
        Client {
            platform: self.clone(),
            scope: scope.clone(),
            git: Git::default(),
            page: None,
        }
    }
}

impl Client {
    pub fn platform(&self) -> &Platform {
        &self.platform
    }

    pub fn account_id(&self) -> &str {
        self.platform.account_id()
    }

    pub fn scope(&self) -> &Scope {
        &self.scope
    }

    /// A client for another scope, with no Git parameters.
    pub fn at(&self, scope: &Scope) -> Self {
        self.platform.at(scope)
    }

    /// A client whose calls send those of the Git parameters that they take.
    #[must_use]
    pub fn in_git(&self, git: &Git) -> Self {
        Self {
            git: git.clone(),
            ..self.clone()
        }
    }

    /// The Git parameters, for a call that takes them in its body.
    pub fn git(&self) -> &Git {
        &self.git
    }

    /// A client whose lists give only the page with this index, if there is one, at the usual size.
    #[must_use]
    pub fn only(&self, page: Option<usize>) -> Self {
        let size = PAGE_SIZE;
        Self {
            page: page.map(|index| Page { index, size }),
            ..self.clone()
        }
    }

    /// A client whose lists give one page, counted from 0, in place of all.
    #[must_use]
    pub fn page(&self, index: usize, size: usize) -> Self {
        Self {
            page: Some(Page { index, size }),
            ..self.clone()
        }
    }
}
