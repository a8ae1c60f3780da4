//! Deleting.

use std::time::Duration;

use super::apply::ATTEMPTS;
use super::operation::Operation;
use super::shared;
use super::{Stored, locked};
use crate::wait::Pauses;
use crate::{Failure, Result, Value, warn};

/// References are recorded through a queue, so one can outlive the object that made it.
const IN_USE_GRACE: Duration = Duration::from_secs(10);

impl Operation<'_> {
    pub async fn delete(&self, state: &mut Stored) -> Result<()> {
        let _alone = self.take_turn_at_address(&state.value).await;
        if !self.hand_over(state).await? {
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
        let mut pauses = Pauses::for_at_most(IN_USE_GRACE);
        let mut attempts = 1..ATTEMPTS;
        loop {
            // The turn ends before any pause: what uses the object may be waiting to be deleted.
            let turn = self.take_turn(object).await;
            let turns = self.take_turns_by_field(&[object]).await;
            let sent = self.kind.calls.delete(self.api, object).await;
            drop((turn, turns));
            let Err(error) = self.engine.advised(sent) else {
                return Ok(());
            };
            let tries_again = match error.advice().failure {
                Failure::InUse => pauses.next().await?,
                // Servers say "gone" in many ways, and sometimes of another object. A read tells.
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
