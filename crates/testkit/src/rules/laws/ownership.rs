//! A create that meets a fault takes over nobody else's object, and loses none of its own.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;
use harness_emulator::{Effect, Exchange, Fault};
use provider_core::engine::Stored;
use provider_core::{Creation, Value};

use super::findings::{Findings, Law};
use super::stage::Stage;
use super::updates::differences;
use crate::rules::faults::{faults, series};

pub(super) fn check(
    stage: &Stage<'_>,
    tried: &mut BTreeSet<String>,
    findings: &mut Findings,
) -> Result<()> {
    let (emulator, kind) = (stage.subject.emulator(), &stage.subject.kind);
    emulator.take_exchanges();
    stage.create(&stage.config)?;
    let requests = emulator.take_exchanges();
    let creation = kind.creation_of(&stage.config);
    if !tried.insert(series(&format!("{creation:?}"), &requests)) {
        return Ok(());
    }
    let has_no_way_to_tell = kind.creation == Creation::Unrepeatable && kind.listing.is_none();
    if creation.takes_over() {
        replaced_before_destroyed(stage, findings)?;
    } else if !has_no_way_to_tell {
        exists_already(stage, &requests, findings)?;
    }
    if !has_no_way_to_tell {
        reply_is_lost(stage, &requests, findings)?;
    }
    Ok(())
}

/// The other object is just like ours, so that only its creation time tells them apart.
fn exists_already(stage: &Stage<'_>, requests: &[Exchange], findings: &mut Findings) -> Result<()> {
    let (subject, emulator) = (stage.subject, stage.subject.emulator());
    let first_write = requests.iter().position(Exchange::is_write);
    // Harness's clock counts milliseconds.
    std::thread::sleep(Duration::from_millis(2));
    for at in 0..=first_write.unwrap_or_default() {
        for fault in faults().chain([Fault::status(502).once()]) {
            stage.go_to(&stage.created);
            emulator.inject(fault.clone().skip(at));
            let outcome = subject.apply(Stored::default(), &stage.config);
            emulator.clear_faults();
            let changes = differences(&stage.remote(), &stage.created.remote, &[], false);
            if !outcome?.result.value.is_null() || !changes.is_empty() {
                let detail = format!("it took or changed a stranger's object, {fault:?} at {at}");
                findings.note(Law::Ownership, "exists", detail);
            }
        }
    }
    Ok(())
}

fn reply_is_lost(stage: &Stage<'_>, requests: &[Exchange], findings: &mut Findings) -> Result<()> {
    let (subject, emulator) = (stage.subject, stage.subject.emulator());
    let fields = &subject.kind.block.fields;
    let gives_once = (fields.iter()).any(|f| f.kept && f.sensitive && !f.is_argument());
    for (at, _) in (requests.iter().enumerate()).filter(|(_, sent)| sent.is_write()) {
        emulator.restore(&stage.without);
        emulator.inject(Fault::new(Effect::DropAfterWork).skip(at).once());
        let outcome = subject.apply(Stored::default(), &stage.config);
        emulator.clear_faults();
        let outcome = outcome?;
        let fault = if outcome.result.value.is_null() {
            (!gives_once).then(|| format!("it is not in the state: {:?}", outcome.diagnostics))
        } else if outcome.failed() {
            // It is tainted, and the loops over faults see that the next apply mends that.
            None
        } else {
            (differences(&stage.remote(), &stage.created.remote, &[], false)).pop()
        };
        if let Some(fault) = fault {
            findings.note(Law::Ownership, "lost", format!("reply {at}: {fault}"));
        }
    }
    Ok(())
}

/// With `create_before_destroy`, the new object and the old are one and the same.
fn replaced_before_destroyed(stage: &Stage<'_>, findings: &mut Findings) -> Result<()> {
    stage.go_to(&stage.created);
    let old = stage.created.state.clone();
    let run = stage
        .subject
        .in_one_run([(Stored::default(), &stage.config), (old, &Value::Null)])?;
    let changes = differences(&stage.remote(), &stage.created.remote, &[], false);
    if !run.iter().any(|outcome| outcome.failed()) && !changes.is_empty() {
        findings.note(Law::Ownership, "replaced", changes.join("; "));
    }
    Ok(())
}
