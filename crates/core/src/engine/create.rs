//! Creating. Once the server has made an object it is in the state, and no object is made twice.

use std::time::Duration;

use super::Stored;
use super::apply::ATTEMPTS;
use super::newcomers::GRACE;
use super::operation::Operation;
use crate::diff::{fill_unknowns, refresh, satisfies};
use crate::document::encode;
use crate::wait::Pauses;
use crate::{Creation, Diagnostic, Document, Error, Failure, Result, Value};

/// How long a new object may stay invisible to reads.
pub(super) const VISIBILITY_LIMIT: Duration = Duration::from_secs(120);

/// How long a key's cached permissions may lack a new object.
const PERMISSION_LIMIT: Duration = Duration::from_secs(15);

impl Operation<'_> {
    pub async fn create(
        &self,
        state: &mut Stored,
        planned: &Value,
        intent: &Value,
    ) -> Result<Option<Diagnostic>> {
        let block = &*self.kind.block;
        let body = encode(block, intent)?;
        let turn = self.take_turn(intent).await;
        let (reply, is_whole) = self.send_create(intent, &body).await?;
        self.record(state, planned, &reply);
        // A reply that is not as expected may be at fault itself, so then the object is read.
        let is_told = is_whole && !reply.is_null() && self.finish(state, planned, &reply).is_none();
        if is_told {
            self.welcome(state);
        }

        // Only what the server gives once is kept from the reply: a read is the better witness.
        let given_once = block.object(|field| match field.kept || field.name == "id" {
            true => reply.get(field.name).clone(),
            false => Value::Null,
        });
        let planned = &fill_unknowns(block, planned, &given_once, false);

        self.after_create(&state.value, &body).await?;
        drop(turn);
        if is_told {
            return Ok(None);
        }
        let remote = self.wait_until_readable(&state.value).await?;
        Ok(self.finish(state, planned, &remote))
    }

    /// Returns what the server has said of the new object, and whether that is all of it.
    async fn send_create(&self, intent: &Value, body: &Document) -> Result<(Value, bool)> {
        let creation = self.kind.creation;
        if creation == Creation::Overwrites && self.find(intent).await?.is_some() {
            return Err(self.suggest_import(Error::new("It exists already."), intent));
        }
        // A create that may be sent only once does not try its luck.
        let mut has_waited = creation == Creation::Unrepeatable;
        if has_waited {
            self.engine.await_newcomers().await;
        }
        let mut parent_pauses = Pauses::for_at_most(GRACE);
        let mut is_ours_maybe = false;
        let mut attempts = 1..ATTEMPTS;
        loop {
            let sent = self.kind.calls.create(self.api, intent, body.clone());
            let error = match self.engine.advised(sent.await) {
                // The object exists now, so even a reply that cannot be used is no failure.
                Ok(reply) => {
                    let is_whole = self.kind.whole_reply && self.kind.calls.trusts(intent, &reply);
                    return Ok((self.decode(&reply, intent).unwrap_or_default(), is_whole));
                }
                Err(error) => error,
            };
            let may_be_early = error.is_refusal() || error.is(Failure::Uncertain);
            let was_early = may_be_early && !has_waited && self.engine.await_newcomers().await;
            has_waited |= was_early;
            let found = match error.advice().failure {
                Failure::Uncertain if creation != Creation::Unrepeatable => self.find(intent).await,
                Failure::AlreadyExists if is_ours_maybe => {
                    self.wait_until_readable(intent).await.map(Some)
                }
                Failure::AlreadyExists => return Err(self.suggest_import(error, intent)),
                Failure::Uncertain => return Err(may_exist(error)),
                _ if was_early => continue,
                // Its parent may be new too, and another provider configuration's.
                Failure::NotFound if parent_pauses.next().await? => continue,
                _ => return Err(error),
            };
            match found {
                Ok(Some(remote)) if self.is_as_sent(intent, &remote) => {
                    return Ok((remote, self.kind.whole_reply));
                }
                Ok(Some(_)) if creation != Creation::Idempotent => {
                    return Err(self.suggest_import(error, intent));
                }
                Ok(_) if attempts.next().is_some() => is_ours_maybe = true,
                Ok(_) => return Err(error),
                Err(_) => return Err(may_exist(error)),
            }
        }
    }

    /// Whether an object that turned up after a lost reply is the one that we sent. One that lacks
    /// a value which only that reply held is of no use.
    fn is_as_sent(&self, intent: &Value, remote: &Value) -> bool {
        let block = &*self.kind.block;
        let held = refresh(block, intent, remote);
        block.fields.iter().all(|field| {
            let (held, wanted) = (held.get(field.name), intent.get(field.name));
            let is_lost = field.kept && field.sensitive && !field.is_argument() && held.is_zero();
            let is_open = field.reprinted || (field.derived.is_some() && wanted.is_zero());
            !is_lost && (is_open || satisfies(field, held, wanted))
        })
    }

    async fn after_create(&self, object: &Value, body: &Document) -> Result<()> {
        let mut pauses = Pauses::for_at_most(VISIBILITY_LIMIT);
        loop {
            let sent = self.kind.calls.after_create(self.api, object, body.clone());
            match self.engine.advised(sent.await) {
                Err(error) if error.is(Failure::NotFound) && pauses.next().await? => {}
                done => return done,
            }
        }
    }

    /// So that neither the objects that depend on it nor the next plan find it missing.
    async fn wait_until_readable(&self, object: &Value) -> Result<Value> {
        let mut pauses = Pauses::for_at_most(VISIBILITY_LIMIT);
        let mut forbidden_pauses = Pauses::for_at_most(PERMISSION_LIMIT);
        loop {
            match self.find(object).await {
                Ok(Some(remote)) => return Ok(remote),
                Ok(None) if pauses.next().await? => {}
                Ok(None) => return Err(Error::new("It was created, but still reads as missing.")),
                Err(error) if error.is(Failure::Forbidden) && forbidden_pauses.next().await? => {}
                Err(error) => return Err(error),
            }
        }
    }

    fn suggest_import(&self, error: Error, intent: &Value) -> Error {
        let how = match self.kind.import_id(intent) {
            Some(id) => format!("with the id {id:?}"),
            None => "by its id".to_owned(),
        };
        error.with_hint(format!(
            "To manage the object that exists, import it {how}. Otherwise choose another name."
        ))
    }
}

pub(super) fn may_exist(error: Error) -> Error {
    error.with_hint("The request may have arrived. Check whether it did before you apply again.")
}
