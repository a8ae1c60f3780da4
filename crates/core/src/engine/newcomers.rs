//! New objects that nothing has read yet, and that the server may not show for a moment.
//!
//! A create whose reply holds the object is not followed by a read. The waiting is left to whoever
//! misses the object: a later call of this run, or the first read of the next.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio::sync::OnceCell;
use tokio::time::Instant;

use super::create::VISIBILITY_LIMIT;
use super::operation::Operation;
use super::{Engine, Stored, locked};
use crate::wait::Pauses;
use crate::{Failure, Result, Value};

/// How long an object that another process has just made may seem to be missing.
pub(super) const GRACE: Duration = Duration::from_secs(5);

/// The latest of each type, by its name. Those before it show no later than it does.
#[derive(Default)]
pub(super) struct Newcomers(BTreeMap<&'static str, Arc<Newcomer>>);

struct Newcomer {
    object: Value,
    made: Instant,
    /// Set once it shows. Callers that miss it at the same time share one wait.
    shown: OnceCell<()>,
}

impl Engine {
    /// For a caller that has changed the server behind the engine's back.
    pub fn forget_newcomers(&self) {
        locked(&self.newcomers).0.clear();
    }

    /// Waits until this run's new objects show, and says whether a failed call may have missed one.
    pub(super) async fn await_newcomers(&self) -> bool {
        let mut newcomers = locked(&self.newcomers).0.clone();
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
        locked(&self.engine.newcomers)
            .0
            .insert(self.kind.name, newcomer);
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
