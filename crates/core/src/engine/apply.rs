//! Applying a plan. The state records only what the server did.

use super::builtin::{set_id, timeout};
use super::operation::Operation;
use super::written::Written;
use super::{Engine, Outcome, ResourceType, Stored, tags};
use crate::diagnostic::listed;
use crate::diff::{fill_unknowns, intent, satisfies};
use crate::schema::{Block, Field, Presence};
use crate::{Diagnostic, Value, warn, warning};

/// How often a write is sent while its outcome is uncertain. The object is read between attempts.
pub(super) const ATTEMPTS: usize = 3;

/// What a create or an update is to bring about.
pub(super) struct Change<'a> {
    pub planned: Value,
    /// As it is written, whatever `ignore_changes` says.
    pub config: &'a Value,
    /// What to send: the plan, in the configuration's spelling and with its write-only values.
    pub intent: Value,
    pub written: Written,
}

impl<'a> Change<'a> {
    pub fn new(block: &Block, prior: &Stored, planned: Value, config: &'a Value) -> Self {
        let mut written = Written::of(block, config);
        written.keep_tags(block, prior.private.written_in(&prior.value), &prior.value);
        Self {
            intent: intent(block, &planned, config),
            planned,
            config,
            written,
        }
    }
}

impl Engine {
    /// `planned` is null for a destroy, and `prior` for a create.
    pub async fn apply(
        &self,
        kind: &ResourceType,
        prior: Stored,
        planned: &Value,
        config: &Value,
    ) -> Outcome<Stored> {
        self.checks.note_apply();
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
        // Each step updates `state`, so that it is accurate if the next one fails.
        // The create of a replacement is given the private data of the object that it replaces.
        let mut state = Some(prior)
            .filter(|it| !it.value.is_null())
            .unwrap_or_default();
        let work = async {
            let operation = self.operation(kind)?;
            operation.check_account(&state)?;
            if planned.is_null() {
                // The CLI asks for no plan of a destroy.
                if let Some(other) = self.warn_of_account(&kind.block, &state.value) {
                    warn(other);
                }
                return operation.delete(&mut state).await;
            }
            let planned = self.derive_at_apply(kind, &state, planned)?;
            let change = Change::new(&kind.block, &state, planned, config);
            match state.value.is_null() {
                true => operation.create(&mut state, change).await,
                false => operation.update(&mut state, &change).await,
            }
        };
        let work = self.run(verb, kind.name, &kind.block, limit, self.writing(work));
        let (done, mut diagnostics) = warning::collected(work).await;
        diagnostics.extend(done.err().map(|error| kind.failure(verb, object, &error)));
        Outcome {
            result: state,
            diagnostics,
        }
    }
}

impl Operation<'_> {
    /// Stores the plan, with `remote` for what it left unknown.
    pub fn record(&self, state: &mut Stored, change: &Change<'_>, remote: &Value) {
        let block = &*self.kind.block;
        state.value = fill_unknowns(block, &change.planned, remote, true);
        set_id(block, self.kind.id_form, &mut state.value);
        let written = change.written.clone();
        state.private.record(&state.value, written, self.account());
    }

    /// As [`Self::record`], when a write has just been made. `reply` is its own, or null.
    pub fn record_write(&self, state: &mut Stored, change: &Change<'_>, reply: &Value) {
        let sides = [&state.value, &change.planned, change.config, reply];
        state.private.reprints.written(&self.kind.block, sides);
        self.record(state, change, reply);
    }

    /// Stores the result of a write, and warns if the server holds something else.
    ///
    /// The CLI accepts only the planned values here. The next refresh shows the difference.
    pub fn finish(&self, state: &mut Stored, change: &Change<'_>, remote: &Value) {
        let mut differing = self.store(state, change, remote);
        // What was left to the server may have changed since the plan.
        differing.retain(|name| {
            let name = tags::argument_of(&self.kind.block, name);
            let is_open =
                |it: &Field| it.presence == Presence::ServerDefault || it.derived.is_some();
            change.written.has(name) || !self.kind.block.field(name).is_some_and(is_open)
        });
        if !differing.is_empty() {
            let object = self.kind.describe(&state.value);
            let names = listed(&differing, "and");
            warn(Diagnostic::warning(
                format!("The server did not store {object} as it was sent"),
                format!("It holds something else for {names}. The next plan shows the difference."),
            ));
        }
    }

    /// Stores the result of a write, and gives the arguments for which the server has another value.
    pub fn store(
        &self,
        state: &mut Stored,
        change: &Change<'_>,
        remote: &Value,
    ) -> Vec<&'static str> {
        let block = &*self.kind.block;
        self.record(state, change, remote);
        (state.private.reprints).read_back(block, &state.value, remote);
        let current = self.refreshed(state, remote.clone()).value;
        let mut sent = state.value.clone();
        (change.written).hide_unmanaged(block, &state.value, &mut sent);
        let differing: Vec<_> = (block.fields.iter())
            .filter(|field| field.derived.is_none() || !sent.get(field.name).is_zero())
            .filter(|field| !satisfies(field, current.get(field.name), sent.get(field.name)))
            .map(|field| field.name)
            .collect();
        if differing.is_empty() {
            state.private.agree_with(remote);
        }
        differing
    }
}
