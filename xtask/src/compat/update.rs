//! Brings about an update that every example allows: the state forgets one argument's value, and
//! an apply with no refresh sends the configuration again.

use anyhow::{Context, Result};
use harness_testkit::{Action, Exchange, State, json};
use hcl_edit::structure::Body;
use serde_json::Value;

use super::sample::Sample;
use super::stage::{Stage, Trial, live};
use super::swap::Outcome;

/// The CLI's schema says in no other way that an argument cannot change in place.
const REPLACES: &str = "it replaces the object.";

/// Some arguments are never sent, so an example that made no write tries its next one.
const ATTEMPTS: usize = 4;

pub fn run(ours: &Stage, step: &str, trials: &mut [Trial<'_>]) -> Result<()> {
    let before: Vec<_> = trials.iter().map(|trial| trial.state.clone()).collect();
    let has_written = |trial: &Trial<'_>| trial.account.exchanges().iter().any(Exchange::is_write);
    for attempt in 0..ATTEMPTS {
        for trial in live(trials) {
            let is_due =
                !has_written(trial) && make_stale(trial.sample, &mut trial.state, attempt)?;
            trial.sits_out = !is_due;
        }
        if live(trials).next().is_none() {
            break;
        }
        ours.apply(step, &["-refresh=false"], trials)?;
        for (trial, state) in trials
            .iter_mut()
            .zip(&before)
            .filter(|(t, _)| !has_written(t))
        {
            trial.state = state.clone();
        }
    }
    for trial in trials {
        trial.sits_out = false;
        let action = trial.changes.get(&trial.sample.address());
        let is_updated = action == Some(&Action::Update) && has_written(trial);
        if let Outcome::Swapped(remarks) = &mut trial.outcome {
            remarks.never_updated |= !is_updated;
        }
    }
    Ok(())
}

/// Says whether the subject has an argument left to try.
fn make_stale(sample: &Sample, state: &mut State, attempt: usize) -> Result<bool> {
    let schema = harness_testkit::schema(sample.example.provider)?;
    let schema = (schema.resources.get(&sample.subject)).context("the subject has no schema")?;
    let Ok(instance) = state.resource_mut(&sample.address()) else {
        return Ok(false);
    };
    let body: Body = sample.config.parse()?;
    let labels = [sample.subject.as_str(), "example"];
    let subject = body
        .get_blocks("resource")
        .filter(|block| block.has_exact_labels(&labels));
    let mut names: Vec<_> = subject
        .flat_map(|b| b.body.attributes())
        .map(|a| a.key.as_str())
        .collect();
    names.retain(|name| *name != "description" && !json::is_zero(instance.get(name)));
    // Some servers find an object by its old name.
    names.sort_by_key(|name| (*name != "tags", *name == "name"));
    names.insert(0, "description");
    names.retain(|name| {
        let attribute = schema.block.attributes.get(*name);
        attribute.is_some_and(|attribute| !attribute.description.contains(REPLACES))
    });

    let Some(&name) = names.get(attempt) else {
        return Ok(false);
    };
    if let Some(value) = instance.attributes.get_mut(name) {
        *value = match name {
            "description" | "name" => "Earlier".into(),
            _ => Value::Null,
        };
    }
    Ok(true)
}
