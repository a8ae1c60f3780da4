//! Eventual consistency: the server may not show a new object for a moment.
//!
//! A create whose reply holds the object is not followed by a read, so nothing waits there. A later
//! call that fails to see the object waits for it and retries, and so does the next run's first read.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio::sync::OnceCell;
use tokio::time::Instant;

use super::create::VISIBILITY_TIMEOUT;
use super::operation::Operation;
use super::{Engine, Stored, locked};
use crate::wait::Backoff;
use crate::{Error, Failure, Result, Value};

/// How long an object that another process has just made may seem to be missing.
pub(super) const PROPAGATION_TIMEOUT: Duration = Duration::from_secs(5);

/// How servers say that a request refers to something that they do not have.
const MISSING: [&str; 6] = [
    "not found",
    "exist",
    "no such",
    "not find",
    "not be found",
    "not present",
];

#[derive(Default)]
pub(super) struct RecentCreates {
    /// The latest of each type, by type name. Once it is visible, the earlier ones are too.
    latest: BTreeMap<&'static str, Arc<RecentCreate>>,
    ids: HashSet<String>,
}

impl RecentCreates {
    /// Whether `message` says that something is missing, or has the id of a new object.
    fn may_explain(&self, message: &str) -> bool {
        let mut words = message.split(|c: char| !c.is_alphanumeric() && !"_$-".contains(c));
        let lower = message.to_lowercase();
        MISSING.iter().any(|it| lower.contains(it)) || words.any(|word| self.ids.contains(word))
    }
}

struct RecentCreate {
    object: Value,
    at: Instant,
    /// Set once a read has found it. Concurrent callers share one wait.
    visible: OnceCell<()>,
}

impl Engine {
    /// If a new object that is not visible yet could explain `error`, waits for this run's new
    /// objects. Returns whether the call is worth a retry.
    pub(super) async fn wait_if_inconsistent(&self, error: &Error) -> bool {
        let is_explained = match error.advice().failure {
            Failure::NotFound | Failure::Forbidden => true,
            Failure::Refused => locked(&self.recent_creates).may_explain(&error.to_string()),
            _ => false,
        };
        is_explained && self.wait_for_consistency().await
    }

    /// Waits until this run's new objects are visible. Returns whether there were any.
    pub(super) async fn wait_for_consistency(&self) -> bool {
        let mut recent_creates = locked(&self.recent_creates).latest.clone();
        recent_creates.retain(|_, created| created.at.elapsed() < VISIBILITY_TIMEOUT);
        for (name, created) in &recent_creates {
            let kind = self.catalog.resources.get(*name);
            let Some(Ok(operation)) = kind.map(|kind| self.operation(kind)) else {
                continue;
            };
            let limit = VISIBILITY_TIMEOUT.saturating_sub(created.at.elapsed());
            // A failed read is ignored: the caller's retry reports any error that matters.
            let wait = || async { drop(operation.find_within(limit, &created.object).await) };
            created.visible.get_or_init(wait).await;
        }
        !recent_creates.is_empty() && !self.stop.is_cancelled()
    }

    /// Makes a call that is safe to repeat, and once more if it may have missed a new object.
    pub(super) async fn retry_when_consistent<T, F>(&self, call: impl Fn() -> F) -> Result<T>
    where
        F: Future<Output = Result<T>>,
    {
        match call().await {
            Err(error) if !error.is(Failure::NoAccess) && self.wait_for_consistency().await => {
                call().await
            }
            outcome => outcome,
        }
    }
}

impl Operation<'_> {
    /// Records that the object in `state` was just created, and that no read has found it yet.
    pub fn note_unread(&self, state: &mut Stored) {
        state.private.unread_since = Some(SystemTime::now());
        let created = Arc::new(RecentCreate {
            object: state.value.clone(),
            at: Instant::now(),
            visible: OnceCell::new(),
        });
        let mut recent_creates = locked(&self.engine.recent_creates);
        recent_creates.latest.insert(self.kind.name, created);
        let id = Some(state.value.get("id").text()).filter(|id| !id.is_empty());
        recent_creates.ids.extend(id.map(str::to_owned));
    }

    /// Reads an object of the state. One that was just created is retried before it counts as gone.
    pub async fn find_stored(&self, state: &Stored) -> Result<Option<Value>> {
        let age = state.private.unread_since.and_then(|at| at.elapsed().ok());
        let limit = PROPAGATION_TIMEOUT.saturating_sub(age.unwrap_or(PROPAGATION_TIMEOUT));
        self.find_within(limit, &state.value).await
    }

    async fn find_within(&self, limit: Duration, object: &Value) -> Result<Option<Value>> {
        let mut backoff = Backoff::for_at_most(limit);
        loop {
            match self.find(object).await? {
                None if backoff.next().await? => {}
                found => return Ok(found),
            }
        }
    }
}
