//! The one waiter: for a condition, with a limit, and never past an interrupt.

use std::time::Duration;

use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::{Error, Result};

/// How long an operation may wait unless its type or its user says otherwise, as in SDKv2.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20 * 60);

const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

tokio::task_local! {
    static DEADLINE: Deadline;
}

/// Polls `check` until it gives a value, the operation's timeout passes or the run is interrupted.
///
/// `what` completes "waiting for", as in `the delegate "eu-1" to register`.
pub async fn wait_until<T, F>(what: &str, mut check: impl FnMut() -> F) -> Result<T>
where
    F: Future<Output = Result<Option<T>>>,
{
    let mut backoff = Backoff::for_at_most(Duration::MAX);
    loop {
        if let Some(value) = check().await? {
            return Ok(value);
        }
        if !backoff.next().await? {
            return Err(Error::new(format!("Timed out waiting for {what}."))
                .with_hint("A resource's `timeouts` block, or an action's `timeout`, sets how long to wait."));
        }
    }
}

/// Waits for a `length` that the user has asked for. Only an interrupt cuts it short.
pub async fn sleep(length: Duration) -> Result<()> {
    let stop = DEADLINE.try_with(|deadline| deadline.stop.clone())?;
    let slept = stop.run_until_cancelled(tokio::time::sleep(length)).await;
    slept.ok_or_else(|| Error::new("Interrupted while waiting."))
}

/// How long the current operation may wait.
#[derive(Clone)]
pub(crate) struct Deadline {
    pub timeout: Duration,
    pub started: Instant,
    pub stop: CancellationToken,
}

impl Deadline {
    pub async fn during<T>(self, operation: impl Future<Output = T>) -> T {
        DEADLINE.scope(self, operation).await
    }
}

/// Exponential back-off between attempts.
pub(crate) struct Backoff {
    next: Duration,
    limit: Duration,
    started: Instant,
}

impl Backoff {
    /// A back-off that ends after `limit`, or at the operation's timeout if that is sooner.
    pub fn for_at_most(limit: Duration) -> Self {
        Self {
            next: FIRST_PAUSE,
            limit,
            started: Instant::now(),
        }
    }

    /// Sleeps, and says whether there is time for another attempt.
    pub async fn next(&mut self) -> Result<bool> {
        let deadline = DEADLINE.try_with(Deadline::clone)?;
        let left = (self.limit.saturating_sub(self.started.elapsed()))
            .min(deadline.timeout.saturating_sub(deadline.started.elapsed()));
        if left.is_zero() {
            return Ok(false);
        }
        let pause = self.next.min(left);
        self.next = (self.next * 2).min(LONGEST_PAUSE);
        sleep(pause).await.map(|()| true)
    }
}
