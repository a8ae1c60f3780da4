//! Updating. It changes what the configuration manages, and nothing else.

use super::apply::{ATTEMPTS, Change};
use super::merge::Sides;
use super::operation::Operation;
use super::{Stored, secrets, shared, tags};
use crate::diff::{impact, needs_write, refresh};
use crate::document::{encode, preserve_undeclared};
use crate::schema::OnChange;
use crate::{Document, Error, Failure, Result, Value};

/// An update as its calls see it.
struct Request {
    prior: Value,
    intent: Value,
    body: Document,
}

/// The object as a read just before the update gives it. Null if it is missing.
struct Current {
    document: Option<Document>,
    value: Value,
}

impl Operation<'_> {
    pub async fn update(&self, state: &mut Stored, change: &Change<'_>) -> Result<()> {
        if !needs_write(&self.kind.block, &state.value, &change.planned) {
            self.record(state, change, &Value::Null);
            return Ok(());
        }
        let guard = self.lock(&change.intent).await;
        let before = self.read_current(state).await?;
        let sent = self.write_over(&before, state, change).await;
        drop(guard);
        let remote = match sent {
            Ok(remote) => remote,
            Err(error) => {
                // An update of several calls may have got part of the way.
                if !error.is(Failure::NoAccess)
                    && let Ok(Some(remote)) = self.find(&state.value).await
                {
                    let has_arrived = |name: &str| before.value.get(name) != remote.get(name);
                    state.private.add_written(&change.written, has_arrived);
                    *state = self.refreshed(state, remote);
                }
                return Err(error);
            }
        };
        self.record_write(state, change, remote.as_ref().unwrap_or(&Value::Null));
        let remote = match remote {
            Some(remote) => remote,
            None => (self.find(&state.value).await?)
                .ok_or_else(|| Error::new("It was updated, but now reads as missing."))?,
        };
        self.finish(state, change, &remote);
        Ok(())
    }

    /// An update that leaves the state to the caller.
    pub(super) async fn write(&self, prior: &Stored, change: &Change<'_>) -> Result<()> {
        let _guard = self.lock(&change.intent).await;
        let before = self.read_current(prior).await?;
        self.write_over(&before, prior, change).await.map(drop)
    }

    async fn read_current(&self, prior: &Stored) -> Result<Current> {
        let document = self.find_document(&prior.value).await?;
        let value = document.as_ref().map(|it| self.decode(it, &prior.value));
        let value = value.transpose()?.unwrap_or_default();
        Ok(Current { document, value })
    }

    /// Gives the object if the reply holds it.
    async fn write_over(
        &self,
        before: &Current,
        prior: &Stored,
        change: &Change<'_>,
    ) -> Result<Option<Value>> {
        let (current, remote) = (&before.document, &before.value);
        let _field_guards = self.lock_fields(&[&change.intent, remote]).await;
        let filled_in =
            (current.as_ref()).map(|it| self.kind.calls.filled_by_server(&change.intent, it));
        let mut request = self.merged(prior, change, remote, filled_in.unwrap_or_default())?;
        if let Some(current) = current {
            let (block, body) = (&self.kind.block, &mut request.body);
            preserve_undeclared(block, self.kind.undeclared, current, body);
            self.kind.calls.preserve(&request.intent, current, body);
        }
        self.send_update(request).await
    }

    fn merged(
        &self,
        prior: &Stored,
        change: &Change<'_>,
        remote: &Value,
        filled_in: &[&str],
    ) -> Result<Request> {
        let block = &*self.kind.block;
        let sides = Sides {
            prior: &prior.value,
            planned: &change.planned,
            config: change.config,
            remote,
        };
        let all = [sides.prior, sides.planned, remote];
        let mut intent = secrets::omit_unchanged_secrets(block, all, &change.intent);
        sides.preserve_unmanaged(block, &mut intent);
        tags::preserve_unmanaged(block, &sides, &mut intent);
        if !remote.is_null() {
            let now = || self.refreshed(prior, remote.clone());
            (self.engine).preserve_underived(block, &sides, now, &mut intent);
        }
        for name in (filled_in.iter()).filter(|name| change.config.get(name).is_null()) {
            intent.set(name, Value::Null);
        }
        // A type that sends only the difference must not take the preserved values for changes.
        let mut before = shared::known_as_ours(block, prior, &change.planned);
        sides.preserve_unmanaged(block, &mut before);
        Ok(Request {
            prior: before,
            body: encode(block, &intent)?,
            intent,
        })
    }

    async fn send_update(&self, request: Request) -> Result<Option<Value>> {
        let (block, intent) = (&*self.kind.block, &request.intent);
        let differs = |state: &Value| {
            let mut fields = block.fields.iter();
            fields.any(|f| impact(f, state.get(f.name), intent.get(f.name)) >= OnChange::Update)
        };
        // If the update only adds or removes a zero value, no read can confirm that it arrived.
        let would_show = differs(&request.prior);
        let mut current = request.prior;
        let mut attempts = 1..ATTEMPTS;
        let mut has_waited = false;
        loop {
            let sent = (self.kind.calls).update(self.api, intent, request.body.clone(), &current);
            let error = match self.engine.advised(sent.await) {
                // A reply that cannot be used is no failure of the write: the object is read.
                Ok(reply) => return Ok(reply.and_then(|reply| self.decode(&reply, intent).ok())),
                Err(error) => error,
            };
            let is_uncertain = error.is(Failure::Uncertain);
            if !has_waited && self.engine.wait_if_inconsistent(&error).await {
                has_waited = true;
            } else if !is_uncertain || attempts.next().is_none() {
                return Err(error);
            }
            let Ok(Some(remote)) = self.find(&current).await else {
                return Err(error);
            };
            current = refresh(block, &current, &remote);
            if is_uncertain && would_show && !differs(&current) {
                return Ok(Some(remote));
            }
        }
    }
}
