//! Brings about an update that every example allows: the state forgets one argument's value, and
//! an apply with no refresh sends the configuration again.

use anyhow::{Context, Result};
use harness_testkit::State;
use hcl_edit::structure::Body;
use serde_json::Value;

use super::sample::Sample;

/// The CLI's schema says in no other way that an argument cannot change in place.
const REPLACES: &str = "Changing it replaces the object.";

/// Tried first. A name comes last, since some servers find an object by its old one.
const HARMLESS: [&str; 2] = ["description", "tags"];

pub fn make_stale(sample: &Sample, state: &mut State) -> Result<()> {
    let schema = harness_testkit::schema(sample.example.provider)?;
    let schema = (schema.resources.get(&sample.subject)).context("the subject has no schema")?;
    let body: Body = sample.config.parse()?;
    let labels = [sample.subject.as_str(), "example"];
    let subject = body
        .get_blocks("resource")
        .filter(|block| block.has_exact_labels(&labels));
    let mut written: Vec<_> = subject
        .flat_map(|b| b.body.attributes())
        .map(|a| a.key.as_str())
        .collect();
    written.sort_by_key(|name| (!HARMLESS.contains(name), *name == "name"));

    let Ok(instance) = state.resource_mut(&sample.address()) else {
        return Ok(());
    };
    let in_place = |name: &&str| {
        let attribute = schema.block.attributes.get(*name);
        attribute.is_some_and(|a| !a.description.contains(REPLACES))
    };
    let is_set = |name: &&str| !harness_testkit::json::is_zero(instance.get(name));
    let chosen = ["description"]
        .into_iter()
        .chain(written.into_iter().filter(is_set))
        .find(in_place);
    if let Some(value) = chosen.and_then(|name| instance.attributes.get_mut(name)) {
        *value = match chosen {
            Some("description" | "name") => "Earlier".into(),
            _ => Value::Null,
        };
    }
    Ok(())
}
