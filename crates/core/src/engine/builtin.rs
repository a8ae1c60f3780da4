//! The values of the fields that every type has: its timeouts and its `id`.

use std::time::Duration as Length;

use crate::catalog::id_form;
use crate::schema::{Block, Timeouts};
use crate::wait::DEFAULT_TIMEOUT;
use crate::{Attribute, Duration, Value};

/// The timeout that `object` sets for the operation that `pick` picks.
pub(super) fn timeout(object: &Value, pick: fn(Timeouts) -> Option<Duration>) -> Option<Length> {
    pick(Timeouts::from_value(object.get("timeouts")))?.length()
}

/// The `timeout` of an action, or of a data source that declares one.
pub(super) fn own_timeout(config: &Value) -> Length {
    let written = Option::<Duration>::from_value(config.get("timeout"));
    (written.and_then(|duration| duration.length())).unwrap_or(DEFAULT_TIMEOUT)
}

/// Gives `object` its `id`, unless it has one or the server sets it.
pub(super) fn set_id(block: &Block, form: &str, object: &mut Value) {
    let is_ours = block.field("id").is_some_and(|id| id.read.is_none());
    if is_ours && object.get("id").text().is_empty() {
        let id = id_form::fill(form, object);
        object.set("id", id.into());
    }
}
