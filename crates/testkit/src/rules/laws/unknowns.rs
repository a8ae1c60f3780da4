//! Each argument is unknown in turn, and then turns out the same or different.

use anyhow::Result;
use provider_core::Value;
use provider_core::engine::Stored;
use provider_core::schema::OnChange;

use super::edits::{How, Place, places};
use super::findings::{Findings, Law};
use super::plan_rules::{invalidities, misfits};
use super::stage::{Edited, Origin, Stage};
use crate::rules::object::Object;

pub(super) fn check(
    stage: &Stage<'_>,
    edited: &[Edited<'_>],
    replanner: &Object<'_>,
    findings: &mut Findings,
) -> Result<()> {
    let (subject, block) = (stage.subject, &stage.subject.kind.block);
    let new = (Origin::Created, Stored::default());
    if replanner.plan(&stage.created.state, &stage.config)?.planned != stage.created.state.value {
        findings.note(Law::Replan, "", "a plan with no refresh is not empty");
    }
    for (origin, prior) in stage.origins.iter().chain([&new]) {
        let mut attempt = |place: &Place<'_>, config: &Value, beside: &str| {
            if let Some(fault) = replan(subject, replanner, (*origin, prior), place, config)? {
                let from = if prior.value.is_null() {
                    "nothing"
                } else {
                    &format!("{origin:?}")
                };
                findings.note(
                    Law::Replan,
                    &place.path(),
                    format!("from {from}{beside}: {fault}"),
                );
            }
            anyhow::Ok(())
        };
        for Edited { edit, .. } in edited {
            attempt(&edit.place, &stage.config, "")?;
            attempt(&edit.place, &edit.config, &format!(", then {:?}", edit.how))?;

            // An edit that is no change by itself, beside an unknown that turns out unchanged.
            let is_silent = subject.plan(prior, &edit.config)?.planned == prior.value;
            let other = places(block, &edit.config).into_iter().find(|other| {
                let updates = other.fields().all(|f| f.on_change == OnChange::Update);
                let is_apart = other.fields().next().map(|f| f.name)
                    != edit.place.fields().next().map(|f| f.name);
                updates && is_apart && !other.value_in(&edit.config).is_null()
            });
            if let Some(other) = other.filter(|_| is_silent || edit.how == How::Changed) {
                attempt(&other, &edit.config, &format!(", beside {edit}"))?;
            }
        }
    }
    Ok(())
}

/// Plans `config` with `place` unknown, and again as it is.
fn replan(
    planner: &Object<'_>,
    replanner: &Object<'_>,
    (origin, prior): (Origin, &Stored),
    place: &Place<'_>,
    config: &Value,
) -> Result<Option<String>> {
    let block = &planner.kind.block;
    let unknown = place.with(config, Value::Unknown);
    let mut first = planner.plan(prior, &unknown)?;
    if first.planned == prior.value {
        // The CLI plans again only what changes.
        return Ok(None);
    }
    let nothing = Stored::default();
    let prior = match first.replace.is_empty() {
        true => prior,
        false => {
            first = planner.plan(&nothing, &unknown)?;
            &nothing
        }
    };
    let second = match replanner.plan(prior, config) {
        Ok(second) => second,
        // What the unknown has turned into may call for a replacement, which no apply can add.
        Err(error) if error.to_string().contains("the plan again") => {
            let is_decisive = place.fields().any(|field| field.replace_when.is_some());
            let is_source = place.path().contains("yaml") || place.path().ends_with("path");
            return Ok((!is_decisive && !is_source).then(|| error.to_string()));
        }
        Err(error) => return Err(error),
    };
    let is_ours = matches!(origin, Origin::Created | Origin::Imported);
    let mut faults = misfits(block, &first.planned, &second.planned);
    for (plan, config) in [(&first, &unknown), (&second, config)] {
        match plan.legacy {
            true => faults.extend(is_ours.then(|| "the plan is not strict".to_owned())),
            false => faults.extend(invalidities(block, &prior.value, config, &plan.planned)),
        }
    }
    if !second.replace.is_empty() {
        faults.push(format!(
            "only the second plan replaces it, for {:?}",
            second.replace
        ));
    }
    Ok(faults.into_iter().next())
}
