//! Deleting.

use std::time::Duration;

use super::apply::ATTEMPTS;
use super::operation::Operation;
use super::shared;
use super::{Stored, locked};
use crate::wait::Backoff;
use crate::{Failure, Result, Value, warn};

/// How long a delete is retried while the object is "in use". The server updates references
/// asynchronously, so one can outlive the object that made it.
const IN_USE_TIMEOUT: Duration = Duration::from_secs(10);

impl Operation<'_> {
    pub async fn delete(&self, state: &mut Stored) -> Result<()> {
        let _address_guard = self.lock_address(&state.value).await;
        if !self.yield_to_replacement(state).await? {
            let block = &*self.kind.block;
            self.refuse_unless_empty(state).await?;
            let ours = shared::known_as_ours(block, state, &Value::Null);
            locked(&self.engine.deletions).under_way += 1;
            let sent = self.send_delete(state, &ours).await;
            let mut deletions = locked(&self.engine.deletions);
            deletions.under_way -= 1;
            sent?;
            (deletions.done).insert((self.kind.name, self.kind.address_text(&state.value)));
            shared::warning(block, state, &Value::Null)
                .into_iter()
                .for_each(warn);
        }
        *state = Stored::default();
        Ok(())
    }

    async fn send_delete(&self, state: &Stored, object: &Value) -> Result<()> {
        let mut backoff = Backoff::for_at_most(IN_USE_TIMEOUT);
        let mut attempts = 1..ATTEMPTS;
        loop {
            // Unlock before any back-off: the delete of whatever uses the object may need the lock.
            let guard = self.lock(object).await;
            let field_guards = self.lock_fields(&[object]).await;
            let sent = self.kind.calls.delete(self.api, object).await;
            drop((guard, field_guards));
            let Err(error) = self.engine.advised(sent) else {
                return Ok(());
            };
            let tries_again = match error.advice().failure {
                Failure::InUse => backoff.next().await?,
                // An error that sounds like "not found" may be about another object, so a read decides.
                failure => match self.find_stored(state).await {
                    Ok(None) => return Ok(()),
                    // It was too new for the delete to see it.
                    Ok(Some(_)) if failure == Failure::NotFound => attempts.next().is_some(),
                    Ok(Some(_)) => failure == Failure::Uncertain && attempts.next().is_some(),
                    Err(_) => false,
                },
            };
            if !tries_again {
                return Err(error);
            }
        }
    }
}
