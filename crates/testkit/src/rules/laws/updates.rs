//! An update leaves the server as a fresh create of the same configuration would.

use anyhow::Result;
use provider_core::engine::Stored;
use provider_core::schema::{Block, Field, Presence};
use provider_core::{Json, Value};

use super::edits::{Edit, How};
use super::findings::{Findings, Law};
use super::stage::{Edited, Origin, Stage};
use crate::json;
use crate::lifecycle::ServerState;

pub(super) fn check(stage: &Stage<'_>, edited: &Edited<'_>, findings: &mut Findings) -> Result<()> {
    for (origin, prior) in &stage.origins {
        if let Some(fault) = update(stage, edited, *origin, prior, findings)? {
            let detail = format!("{:?} from {origin:?}: {fault}", edited.edit.how);
            findings.note(Law::Sent, &edited.edit.place.path(), detail);
        }
    }
    Ok(())
}

fn update(
    stage: &Stage<'_>,
    Edited { edit, fresh }: &Edited<'_>,
    origin: Origin,
    prior: &Stored,
    findings: &mut Findings,
) -> Result<Option<String>> {
    let (subject, place) = (stage.subject, &edit.place);
    stage.go_to(&stage.created);
    let plan = subject.plan(prior, &edit.config)?;
    if plan.legacy && matches!(origin, Origin::Created | Origin::Imported) {
        return Ok(Some("the plan is not strict".to_owned()));
    }
    let (was, planned) = (place.value_in(&prior.value), place.value_in(&plan.planned));
    let is_omitted = matches!(edit.how, How::Removed | How::Zeroed | How::AddedAsZero);
    let is_unseen = origin == Origin::Imported && is_hidden_from_imports(edit, was);
    // Where an omitted value would be unknown, a written zero must be planned as it is.
    let is_unknown = planned.is_unknown() || place.field().is_some_and(|field| field.volatile);
    let is_left_open = is_omitted && (was == planned || is_unknown) && is_open(edit);
    if !plan.replace.is_empty() || !place.is_for_the_server() || is_left_open || is_unseen {
        return Ok(None);
    }
    let mut state = prior.clone();
    if plan.planned != prior.value {
        let outcome = subject.apply(state, &edit.config)?;
        // A refused update is reported, so nothing is lost in silence. The fault tests check its state.
        if outcome.failed() {
            return Ok(None);
        }
        if let Some(warning) = outcome.diagnostics.first() {
            return Ok(Some(warning.detail.clone()));
        }
        state = outcome.result;
        if origin == Origin::Created {
            first_refresh(stage, &state, &format!("{edit}"), findings)?;
            needless_unknowns(edit, &prior.value, &plan.planned, &state.value, findings);
        }
    }
    let is_exact = origin == Origin::Created && !is_open(edit);
    let defaults = server_defaults(&subject.kind.block, &state.value, &edit.config);
    // The server may give a fresh object another id.
    let expected = (fresh.remote).renumbered(
        fresh.state.value.get("id").text(),
        state.value.get("id").text(),
    );
    let differences = differences(&stage.remote(), &expected, &defaults, is_exact);
    if !differences.is_empty() {
        return Ok(Some(differences.join("; ")));
    }
    let unsettled = subject.assert_settles(state, &edit.config).err();
    Ok(unsettled.map(|error| error.to_string()))
}

/// Whether omitting the argument leaves it to the server.
fn is_open(edit: &Edit<'_>) -> bool {
    let field = edit.place.field();
    field.is_some_and(|f| f.presence == Presence::ServerDefault || f.derived.is_some())
}

/// An import knows only what it reads, and generated configuration leaves secrets out.
fn is_hidden_from_imports(edit: &Edit<'_>, imported: &Value) -> bool {
    let is_secret = edit.place.field().is_some_and(|field| {
        let mut inner = field.shape.block().into_iter().flat_map(|it| &it.fields);
        field.sensitive || (edit.how == How::Zeroed && inner.any(|it| it.sensitive))
    });
    edit.how != How::Changed && (imported.is_zero() || is_secret)
}

/// Whatever depends on an unknown is changed too, or replaced.
fn needless_unknowns(
    edit: &Edit<'_>,
    prior: &Value,
    planned: &Value,
    state: &Value,
    findings: &mut Findings,
) {
    if edit.how != How::Changed || !["description", "name"].contains(&edit.place.path().as_str()) {
        return;
    }
    for (name, planned) in planned.entries() {
        if !planned.is_wholly_known() && prior.get(name) == state.get(name) {
            findings.note(
                Law::Known,
                name,
                format!("{edit} leaves it unknown, and then as it was"),
            );
        }
    }
}

/// No attribute that a write has stored changes when nothing has happened since.
pub(super) fn first_refresh(
    stage: &Stage<'_>,
    state: &Stored,
    after: &str,
    findings: &mut Findings,
) -> Result<()> {
    let refreshed = stage.subject.refresh(state.clone())?.value;
    for (name, stored) in state.value.entries() {
        let (was, is) = (stored.to_json(), refreshed.get(name).to_json());
        if was != is && !refreshed.is_null() {
            findings.note(
                Law::Steady,
                name,
                format!("after {after}: {was}, then {is}"),
            );
        }
    }
    Ok(())
}

/// How `remote` is not `expected`, but for the `excused` values. Unless `is_exact`, a missing value
/// matches a zero. A zero always matches a missing one, since that is how some are cleared.
pub(super) fn differences(
    remote: &ServerState,
    expected: &ServerState,
    excused: &[String],
    is_exact: bool,
) -> Vec<String> {
    let mut found = Vec::new();
    for difference in remote.since(expected) {
        for (path, wanted, is) in difference.scalars() {
            let is_unsent = is_exact && is.is_null() && !wanted.is_null();
            let is_same = ServerState::is_alike(wanted, is) && !is_unsent;
            if !is_same && !excused.contains(&json::text(is)) {
                found.push(format!(
                    "{} has {path} = {is}, not {wanted}",
                    difference.key
                ));
            }
        }
    }
    found.truncate(3);
    found
}

/// The values that the server has chosen, or kept, for what `config` omits.
fn server_defaults(block: &Block, state: &Value, config: &Value) -> Vec<String> {
    let mut found = Vec::new();
    for field in &block.fields {
        let (state, config) = (state.get(field.name), config.get(field.name));
        let is_open = field.presence == Presence::ServerDefault || field.derived.is_some();
        if (is_open || field.presence == Presence::Computed) && config.is_zero() {
            let state: Json = state.to_json();
            let leaves = json::leaves(&state).into_values().map(json::text);
            found.extend(leaves.filter(|text| !text.is_empty()));
        } else if let Some(nested) = field.shape.block() {
            let single = matches!(state, Value::Map(_)).then_some((state, config));
            let pairs = single
                .into_iter()
                .chain(state.items().iter().zip(config.items()));
            found.extend(pairs.flat_map(|(state, config)| server_defaults(nested, state, config)));
        }
    }
    found
}

/// The CLI lets `null` through for a required argument, and later refuses what a read gives for it.
pub(super) fn required_arguments(stage: &Stage<'_>) -> Result<()> {
    for place in super::edits::places(&stage.subject.kind.block, &stage.config) {
        let is_required = |it: &Field| it.presence == Presence::Required && !it.is_block();
        if place.field().is_some_and(is_required) {
            let is_valid = stage
                .subject
                .is_valid(&place.with(&stage.config, Value::Null));
            anyhow::ensure!(!is_valid, "`{}` is required, and may be null", place.path());
        }
    }
    Ok(())
}

/// Checks run on what is known, and must not take an unknown value for a missing one.
pub(super) fn unknown_arguments(stage: &Stage<'_>) -> Result<()> {
    if !stage.subject.is_valid(&stage.config) {
        return Ok(());
    }
    for place in super::edits::places(&stage.subject.kind.block, &stage.config) {
        let is_valid = (stage.subject).is_valid(&place.with(&stage.config, Value::Unknown));
        anyhow::ensure!(
            is_valid,
            "`{}` is refused while it is unknown",
            place.path()
        );
    }
    Ok(())
}
