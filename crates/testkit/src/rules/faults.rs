//! Each request of each operation fails in each way, once.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use harness_emulator::{Effect, Exchange, Fault};
use provider_core::engine::{Outcome, Stored};
use provider_core::{Creation, Json, Value};

use super::Write;
use super::object::Object;

pub(super) fn faults() -> impl Iterator<Item = Fault> {
    let refusals = [401, 403, 429, 500].map(Fault::status);
    let accidents = [Effect::Drop, Effect::DropAfterWork, Effect::FailAfterWork].map(Fault::new);
    refusals.into_iter().chain(accidents).map(Fault::once)
}

/// Variants that make the same calls in the same order fail in the same ways.
pub(super) fn series(verb: &str, requests: &[Exchange]) -> String {
    let call = |sent: &Exchange| {
        let body: Json = serde_json::from_str(&sent.body).unwrap_or_default();
        format!(
            ", {} {} {:?}",
            sent.method,
            sent.path,
            body.get("operationName")
        )
    };
    verb.to_owned() + &requests.iter().map(call).collect::<String>()
}

/// No failure of a read changes the state, let alone drops the object from it.
pub(super) fn while_reading(
    subject: &Object<'_>,
    state: &Stored,
    broken: &mut BTreeSet<String>,
) -> Result<()> {
    let emulator = subject.emulator();
    emulator.take_exchanges();
    subject.refresh(state.clone())?;
    let requests = emulator.take_exchanges();
    ensure!(!requests.iter().any(|sent| sent.is_write()), "a read wrote");
    if !broken.insert(series("read", &requests)) {
        return Ok(());
    }

    for fault in (0..requests.len()).flat_map(|at| faults().map(move |fault| fault.skip(at))) {
        emulator.inject(fault.clone());
        let outcome = subject.read(state.clone());
        emulator.clear_faults();
        ensure!(
            outcome.result.value == state.value,
            "{fault:?} changed the state"
        );
        names_the_type(subject, &outcome)?;
    }
    Ok(())
}

/// Whatever fails, the state is true: the next apply finishes the job and makes nothing twice.
pub(super) fn while_writing(
    subject: &Object<'_>,
    write: &Write<'_>,
    broken: &mut BTreeSet<String>,
) -> Result<()> {
    let emulator = subject.emulator();
    let requests = write.rehearse(subject)?;
    if !broken.insert(series(write.verb, &requests)) {
        return Ok(());
    }
    let expected = Inventory::of(subject, write.config);
    for (at, request) in requests.iter().enumerate() {
        for fault in faults() {
            emulator.restore(&write.account);
            emulator.inject(fault.clone().skip(at));
            let outcome = subject.apply(write.prior.clone(), write.config);
            emulator.clear_faults();
            let (method, path) = (&request.method, &request.path);
            (outcome.and_then(|outcome| recover(subject, write, outcome, &expected)))
                .with_context(|| format!("with {fault:?} at request {at}, {method} {path}"))?;
        }
    }
    Ok(())
}

fn recover(
    subject: &Object<'_>,
    write: &Write<'_>,
    outcome: Outcome<Stored>,
    expected: &Inventory,
) -> Result<()> {
    names_the_type(subject, &outcome)?;
    let failed = outcome.failed();
    // Where no read can tell what became of a create, the user is told so, and must decide.
    let is_for_the_user = (outcome.diagnostics.iter())
        .any(|d| d.detail.contains("may have arrived") || d.detail.contains("import it"));
    if is_for_the_user {
        let kind = &subject.kind;
        let gives_once = (kind.block.fields.iter()).any(|f| f.kept && !f.is_argument());
        let cannot_tell = kind.creation == Creation::Unrepeatable || gives_once;
        ensure!(cannot_tell, "it gave up: {:?}", outcome.diagnostics);
        return Ok(());
    }

    let mut state = outcome.result;
    if failed {
        let is_lost = state.value.is_null() && !write.prior.value.is_null();
        ensure!(!is_lost, "the failure dropped it from the state");
        state = subject.refresh(state)?;
        // The CLI replaces what a failed create leaves in the state.
        let mut is_only_forgotten = false;
        if write.prior.value.is_null() && !state.value.is_null() {
            let before = subject.emulator().objects();
            state = subject.change(state, &Value::Null)?;
            is_only_forgotten = subject.emulator().objects() == before;
        }
        let next = match is_only_forgotten {
            true => subject.create_or_take_over(write.config),
            false => subject.change(state, write.config),
        };
        state = next.context("in the next apply")?;
    }
    if !write.config.is_null() {
        subject.assert_settles(state, write.config)?;
    }
    let remote = Inventory::of(subject, write.config);
    let may_repeat = failed && subject.kind.creation == Creation::Unrepeatable;
    ensure!(
        remote == *expected || may_repeat,
        "the server has {remote:?}, not {expected:?}"
    );
    Ok(())
}

/// How many objects the server holds, and which of a configuration's strings are in them. The
/// second shows whether a value arrived that no read returns.
#[derive(Debug, PartialEq)]
struct Inventory {
    objects: usize,
    values: BTreeSet<String>,
}

impl Inventory {
    fn of(subject: &Object<'_>, config: &Value) -> Self {
        let objects = subject.emulator().objects();
        let all: String = objects.values().map(ToString::to_string).collect();
        let config = config.to_json();
        let written = crate::json::leaves(&config).into_values();
        let strings = written
            .filter(|leaf| leaf.is_string())
            .map(ToString::to_string);
        Self {
            objects: objects.len(),
            values: strings.filter(|text| all.contains(text)).collect(),
        }
    }
}

/// A create returns only once the object can be read.
pub(super) fn while_new_objects_hide(subject: &Object<'_>, create: &Write<'_>) -> Result<()> {
    let emulator = subject.emulator();
    emulator.restore(&create.account);
    emulator.configure(|options| options.visibility_delay = Duration::from_millis(80));
    let created = subject.change(Stored::default(), create.config);
    let settles = created.and_then(|state| subject.assert_settles(state, create.config));
    emulator.configure(|options| options.visibility_delay = Duration::ZERO);
    settles
}

/// A second create overwrites nothing, takes nothing over, and suggests an import.
pub(super) fn when_it_exists(subject: &Object<'_>, create: &Write<'_>) -> Result<()> {
    let kind = &subject.kind;
    if kind.creation_of(create.config).takes_over()
        || (kind.creation == Creation::Unrepeatable && kind.listing.is_none())
    {
        return Ok(());
    }
    create.rehearse(subject)?;
    let before = subject.emulator().objects();
    let outcome = subject.apply(Stored::default(), create.config)?;
    let suggests_import = (outcome.diagnostics.iter()).any(|d| d.detail.contains("import it"));
    ensure!(suggests_import, "it gave {:?}", outcome.diagnostics);
    ensure!(outcome.result.value.is_null(), "it took the object over");
    ensure!(
        subject.emulator().objects() == before,
        "it changed the server"
    );
    Ok(())
}

fn names_the_type(subject: &Object<'_>, outcome: &Outcome<Stored>) -> Result<()> {
    for diagnostic in &outcome.diagnostics {
        let is_clear = diagnostic.summary.contains(subject.kind.name);
        ensure!(is_clear && !diagnostic.detail.is_empty(), "{diagnostic:?}");
    }
    Ok(())
}
