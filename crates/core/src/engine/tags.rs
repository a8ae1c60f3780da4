//! Default tags. `tags` holds a resource's own, and `tags_all` what the server has.

use super::merge::Sides;
use crate::schema::{Block, Field, Presence};
use crate::{Attribute, Tags, Value};

const OWN: &str = "tags";
const ALL: &str = "tags_all";

/// Adds `tags_all` beside a `tags` argument, and sends it in that one's place.
pub(super) fn add_tags_all(block: &mut Block) {
    let takes_defaults = |field: &&mut Field| field.name == OWN && field.shape.takes_default_tags;
    let Some(own) = block.fields.iter_mut().find(takes_defaults) else {
        return;
    };
    let doc = "The object's own tags, and the provider's `default_tags` under them.";
    let all = Field {
        presence: Presence::Derived,
        shape: own.shape.clone(),
        send: own.send.take(),
        read: own.read.clone(),
        always: own.always,
        ..Field::of::<Tags>(ALL, doc, "")
    };
    block.fields.push(all);
}

/// The argument that the attribute `name` sends.
pub(super) fn argument_of(name: &str) -> &str {
    if name == ALL { OWN } else { name }
}

/// Sets `tags_all` in a configuration. A resource's own tag wins over a default with its key.
pub(super) fn merge_defaults(block: &Block, defaults: &Value, config: &mut Value) {
    if block.field(ALL).is_none() {
        return;
    }
    let own = config.get(OWN);
    let all = if own.is_wholly_known() && defaults.is_wholly_known() {
        let mut all = Tags::from_value(defaults);
        all.0.extend(Tags::from_value(own).0);
        all.into()
    } else {
        Value::Unknown
    };
    config.set(ALL, all);
}

/// Takes out of the server's `tags` those that came from the defaults, today's or earlier ones.
pub(super) fn remove_defaults(block: &Block, defaults: &Value, prior: &Value, remote: &mut Value) {
    if block.field(ALL).is_none() {
        return;
    }
    let Tags(own) = Tags::from_value(prior.get(OWN));
    let inherited = [defaults, prior.get(ALL)].map(Tags::from_value);
    let mut tags = Tags::from_value(remote.get(OWN));
    tags.0.retain(|key, value| {
        own.contains_key(key) || !inherited.iter().any(|tags| tags.0.get(key) == Some(value))
    });
    remote.set(OWN, tags.into());
}

/// Where the state leaves the object's own tags to others, `tags_all` has only the defaults.
pub(super) fn hide_unmanaged(block: &Block, prior: &Value, refreshed: &mut Value) {
    if block.field(ALL).is_none() || !refreshed.get(OWN).is_zero() {
        return;
    }
    let [managed, mut all] = [prior, refreshed].map(|side| Tags::from_value(side.get(ALL)));
    all.0.retain(|key, _| managed.0.contains_key(key));
    let all = if all == managed {
        prior.get(ALL).clone()
    } else {
        all.into()
    };
    refreshed.set(ALL, all);
}

/// Sends the tags that are left to others along with the defaults.
pub(super) fn carry_unmanaged(block: &Block, sides: &Sides<'_>, intent: &mut Value) {
    let own = block.field(OWN).filter(|_| block.field(ALL).is_some());
    if own.is_some_and(|own| sides.is_unmanaged(block, own)) {
        let mut all = Tags::from_value(sides.remote.get(OWN));
        all.0.extend(Tags::from_value(intent.get(ALL)).0);
        intent.set(ALL, all.into());
    }
}
