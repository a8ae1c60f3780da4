//! Creating. Once the server has made an object it is in the state, and no object is made twice.

use std::time::Duration;

use super::Stored;
use super::apply::{ATTEMPTS, Change};
use super::consistency::PROPAGATION_TIMEOUT;
use super::operation::Operation;
use super::ownership::Precheck;
use crate::diff::fill_unknowns;
use crate::document::encode;
use crate::wait::Backoff;
use crate::{Creation, Diagnostic, Document, Error, Failure, Result, Value, warn};

/// How long a new object may stay invisible to reads.
pub(super) const VISIBILITY_TIMEOUT: Duration = Duration::from_secs(120);

/// How long a key's cached permissions may lack a new object.
const PERMISSION_TIMEOUT: Duration = Duration::from_secs(15);

/// What the server has said of a new object.
struct CreateReply {
    reply: Value,
    /// The reply has everything that a read would.
    is_complete: bool,
    /// The reply was lost and a read found the object, so a create of several calls may be unfinished.
    was_found: bool,
}

impl Operation<'_> {
    pub async fn create(&self, state: &mut Stored, mut change: Change<'_>) -> Result<()> {
        let block = &*self.kind.block;
        let body = encode(block, &change.intent)?;
        let address_guard = self.lock_address(&change.intent).await;
        let guard = self.lock(&change.intent).await;
        let field_guards = self.lock_fields(&[&change.intent]).await;
        let before = self.check_before_create(&change.intent).await?;
        let created = self.send_create(&change.intent, &body, &before).await?;
        self.record_write(state, &change, &created.reply);
        self.note_created(&state.value, &change, &before);
        drop(address_guard);
        // If the reply differs from the plan, the reply may be what is wrong, so the object is read.
        let is_final = created.is_complete && self.store(state, &change, &created.reply).is_empty();
        if is_final {
            self.note_unread(state);
        }
        // Take from the reply only the id and what no read returns. The read below gives the rest.
        let returned_once = block.object(|field| match field.kept || field.name == "id" {
            true => created.reply.get(field.name).clone(),
            false => Value::Null,
        });
        change.planned = fill_unknowns(block, &change.planned, &returned_once, false);
        self.after_create(&state.value, &body).await?;
        drop((guard, field_guards));
        if is_final {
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
        if created.was_found && !self.store(state, &change, &remote).is_empty() {
            *state = self.refreshed(state, remote);
            change.intent = fill_in_address(&change.intent, &state.value);
            return self.update(state, &change).await;
        }
        self.finish(state, &change, &remote);
        Ok(())
    }

    async fn send_create(
        &self,
        intent: &Value,
        body: &Document,
        before: &Precheck,
    ) -> Result<CreateReply> {
        // An unrepeatable create has waited for consistency beforehand, and is not retried for it.
        let mut has_waited = self.kind.creation == Creation::Unrepeatable;
        let mut parent_backoff = Backoff::for_at_most(PROPAGATION_TIMEOUT);
        let mut may_be_ours = false;
        let mut attempts = 1..ATTEMPTS;
        loop {
            let sent = self.kind.calls.create(self.api, intent, body.clone());
            let error = match self.engine.advised(sent.await) {
                // The object exists now, so even a reply that cannot be used is no failure.
                Ok(document) => {
                    let reply = self.decode(&document, intent).unwrap_or_default();
                    let is_complete = self.kind.create_returns_object && !reply.is_null();
                    return Ok(CreateReply {
                        reply,
                        is_complete: is_complete && self.kind.calls.is_complete(intent, &document),
                        was_found: false,
                    });
                }
                Err(error) => error,
            };
            let has_just_waited = !has_waited
                && match error.is(Failure::Uncertain) {
                    true => self.engine.wait_for_consistency().await,
                    false => self.engine.wait_if_inconsistent(&error).await,
                };
            has_waited |= has_just_waited;
            let found = match error.advice().failure {
                Failure::Uncertain if self.kind.creation == Creation::Unrepeatable => {
                    match self.find_new_duplicate(intent, before).await {
                        Ok(Some(remote)) => Ok(Some(remote)),
                        _ => return Err(may_exist(error)),
                    }
                }
                Failure::Uncertain => self.find(intent).await,
                Failure::AlreadyExists if may_be_ours => {
                    self.wait_until_readable(intent).await.map(Some)
                }
                Failure::AlreadyExists => {
                    let existing = match self.kind.import_id(intent) {
                        Some(_) => None,
                        None => self.find(intent).await.ok().flatten(),
                    };
                    let object = self.named_by(intent, &existing.unwrap_or_default());
                    return Err(self.suggest_import(error, &object));
                }
                _ if has_just_waited => continue,
                // Another provider configuration may have just created its parent.
                Failure::NotFound if parent_backoff.next().await? => continue,
                _ => return Err(error),
            };
            match found {
                Ok(Some(reply)) if self.is_ours(intent, &reply, before) => {
                    return Ok(CreateReply {
                        reply,
                        is_complete: false,
                        was_found: true,
                    });
                }
                Ok(Some(other)) if !self.kind.creation_of(intent).takes_over() => {
                    return Err(self.suggest_import(error, &self.named_by(intent, &other)));
                }
                Ok(_) if attempts.next().is_some() => may_be_ours = true,
                Ok(_) => return Err(error),
                Err(_) => return Err(may_exist(error)),
            }
        }
    }

    async fn after_create(&self, object: &Value, body: &Document) -> Result<()> {
        let mut backoff = Backoff::for_at_most(VISIBILITY_TIMEOUT);
        loop {
            let sent = self.kind.calls.after_create(self.api, object, body.clone());
            match self.engine.advised(sent.await) {
                Err(error) if error.is(Failure::NotFound) && backoff.next().await? => {}
                done => return done,
            }
        }
    }

    /// Waits until a read finds the new object, so that its dependents and the next plan do too.
    async fn wait_until_readable(&self, object: &Value) -> Result<Value> {
        let mut backoff = Backoff::for_at_most(VISIBILITY_TIMEOUT);
        let mut forbidden_backoff = Backoff::for_at_most(PERMISSION_TIMEOUT);
        loop {
            match self.find(object).await {
                Ok(Some(remote)) => return Ok(remote),
                Ok(None) if backoff.next().await? => {}
                Ok(None) => return Err(Error::new("It was created, but still reads as missing.")),
                Err(error) if error.is(Failure::Forbidden) && forbidden_backoff.next().await? => {}
                Err(error) => return Err(error),
            }
        }
    }

    fn not_read_back(&self, state: &mut Stored) -> Diagnostic {
        self.note_unread(state);
        Diagnostic::warning(
            format!(
                "Created {}, but did not read it",
                self.kind.describe(&state.value)
            ),
            "The run was interrupted. The next plan reads what the server has set.",
        )
    }

    /// `intent`, with what its import id needs from the object that exists.
    pub(super) fn named_by(&self, intent: &Value, existing: &Value) -> Value {
        match self.kind.import_id(intent) {
            Some(_) => intent.clone(),
            None => fill_in_address(intent, existing),
        }
    }

    pub(super) fn suggest_import(&self, error: Error, object: &Value) -> Error {
        let how = match self.kind.import_id(object) {
            Some(id) => format!("with the id {id:?}"),
            None => "by its id".to_owned(),
        };
        let is_chosen = |name| (self.kind.block.field(name)).is_some_and(|it| it.is_argument());
        let otherwise = match ["name", "identifier"].into_iter().any(is_chosen) {
            true => " Otherwise choose another name.",
            false => "",
        };
        error.with_hint(format!(
            "To manage the object that exists, import it {how}.{otherwise}"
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
