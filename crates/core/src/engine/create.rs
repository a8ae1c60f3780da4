//! Creating. Once the server has made an object it is in the state, and no object is made twice.

use std::time::Duration;

use super::Stored;
use super::apply::{ATTEMPTS, Change};
use super::newcomers::GRACE;
use super::operation::Operation;
use super::ownership::Before;
use crate::diff::fill_unknowns;
use crate::document::encode;
use crate::wait::Pauses;
use crate::{Creation, Diagnostic, Document, Error, Failure, Result, Value, warn};

/// How long a new object may stay invisible to reads.
pub(super) const VISIBILITY_LIMIT: Duration = Duration::from_secs(120);

/// How long a key's cached permissions may lack a new object.
const PERMISSION_LIMIT: Duration = Duration::from_secs(15);

/// What the server has said of a new object.
struct Made {
    reply: Value,
    /// A read would tell no more.
    is_whole: bool,
    /// The reply was lost, so a create of several calls may have stopped short.
    was_found: bool,
}

impl Operation<'_> {
    pub async fn create(&self, state: &mut Stored, mut change: Change<'_>) -> Result<()> {
        let block = &*self.kind.block;
        let body = encode(block, &change.intent)?;
        let alone = self.take_turn_at_address(&change.intent).await;
        let turn = self.take_turn(&change.intent).await;
        let turns = self.take_turns_by_field(&[&change.intent]).await;
        let before = self.look_first(&change.intent).await?;
        let made = self.send_create(&change.intent, &body, &before).await?;
        self.record_write(state, &change, &made.reply);
        self.note_as_made(&state.value, &change, &before);
        drop(alone);
        // A reply that is not as expected may be at fault itself, so then the object is read.
        let is_told = made.is_whole && self.store(state, &change, &made.reply).is_empty();
        if is_told {
            self.welcome(state);
        }
        // Only what the server gives once is kept from the reply: a read is the better witness.
        let given_once = block.object(|field| match field.kept || field.name == "id" {
            true => made.reply.get(field.name).clone(),
            false => Value::Null,
        });
        change.planned = fill_unknowns(block, &change.planned, &given_once, false);
        self.after_create(&state.value, &body).await?;
        drop((turn, turns));
        if is_told {
            return Ok(());
        }
        let remote = match self.wait_until_readable(&state.value).await {
            // An error would taint it, and the next apply would delete it.
            Err(_) if self.engine.stop.is_cancelled() => {
                warn(self.not_read_back(state));
                return Ok(());
            }
            read => read?,
        };
        if made.was_found && !self.store(state, &change, &remote).is_empty() {
            *state = self.refreshed(state, remote);
            change.intent = fill_in_address(&change.intent, &state.value);
            return self.update(state, &change).await;
        }
        self.finish(state, &change, &remote);
        Ok(())
    }

    async fn send_create(&self, intent: &Value, body: &Document, before: &Before) -> Result<Made> {
        // A create that may be sent only once does not try its luck.
        let mut has_waited = self.kind.creation == Creation::Unrepeatable;
        let mut parent_pauses = Pauses::for_at_most(GRACE);
        let mut is_ours_maybe = false;
        let mut attempts = 1..ATTEMPTS;
        loop {
            let sent = self.kind.calls.create(self.api, intent, body.clone());
            let error = match self.engine.advised(sent.await) {
                // The object exists now, so even a reply that cannot be used is no failure.
                Ok(document) => {
                    let reply = self.decode(&document, intent).unwrap_or_default();
                    let is_whole = self.kind.create_returns_object && !reply.is_null();
                    return Ok(Made {
                        reply,
                        is_whole: is_whole && self.kind.calls.is_complete(intent, &document),
                        was_found: false,
                    });
                }
                Err(error) => error,
            };
            let was_early = !has_waited
                && match error.is(Failure::Uncertain) {
                    true => self.engine.await_newcomers().await,
                    false => self.engine.was_early(&error).await,
                };
            has_waited |= was_early;
            let found = match error.advice().failure {
                Failure::Uncertain if self.kind.creation == Creation::Unrepeatable => {
                    match self.find_new_twin(intent, before).await {
                        Ok(Some(remote)) => Ok(Some(remote)),
                        _ => return Err(may_exist(error)),
                    }
                }
                Failure::Uncertain => self.find(intent).await,
                Failure::AlreadyExists if is_ours_maybe => {
                    self.wait_until_readable(intent).await.map(Some)
                }
                Failure::AlreadyExists => return Err(self.suggest_import(error, intent)),
                _ if was_early => continue,
                // Its parent may be new too, and another provider configuration's.
                Failure::NotFound if parent_pauses.next().await? => continue,
                _ => return Err(error),
            };
            match found {
                Ok(Some(reply)) if self.is_ours(intent, &reply, before) => {
                    return Ok(Made {
                        reply,
                        is_whole: false,
                        was_found: true,
                    });
                }
                Ok(Some(_)) if !self.kind.creation_of(intent).takes_over() => {
                    return Err(self.suggest_import(error, intent));
                }
                Ok(_) if attempts.next().is_some() => is_ours_maybe = true,
                Ok(_) => return Err(error),
                Err(_) => return Err(may_exist(error)),
            }
        }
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

    fn not_read_back(&self, state: &mut Stored) -> Diagnostic {
        self.welcome(state);
        Diagnostic::warning(
            format!(
                "Created {}, but did not read it",
                self.kind.describe(&state.value)
            ),
            "The run was interrupted. The next plan reads what the server has set.",
        )
    }

    pub(super) fn suggest_import(&self, error: Error, object: &Value) -> Error {
        let how = match self.kind.import_id(object) {
            Some(id) => format!("with the id {id:?}"),
            None => "by its id".to_owned(),
        };
        error.with_hint(format!(
            "To manage the object that exists, import it {how}. Otherwise choose another name."
        ))
    }
}

/// `intent`, with what the server has chosen for it, such as its id.
pub(super) fn fill_in_address(intent: &Value, object: &Value) -> Value {
    let entries = intent.entries().iter();
    let filled = entries.map(|(name, value)| (name.as_str(), value.or(object.get(name)).clone()));
    filled.collect()
}

pub(super) fn may_exist(error: Error) -> Error {
    error.with_hint("The request may have arrived. Check whether it did before you apply again.")
}
