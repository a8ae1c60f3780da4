//! The engine's laws, tried on every argument of every example.
//!
//! These loops meet what an example never does: an argument that is zeroed or unknown, a value
//! that somebody else has set, and an object that is not ours.

mod dependents;
mod edits;
mod findings;
mod outside;
mod ownership;
mod plan_rules;
mod secrets;
mod stage;
mod unknowns;
mod updates;

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use harness_emulator::Snapshot;
use provider_core::engine::Engine;

use self::edits::Edits;
pub(crate) use self::findings::Findings;
pub use self::findings::Law;
pub use self::plan_rules::misfits;
use self::stage::Stage;
use super::config;
use super::object::Driver;
use crate::Applied;

/// The loops over one type's variants.
#[derive(Default)]
pub(crate) struct Laws {
    pub findings: Findings,
    edits: Edits,
    /// The series of requests that the creates of earlier variants have made.
    creates: BTreeSet<String>,
    /// The account before the first variant.
    start: Option<Snapshot>,
}

impl Laws {
    pub fn check(&mut self, engine: fn() -> Engine, applied: &Applied<'_>) -> Result<()> {
        // The process that applies a plan is not the one that made it, and has read nothing.
        let [planning, applying] = [(); 2].map(|()| Driver::new(engine, applied.emulator));
        let (planning, applying) = (planning?, applying?);
        let replanner = &(applying.object(&applied.example.type_name)).context("no such type")?;
        let objects = config::objects(&planning, applied)?;
        let subject = applied.example.subject();
        let position = objects.iter().position(|(address, ..)| *address == subject);
        let (needed, objects) = objects.split_at(position.unwrap_or_default());

        let findings = &mut self.findings;
        findings.variant = applied.variant.to_owned();
        let start = self.start.get_or_insert_with(|| applied.before.clone());
        let start = needed.is_empty().then_some(&*start);
        let Some(stage) = Stage::set(applied, objects, start).context("on a fresh create")? else {
            findings.note(
                Law::Sent,
                "create",
                "it cannot be made again, so no law was tried",
            );
            return Ok(());
        };
        let edits = self.edits.new_in(stage.subject, &stage.config);
        let mut edited = Vec::new();
        for candidates in edits {
            edited.extend(stage.first_accepted(candidates)?);
        }
        updates::required_arguments(&stage)?;
        updates::unknown_arguments(&stage)?;
        stage.go_to(&stage.created);
        updates::first_refresh(&stage, &stage.created.state, "a create", findings)?;
        for edited in &edited {
            let what = &edited.edit;
            updates::check(&stage, edited, findings).with_context(|| format!("with {what}"))?;
            outside::check(&stage, edited, findings).with_context(|| format!("with {what}"))?;
        }
        unknowns::check(&stage, &edited, replanner, findings).context("with an unknown")?;
        outside::undeclared(&stage, findings).context("with an undeclared property")?;
        secrets::check(&stage, findings).context("with write-only secrets")?;
        dependents::check(&stage, needed, applied, findings).context("without what it needs")?;
        ownership::check(&stage, &mut self.creates, findings).context("with a doubtful create")
    }
}
