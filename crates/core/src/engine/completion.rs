//! YAML need not repeat the arguments. What it omits is added to a request, and taken out of a
//! reply again, so that the rest of the engine sees the user's own text.

use super::Stored;
use crate::schema::{Block, Field};
use crate::{Attribute, Layout, Tags, Value, yaml};

/// Takes out of a `remote` object what was added to its YAML. `known` is its prior state or plan.
pub(super) fn take_out_additions(
    block: &Block,
    defaults: &Value,
    known: &Value,
    remote: &mut Value,
) {
    for (field, layout) in block.layouts() {
        let (own, held) = (known.get(field.name).text(), remote.get(field.name).text());
        let held = held.to_owned();
        let added = held_default_tags(field, layout, defaults, known, remote);
        if let Some(name) = layout.added_tags {
            take_out_of_tags(block, layout.tags(own), &added, known, remote);
            remote.set(name, added.clone().into());
        }
        if held.is_empty() || held == own || !(layout.is_completed)(&held) {
            continue;
        }
        let text = if is_same(&layout.completed(own, known), &held) {
            own.to_owned()
        } else {
            // A new name shows in its argument, and need not in the YAML too.
            let held = layout.without_names(own, &held, |name, value| {
                [known, remote]
                    .iter()
                    .any(|it| it.get(name.argument).text() == value)
            });
            layout.without_tags(own, &held, &added)
        };
        remote.set(field.name, text.into());
    }
}

/// `config` with the state's YAML, if the two differ only in what would be added. An import, for
/// one, has the server's whole text.
pub(super) fn with_stored_yaml(block: &Block, prior: &Stored, config: &Value) -> Option<Value> {
    let (field, layout) = block.layouts().next()?;
    let [stored, written] = [&prior.value, config].map(|object| object.get(field.name).text());
    if stored.is_empty() || written.is_empty() || stored == written {
        return None;
    }
    let sent = |text: &str| layout.completed(text, &prior.value);
    let mut config = config.clone();
    config.set(field.name, sent(written).into());
    let printed = (prior.private.reprints).as_printed(block, &prior.value, &config);
    let is_stored = is_same(&sent(printed.get(field.name).text()), &sent(stored));
    config.set(field.name, stored.into());
    (is_stored && !is_same(stored, written)).then_some(config)
}

/// The default tags that the object has still. An import has no record, and goes by today's.
fn held_default_tags(
    field: &Field,
    layout: &Layout,
    defaults: &Value,
    known: &Value,
    remote: &Value,
) -> Tags {
    let Some(name) = layout.added_tags else {
        return Tags::default();
    };
    let held = remote.get(field.name).text();
    let (Tags(listed), Tags(in_yaml)) = (layout.added_to(remote), layout.tags(held));
    let is_completed = (layout.is_completed)(held);
    let mut added = Tags::from_value(known.get(name).or(defaults));
    (added.0)
        .retain(|key, _| listed.contains_key(key) && (!is_completed || in_yaml.contains_key(key)));
    added
}

/// Leaves to an argument of tags only those that it or the YAML has `stated`, and those of others.
fn take_out_of_tags(block: &Block, stated: Tags, added: &Tags, known: &Value, remote: &mut Value) {
    let fields = block.fields.iter().filter(|_| !added.0.is_empty());
    for field in fields.filter(|it| it.shape.tags && it.is_argument() && it.read.is_some()) {
        let Tags(own) = Tags::from_value(known.get(field.name));
        let mut tags = Tags::from_value(remote.get(field.name));
        tags.0.retain(|key, value| {
            own.contains_key(key) || stated.0.contains_key(key) || added.0.get(key) != Some(value)
        });
        remote.set(field.name, tags.into());
    }
}

fn is_same(left: &str, right: &str) -> bool {
    let canonical = |text| yaml::read(text).ok().map(|document| document.canonical());
    left == right || canonical(left).is_some_and(|left| Some(left) == canonical(right))
}
