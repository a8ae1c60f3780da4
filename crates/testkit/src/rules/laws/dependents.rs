//! A plan that replaces an object warns if its delete cascades to another.

use anyhow::Result;
use provider_core::Value;
use provider_core::schema::{Field, OnChange};

use super::findings::{Findings, Law};
use super::stage::{Stage, hurried};
use crate::Applied;
use crate::rules::config::{Configured, stored};

/// Deletes each object that the subject needs, and looks whether the subject has gone too.
pub(super) fn check(
    stage: &Stage<'_>,
    needed: &[Configured<'_>],
    applied: &Applied<'_>,
    findings: &mut Findings,
) -> Result<()> {
    for (address, object, _) in needed {
        let Ok(instance) = applied.state.resource(address) else {
            continue;
        };
        let replaces = |it: &Field| it.on_change == OnChange::Replace || it.replace_when.is_some();
        if !object.kind.block.holds(replaces) {
            continue;
        }
        stage.go_to(&stage.created);
        let mut state = stored(object, &instance.attributes, applied)?;
        state.value = hurried(&state.value);
        if object.warns_of_dependents(&state) || object.apply(state, &Value::Null)?.failed() {
            continue;
        }
        let read = stage.subject.read(stage.created.state.clone());
        if !read.failed() && read.result.value.is_null() {
            let detail = "it goes with this, which has no `dependents` to say so";
            findings.note(Law::Dependents, object.kind.name, detail);
        }
    }
    Ok(())
}
