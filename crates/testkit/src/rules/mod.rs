//! The rules that hold for every type, checked in loops.
//!
//! A lifecycle hands over each variant that the CLI has applied. The loops replay it in-process,
//! which is quick enough to break every request and every field of every reply in turn.

mod config;
mod coverage;
mod faults;
mod gateway;
mod laws;
mod listing;
mod object;
mod replies;
mod scopes;
mod write_only;

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use harness_emulator::{Emulator, Snapshot};
use provider_core::Value;
use provider_core::engine::{Engine, Stored};

pub(crate) use self::laws::Laws;
pub use self::laws::{Law, misfits};
use self::object::{Driver, Object};
use crate::Applied;

/// The loops over one type's variants.
pub(crate) struct Rules {
    pub engine: fn() -> Engine,
    pub address: String,
    pub in_every_scope: bool,
    pub can_be_deleted: bool,
    /// The series of requests, and the places in replies, that earlier variants have broken already.
    pub broken: BTreeSet<String>,
}

/// A write to replay: the account and the state before it, and the configuration to reach.
struct Write<'a> {
    verb: &'static str,
    account: Snapshot,
    prior: Stored,
    config: &'a Value,
}

impl Rules {
    pub fn check(&mut self, applied: &Applied<'_>) -> Result<()> {
        let emulator = applied.emulator;
        let driver = Driver::new(self.engine, emulator)?;
        let objects = config::objects(&driver, applied)?;
        let (position, (_, subject, config)) = (objects.iter().enumerate())
            .find(|(_, (address, ..))| *address == self.address)
            .context("the example has no subject")?;
        let state = config::stored(subject, applied.values, applied)?;
        let state = subject.refresh(state)?;
        let after = emulator.snapshot();

        gateway::check(subject, self.engine, &state)?;
        listing::check(subject, &state).context("in its list")?;
        listing::while_gathering(subject, self.engine, &state).context("with gathered reads")?;
        faults::while_reading(subject, &state, &mut self.broken).context("with a failing read")?;
        replies::while_reading(subject, &state, config, &mut self.broken)
            .context("with a broken reply to a read")?;

        // What the subject needs is made first, as the CLI would have.
        emulator.restore(applied.before);
        let mut config = config.clone();
        for (address, needed, its_config) in objects.iter().take(position) {
            // An id that the provider makes up differs from one create to the next.
            if let Some(id) = needed.bring_about(its_config)
                && let Ok(instance) = applied.state.resource(address)
                && let Some(old) = instance.get("id").as_str()
            {
                config::replace_text(&mut config, old, &id);
            }
        }
        let config = &config;
        let mut writes = Vec::new();
        let is_first = applied.prior_values.is_null();
        if is_first {
            writes.push(Write::of("create", emulator, Stored::default(), config));
            emulator.restore(&after);
            if self.can_be_deleted && position + 1 == objects.len() {
                writes.push(Write::of("delete", emulator, state, &Value::Null));
            }
        } else {
            let prior = subject.refresh(config::stored(subject, applied.prior_values, applied)?)?;
            if !prior.value.is_null() && subject.plan(&prior, config)?.replace.is_empty() {
                writes.push(Write::of("update", emulator, prior, config));
            }
        }
        for write in &writes {
            let verb = write.verb;
            write_only::check(subject, write).with_context(|| format!("write-only, on {verb}"))?;
            faults::while_writing(subject, write, &mut self.broken)
                .with_context(|| format!("on {verb}"))?;
            replies::while_writing(subject, write, &mut self.broken)
                .with_context(|| format!("with a broken reply to {verb}"))?;
        }

        if let Some(create) = writes.first().filter(|_| is_first) {
            coverage::check(&subject.kind.block, applied.example)?;
            faults::while_new_objects_hide(subject, create).context("with late visibility")?;
            faults::when_it_exists(subject, create).context("when it exists already")?;
            if self.in_every_scope {
                let objects = objects.get(..=position).unwrap_or_default();
                scopes::check(objects, applied.before)?;
            }
        }
        Ok(())
    }
}

impl<'a> Write<'a> {
    fn of(verb: &'static str, emulator: &Emulator, prior: Stored, config: &'a Value) -> Self {
        Self {
            verb,
            account: emulator.snapshot(),
            prior,
            config,
        }
    }

    /// Puts the account back, makes the write with no fault, and gives its requests.
    fn rehearse(&self, subject: &Object<'_>) -> Result<Vec<harness_emulator::Exchange>> {
        let emulator = subject.emulator();
        emulator.restore(&self.account);
        emulator.take_exchanges();
        let outcome = subject.apply(self.prior.clone(), self.config)?;
        ensure!(
            !outcome.failed(),
            "with no fault: {:?}",
            outcome.diagnostics
        );
        Ok(emulator.take_exchanges())
    }
}
