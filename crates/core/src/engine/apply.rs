//! Applying a plan. The state records only what the server did.

use std::time::Duration;

use super::builtin::{set_id, timeout};
use super::operation::Operation;
use super::{Engine, Outcome, ResourceType, Stored};
use crate::diagnostic::listed;
use crate::diff::{fill_unknowns, impact, intent, refresh, satisfies};
use crate::document::encode;
use crate::schema::{Block, OnChange};
use crate::wait::Pauses;
use crate::{Diagnostic, Error, Failure, Result, Value};

/// How often a write is sent whose fate stays unknown, with a look at the object in between.
pub(super) const ATTEMPTS: usize = 3;

/// References are recorded through a queue, so one can outlive the object that made it.
const IN_USE_GRACE: Duration = Duration::from_secs(10);

impl Engine {
    /// `planned` is null for a destroy, and `prior` for a create.
    pub async fn apply(
        &self,
        kind: &ResourceType,
        prior: Stored,
        planned: &Value,
        config: &Value,
    ) -> Outcome<Stored> {
        kind.block.register_secrets(&prior.value);
        kind.block.register_secrets(planned);
        kind.block.register_secrets(config);
        let object = &planned.or(&prior.value).clone();
        let (verb, limit) = match (prior.value.is_null(), planned.is_null()) {
            (_, true) => ("delete", timeout(object, |timeouts| timeouts.delete)),
            (true, _) => ("create", timeout(object, |timeouts| timeouts.create)),
            _ => ("update", timeout(object, |timeouts| timeouts.update)),
        };
        let limit = limit.unwrap_or(kind.timeout);

        // Each step leaves here what is true so far, for the state to hold if the next one fails.
        let mut state = prior;
        let work = async {
            let operation = self.operation(kind)?;
            let intent = &intent(&kind.block, planned, config);
            if planned.is_null() {
                operation.delete(&mut state).await.map(|()| None)
            } else if state.value.is_null() {
                operation.create(&mut state, planned, intent).await
            } else {
                operation.update(&mut state, planned, intent).await
            }
        };
        let diagnostic = match self
            .run(verb, kind.name, &kind.block, limit, self.writing(work))
            .await
        {
            Ok(warning) => warning,
            Err(error) => Some(kind.failure(verb, object, &error)),
        };
        Outcome {
            result: state,
            diagnostics: diagnostic.into_iter().collect(),
        }
    }
}

impl Operation<'_> {
    async fn update(
        &self,
        state: &mut Stored,
        planned: &Value,
        intent: &Value,
    ) -> Result<Option<Diagnostic>> {
        let block = &*self.kind.block;
        if !needs_write(block, &state.value, planned) {
            self.record(state, planned, &Value::Null);
            return Ok(None);
        }
        let _turn = self.take_turn(intent).await;
        let intent = &self.with_withheld(&state.value, intent).await?;
        let remote = match self.send_update(&state.value, intent).await {
            Ok(remote) => remote,
            Err(error) => {
                // An update of several calls may have got part of the way.
                if !error.is(Failure::NoAccess)
                    && let Ok(Some(remote)) = self.find(&state.value).await
                {
                    *state = self.kind.refreshed(state, remote);
                }
                return Err(error);
            }
        };
        self.record(state, planned, remote.as_ref().unwrap_or(&Value::Null));
        let remote = match remote {
            Some(remote) => remote,
            None => (self.find(&state.value).await?)
                .ok_or_else(|| Error::new("It was updated, but now reads as missing."))?,
        };
        Ok(self.finish(state, planned, &remote))
    }

    /// `intent`, with each choice of the server's that the state lacks and the update should keep.
    async fn with_withheld(&self, prior: &Value, intent: &Value) -> Result<Value> {
        let mut whole = intent.clone();
        let lacking: Vec<_> = (self.kind.block.fields.iter())
            .filter(|f| f.if_written && !f.volatile && intent.get(f.name).is_null())
            .collect();
        if !lacking.is_empty()
            && let Some(remote) = self.find(prior).await?
        {
            for field in lacking {
                whole.set(field.name, remote.get(field.name).clone());
            }
        }
        Ok(whole)
    }

    async fn send_update(&self, prior: &Value, intent: &Value) -> Result<Option<Value>> {
        let block = &*self.kind.block;
        let body = encode(block, intent)?;
        let mut current = prior.clone();
        let mut attempts = 1..ATTEMPTS;
        let mut has_waited = false;
        loop {
            let sent = (self.kind.calls).update(self.api, intent, body.clone(), &current);
            let error = match self.engine.advised(sent.await) {
                // A reply that cannot be used is no failure of the write: the object is read.
                Ok(reply) => return Ok(reply.and_then(|reply| self.decode(&reply, intent).ok())),
                Err(error) => error,
            };
            let is_uncertain = error.is(Failure::Uncertain);
            if error.is_refusal() && !has_waited && self.engine.await_newcomers().await {
                has_waited = true;
            } else if !is_uncertain || attempts.next().is_none() {
                return Err(error);
            }
            let Ok(Some(remote)) = self.find(&current).await else {
                return Err(error);
            };
            current = refresh(block, &current, &remote);
            if is_uncertain && !needs_write(block, &current, intent) {
                return Ok(Some(remote));
            }
        }
    }

    async fn delete(&self, state: &mut Stored) -> Result<()> {
        let mut pauses = Pauses::for_at_most(IN_USE_GRACE);
        let mut attempts = 1..ATTEMPTS;
        loop {
            // The turn ends before any pause: what uses the object may be waiting to be deleted.
            let turn = self.take_turn(&state.value).await;
            let sent = self.kind.calls.delete(self.api, &state.value).await;
            drop(turn);
            let Err(error) = self.engine.advised(sent) else {
                break;
            };
            let tries_again = match error.advice().failure {
                Failure::InUse => pauses.next().await?,
                // Servers say "gone" in many ways, and sometimes of another object. A read tells.
                failure => match self.find_stored(state).await {
                    Ok(None) => break,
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
        *state = Stored::default();
        Ok(())
    }

    /// Stores the plan, with `remote` for what it left unknown.
    pub fn record(&self, state: &mut Stored, planned: &Value, remote: &Value) {
        let block = &*self.kind.block;
        state.value = fill_unknowns(block, planned, remote, true);
        set_id(block, self.kind.id_form, &mut state.value);
        state.private.claim(&state.value);
        state.private.stamp = None;
    }

    /// Stores the result of a write, and warns if the server holds something else.
    ///
    /// The CLI accepts only the planned values here. The next refresh shows the difference.
    pub fn finish(
        &self,
        state: &mut Stored,
        planned: &Value,
        remote: &Value,
    ) -> Option<Diagnostic> {
        let block = &*self.kind.block;
        self.record(state, planned, remote);
        state.private.remember_reprints(block, remote);

        let held = refresh(block, &state.value, remote);
        let differing: Vec<_> = (block.fields.iter())
            .filter(|field| !field.reprinted)
            .filter(|field| field.derived.is_none() || !state.value.get(field.name).is_zero())
            .filter(|field| !satisfies(field, held.get(field.name), state.value.get(field.name)))
            .map(|field| field.name)
            .collect();
        if differing.is_empty() {
            state.private.agree_with(remote);
        }
        (!differing.is_empty()).then(|| {
            let object = self.kind.describe(&state.value);
            let names = listed(&differing, "and");
            Diagnostic::warning(
                format!("The server did not store {object} as it was sent"),
                format!("It holds something else for {names}. The next plan shows the difference."),
            )
        })
    }
}

fn needs_write(block: &Block, held: &Value, wanted: &Value) -> bool {
    let mut fields = block.fields.iter();
    fields.any(|f| impact(f, held.get(f.name), wanted.get(f.name)) >= OnChange::Update)
}
