//! The fields that the engine gives to every type.

use std::time::Duration as Length;

use super::{action_twins, form, tags, write_only};
use crate::schema::{Block, Field, OnChange, Presence};
use crate::{Attribute, Block, Duration, Value};

/// As in SDKv2.
pub(crate) const DEFAULT_TIMEOUT: Length = Length::from_secs(20 * 60);

/// How long each operation may wait for the server, such as `90s` or `1h`. The default is `20m`,
/// unless the type's description gives another.
#[derive(Block)]
pub(super) struct Timeouts {
    /// How long to wait while creating.
    pub create: Option<Duration>,
    /// How long to wait while updating.
    pub update: Option<Duration>,
    /// How long to wait while destroying.
    pub delete: Option<Duration>,
}

/// The timeout that `object` sets for the operation that `pick` picks.
pub(super) fn timeout(object: &Value, pick: fn(Timeouts) -> Option<Duration>) -> Option<Length> {
    pick(Timeouts::from_value(object.get("timeouts")))?.length()
}

pub(crate) fn complete_resource(block: Block) -> Block {
    let mut block = complete_data_source(block);
    tags::add_tags_all(&mut block);
    write_only::add_twins(&mut block);
    block.fields.push(Field {
        send: None,
        read: None,
        on_change: OnChange::Record,
        bare: true,
        ..Field::of::<Option<Timeouts>>("timeouts", "", "")
    });
    block
}

/// The `timeout` of an action, or of a data source that declares one.
pub(super) fn own_timeout(config: &Value) -> Length {
    let written = Option::<Duration>::from_value(config.get("timeout"));
    (written.and_then(|duration| duration.length())).unwrap_or(DEFAULT_TIMEOUT)
}

pub(crate) fn complete_action(mut block: Block, may_hold_secrets: &[&str]) -> Block {
    // An action has no object to replace, though it may share its arguments with a resource.
    (block.fields.iter_mut()).for_each(|field| field.on_change = OnChange::Nothing);
    action_twins::add(&mut block, may_hold_secrets);
    let doc = "How long to wait, such as `90s` or `1h`. The default is `20m`.";
    block.fields.push(Field {
        send: None,
        ..Field::of::<Option<Duration>>("timeout", doc, "")
    });
    block
}

pub(crate) fn complete_data_source(mut block: Block) -> Block {
    if block.field("id").is_none() {
        block.fields.push(Field {
            presence: Presence::Computed,
            send: None,
            read: None,
            ..Field::of::<String>("id", "The object's id in the state.", "")
        });
    }
    block
}

/// Gives `object` its `id`, unless it has one or the server sets it.
pub(super) fn set_id(block: &Block, id_form: &str, object: &mut Value) {
    let is_ours = block.field("id").is_some_and(|id| id.read.is_none());
    if is_ours && object.get("id").text().is_empty() {
        let id = form::fill(id_form, object);
        object.set("id", id.into());
    }
}
