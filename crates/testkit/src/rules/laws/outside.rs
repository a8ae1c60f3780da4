//! Somebody else edits the object. What we manage shows as drift, and the rest is left alone.

use anyhow::Result;
use harness_emulator::{Exchange, Request};
use provider_core::{Json, Value};

use super::edits::How;
use super::findings::{Findings, Law};
use super::stage::{Created, Edited, Stage};
use super::updates::differences;

/// A property that no type declares.
const UNDECLARED: &str = "addedByAnotherClient";

/// How many levels of objects get it.
const DEEPEST: usize = 8;

pub(super) fn check(stage: &Stage<'_>, edited: &Edited<'_>, findings: &mut Findings) -> Result<()> {
    let Edited { edit, fresh } = edited;
    let path = edit.place.path();
    if !edit.place.is_for_the_server() || edit.how == How::AddedAsZero {
        return Ok(());
    }
    if is_changed_outside(stage, &stage.created, &edit.config)?
        && let Some(fault) = drift(stage, edited)?
    {
        findings.note(Law::Drift, &path, format!("{:?}: {fault}", edit.how));
    }
    // Now ours is the configuration that lacks the argument, and somebody else sets it.
    if edit.how == How::Removed
        && is_changed_outside(stage, fresh, &stage.config)?
        && let Some(fault) = unmanaged(stage, edited)?
    {
        findings.note(Law::Unmanaged, &path, fault);
    }
    Ok(())
}

/// Updates the object to `theirs` without changing its state, and says whether that did anything.
pub(super) fn is_changed_outside(
    stage: &Stage<'_>,
    ours: &Created,
    theirs: &Value,
) -> Result<bool> {
    stage.go_to(ours);
    let plan = stage.subject.plan(&ours.state, theirs)?;
    if !plan.replace.is_empty() || plan.planned == ours.state.value {
        return Ok(false);
    }
    let outcome = stage.subject.apply(ours.state.clone(), theirs)?;
    let changes = differences(&stage.remote(), &ours.remote, &[], false);
    Ok(outcome.diagnostics.is_empty() && !changes.is_empty())
}

fn drift(stage: &Stage<'_>, Edited { edit, .. }: &Edited<'_>) -> Result<Option<String>> {
    let subject = stage.subject;
    let state = subject.refresh(stage.created.state.clone())?;
    let plan = subject.plan(&state, &stage.config)?;
    if plan.planned == state.value {
        let is_unreadable = (edit.place.fields())
            .any(|field| field.read.is_none() || (field.kept && field.sensitive));
        return Ok((!is_unreadable).then(|| "the plan is empty".to_owned()));
    }
    if !plan.replace.is_empty() {
        return Ok(None);
    }
    let outcome = subject.apply(state, &stage.config)?;
    if outcome.failed() {
        return Ok(None);
    }
    let unsettled = subject.assert_settles(outcome.result, &stage.config).err();
    Ok(unsettled.map(|error| error.to_string()))
}

fn unmanaged(stage: &Stage<'_>, Edited { edit, fresh }: &Edited<'_>) -> Result<Option<String>> {
    let (subject, theirs) = (stage.subject, stage.remote());
    let state = subject.refresh(fresh.state.clone())?;
    if subject.plan(&state, &edit.config)?.planned != state.value {
        return Ok((edit.place.is_independent()).then(|| "it plans a change".to_owned()));
    }
    // What no read shows cannot be sent back.
    let is_readable = (edit.place.fields()).all(|f| f.read.is_some() && !(f.kept && f.sensitive));
    if !is_readable
        || stage
            .touch(&state, &edit.config, &edit.place.path())?
            .is_none()
    {
        return Ok(None);
    }
    let lost = differences(&stage.remote(), &theirs, &[], false);
    Ok((!lost.is_empty()).then(|| format!("after an update, {}", lost.join("; "))))
}

/// Another client repeats our update, with one more property in each object of the body.
pub(super) fn undeclared(stage: &Stage<'_>, findings: &mut Findings) -> Result<()> {
    let (emulator, state) = (stage.subject.emulator(), &stage.created.state);
    stage.go_to(&stage.created);
    if stage.touch(state, &stage.config, "-")?.is_none() {
        return Ok(());
    }
    let (mut writes, untouched) = (emulator.take_exchanges(), emulator.snapshot());
    writes.retain(Exchange::is_write);
    // In a map of objects, such as variables by name, it would be a malformed entry.
    for depth in (0..DEEPEST).rev() {
        emulator.restore(&untouched);
        writes
            .iter()
            .for_each(|sent| drop(emulator.send(with_more(sent, depth))));
        if !stage.subject.read(state.clone()).failed() {
            break;
        }
    }
    let shown = || -> Result<usize> {
        emulator.take_exchanges();
        stage.subject.refresh(state.clone())?;
        let replies = emulator.take_exchanges().into_iter();
        Ok(replies
            .map(|read| read.reply.matches(UNDECLARED).count())
            .sum())
    };
    let before = shown()?;
    let theirs = stage.remote();
    let state = stage.subject.refresh(state.clone())?;
    if before > 0 && stage.subject.plan(&state, &stage.config)?.planned != state.value {
        findings.note(Law::Undeclared, "", "it plans a change");
    }
    stage.touch(&state, &stage.config, "-")?;
    if shown()? < before {
        let remote = stage.remote();
        let paths = remote.since(&theirs).flat_map(|it| it.scalars());
        let mut lost = Vec::from_iter(paths.filter_map(|(path, ..)| path.strip_suffix(UNDECLARED)));
        lost.extend(lost.is_empty().then_some(""));
        for holder in lost {
            findings.note(
                Law::Undeclared,
                holder.trim_end_matches('.'),
                "an update lost it",
            );
        }
    }
    Ok(())
}

fn with_more(sent: &Exchange, depth: usize) -> Request {
    let mut request = Request::new(&sent.method, &sent.path);
    request.query.clone_from(&sent.query);
    request.headers.clone_from(&sent.headers);
    request.body = sent.body.clone().into();
    if let Ok(mut body) = serde_json::from_str(&sent.body) {
        add_to_each_object(&mut body, depth);
        request.body = body.to_string().into();
    }
    request
}

fn add_to_each_object(json: &mut Json, depth: usize) {
    match json {
        Json::Array(items) => items
            .iter_mut()
            .for_each(|it| add_to_each_object(it, depth)),
        Json::Object(properties) => {
            // In a map of texts, such as tags, it would be one more entry of a declared value.
            let may_be_a_map = properties.values().all(Json::is_string);
            if let Some(deeper) = depth.checked_sub(1) {
                properties
                    .values_mut()
                    .for_each(|it| add_to_each_object(it, deeper));
            }
            if !may_be_a_map {
                properties.insert(UNDECLARED.to_owned(), true.into());
            }
        }
        _ => {}
    }
}
