//! Default tags, as in the AWS provider. One field holds a resource's own tags, and another those
//! and the defaults. They are called `tags` and `tags_all` here.

use super::merge::Sides;
use crate::schema::Block;
use crate::{Attribute, Tags, Value};

/// The argument that the attribute `name` sends.
pub(super) fn argument_of<'a>(block: &Block, name: &'a str) -> &'a str {
    let fields = block.tag_fields.filter(|fields| fields.all == name);
    fields.map_or(name, |fields| fields.own)
}

/// Sets `tags_all` in a configuration. A resource's own tag wins over a default with its key.
pub(super) fn merge_defaults(block: &Block, defaults: &Value, config: &mut Value) {
    let Some(names) = block.tag_fields else {
        return;
    };
    let own = config.get(names.own);
    let all = if own.is_wholly_known() && defaults.is_wholly_known() {
        let mut all = Tags::from_value(defaults);
        all.0.extend(Tags::from_value(own).0);
        all.into()
    } else {
        Value::Unknown
    };
    config.set(names.all, all);
}

/// Takes out of the server's `tags` those that came from the defaults, today's or earlier ones.
pub(super) fn remove_defaults(block: &Block, defaults: &Value, prior: &Value, remote: &mut Value) {
    let Some(names) = block.tag_fields else {
        return;
    };
    let Tags(own) = Tags::from_value(prior.get(names.own));
    let inherited = [defaults, prior.get(names.all)].map(Tags::from_value);
    let mut tags = Tags::from_value(remote.get(names.own));
    tags.0.retain(|key, value| {
        own.contains_key(key) || !inherited.iter().any(|tags| tags.0.get(key) == Some(value))
    });
    remote.set(names.own, tags.into());
}

/// Where the state leaves the object's own tags to others, `tags_all` has only the defaults.
pub(super) fn hide_unmanaged(block: &Block, prior: &Value, refreshed: &mut Value) {
    let Some(names) = block.tag_fields else {
        return;
    };
    if !refreshed.get(names.own).is_zero() {
        return;
    }
    let [managed, mut all] = [prior, refreshed].map(|side| Tags::from_value(side.get(names.all)));
    all.0.retain(|key, _| managed.0.contains_key(key));
    let all = if all == managed {
        prior.get(names.all).clone()
    } else {
        all.into()
    };
    refreshed.set(names.all, all);
}

/// Sends the tags that are left to others along with the defaults.
pub(super) fn preserve_unmanaged(block: &Block, sides: &Sides<'_>, intent: &mut Value) {
    let Some(names) = block.tag_fields else {
        return;
    };
    let own = block.field(names.own);
    if own.is_some_and(|own| sides.is_unmanaged(block, own)) {
        let mut all = Tags::from_value(sides.remote.get(names.own));
        all.0.extend(Tags::from_value(intent.get(names.all)).0);
        intent.set(names.all, all.into());
    }
}
