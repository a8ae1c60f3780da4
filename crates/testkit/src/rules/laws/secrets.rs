//! A write-only value is never stored, and is not sent again in silence while its version stands.

use anyhow::Result;
use provider_core::Value;

use super::edits::{Edits, How, places};
use super::findings::{Findings, Law};
use super::outside::is_changed_outside;
use super::stage::{Created, Stage};
use crate::rules::write_only::by_twins;

/// What an ephemeral password turns into on its next run.
const ROTATED: &str = "RotatedOnEachRun";

pub(super) fn check(stage: &Stage<'_>, findings: &mut Findings) -> Result<()> {
    let (subject, block) = (stage.subject, &stage.subject.kind.block);
    let mut secrets = Vec::new();
    let config = by_twins(block, &stage.config, &mut secrets);
    if secrets.is_empty() {
        return Ok(());
    }
    let Some(ours) = stage.create(&config)? else {
        return Ok(());
    };

    let configured = places(block, &stage.config).into_iter().filter(|place| {
        let has_twin = place.field().is_some_and(|field| field.twins.is_some());
        has_twin && !place.value_in(&stage.config).is_zero()
    });
    for place in configured {
        let rotated = by_twins(
            block,
            &place.with(&stage.config, ROTATED.into()),
            &mut Vec::new(),
        );
        stage.go_to(&ours);
        let Ok(Some(warnings)) = stage.touch(&ours.state, &rotated, "-") else {
            continue;
        };
        let requests = subject.emulator().take_exchanges();
        let name = place.field().map_or("", |field| field.name);
        if requests.iter().any(|sent| sent.body.contains(ROTATED)) && !warnings.contains(name) {
            findings.note(Law::Secret, &place.path(), "an update sent it unannounced");
        } else if let Some(lost) = secrets.iter().find(|secret| is_lost(stage, &ours, secret))
            && !warnings.contains(name)
        {
            findings.note(
                Law::Secret,
                &place.path(),
                format!("an update erased {lost}"),
            );
        }
    }

    let edits = Edits::default().new_in(subject, &stage.config);
    let is_of_a_list = |how| matches!(how, How::Reordered | How::Prepended | How::Cut);
    for edit in (edits.iter().flatten()).filter(|edit| is_of_a_list(edit.how)) {
        if !is_changed_outside(stage, &stage.created, &edit.config)? {
            continue;
        }
        let state = subject.refresh(ours.state.clone())?;
        let planned = subject.plan(&state, &config)?.planned;
        let stored = Value::List(vec![state.value, planned])
            .to_json()
            .to_string();
        if (secrets.iter()).any(|secret| stored.contains(&format!("\"{secret}\""))) {
            let detail = format!("{:?} outside: the state has a write-only value", edit.how);
            findings.note(Law::Secret, &edit.place.path(), detail);
        }
    }
    Ok(())
}

fn is_lost(stage: &Stage<'_>, ours: &Created, secret: &str) -> bool {
    ours.remote.mentions(secret) && !stage.remote().mentions(secret)
}
