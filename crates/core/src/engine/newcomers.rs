//! New objects that nothing has read yet, and that the server may not show for a moment.
//!
//! A create whose reply holds the object is not followed by a read. The waiting is left to whoever
//! misses the object: a later call of this run, or the first read of the next.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio::sync::OnceCell;
use tokio::time::Instant;

use super::create::VISIBILITY_LIMIT;
use super::operation::Operation;
use super::{Engine, Stored, locked};
use crate::wait::Pauses;
use crate::{Error, Failure, Result, Value};

/// How long an object that another process has just made may seem to be missing.
pub(super) const GRACE: Duration = Duration::from_secs(5);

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
pub(super) struct Newcomers {
    /// The latest of each type, by its name. Those before it show no later than it does.
    latest: BTreeMap<&'static str, Arc<Newcomer>>,
    ids: HashSet<String>,
}

impl Newcomers {
    /// Whether `message` misses something, or names one of them.
    fn may_explain(&self, message: &str) -> bool {
        let mut words = message.split(|c: char| !c.is_alphanumeric() && !"_$-".contains(c));
        let lower = message.to_lowercase();
        MISSING.iter().any(|it| lower.contains(it)) || words.any(|word| self.ids.contains(word))
    }
}

struct Newcomer {
    object: Value,
    made: Instant,
    /// Set once it shows. Callers that miss it at the same time share one wait.
    shown: OnceCell<()>,
}

impl Engine {
    /// Whether a refusal came from missing one of this run's new objects, which show by now.
    pub(super) async fn was_early(&self, error: &Error) -> bool {
        let is_explained = match error.advice().failure {
            Failure::NotFound | Failure::Forbidden => true,
            Failure::Refused => locked(&self.newcomers).may_explain(&error.to_string()),
            _ => false,
        };
        is_explained && self.await_newcomers().await
    }

    /// Waits until this run's new objects show, and says whether a failed call may have missed one.
    pub(super) async fn await_newcomers(&self) -> bool {
        let mut newcomers = locked(&self.newcomers).latest.clone();
        newcomers.retain(|_, newcomer| newcomer.made.elapsed() < VISIBILITY_LIMIT);
        for (name, newcomer) in &newcomers {
            let kind = self.catalog.resources.get(*name);
            let Some(Ok(operation)) = kind.map(|kind| self.operation(kind)) else {
                continue;
            };
            let limit = VISIBILITY_LIMIT.saturating_sub(newcomer.made.elapsed());
            // If it cannot be read, the caller's own next try is the better test.
            let wait = || async { drop(operation.find_within(limit, &newcomer.object).await) };
            newcomer.shown.get_or_init(wait).await;
        }
        !newcomers.is_empty() && !self.stop.is_cancelled()
    }

    /// Makes a call that is safe to repeat, and once more if it may have missed a new object.
    pub(super) async fn despite_newcomers<T, F>(&self, call: impl Fn() -> F) -> Result<T>
    where
        F: Future<Output = Result<T>>,
    {
        match call().await {
            Err(error) if !error.is(Failure::NoAccess) && self.await_newcomers().await => {
                call().await
            }
            outcome => outcome,
        }
    }
}

impl Operation<'_> {
    pub fn welcome(&self, state: &mut Stored) {
        state.private.unread_since = Some(SystemTime::now());
        let newcomer = Arc::new(Newcomer {
            object: state.value.clone(),
            made: Instant::now(),
            shown: OnceCell::new(),
        });
        let mut newcomers = locked(&self.engine.newcomers);
        newcomers.latest.insert(self.kind.name, newcomer);
        let id = Some(state.value.get("id").text()).filter(|id| !id.is_empty());
        newcomers.ids.extend(id.map(str::to_owned));
    }

    /// Reads an object of the state. One that is too new to be gone gets time to show.
    pub async fn find_stored(&self, state: &Stored) -> Result<Option<Value>> {
        let age = state
            .private
            .unread_since
            .and_then(|made| made.elapsed().ok());
        let limit = GRACE.saturating_sub(age.unwrap_or(GRACE));
        self.find_within(limit, &state.value).await
    }

    async fn find_within(&self, limit: Duration, object: &Value) -> Result<Option<Value>> {
        let mut pauses = Pauses::for_at_most(limit);
        loop {
            match self.find(object).await? {
                None if pauses.next().await? => {}
                found => return Ok(found),
            }
        }
    }
}
