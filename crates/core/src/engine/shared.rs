//! Collections to which several resources add, each of which removes only what it has added.

use super::Stored;
use crate::diff::are_among;
use crate::schema::{Block, Field};
use crate::{Diagnostic, Value};

/// The prior state as a write may act on it. With no record, nothing shows that an element which
/// is going was added by this resource.
pub(super) fn known_as_ours(block: &Block, prior: &Stored, planned: &Value) -> Value {
    let mut ours = prior.value.clone();
    for field in doubtful(block, prior) {
        ours.set(field.name, staying(field, &prior.value, planned));
    }
    ours
}

/// Says what [`known_as_ours`] leaves on the server.
pub(super) fn warning(block: &Block, prior: &Stored, planned: &Value) -> Option<Diagnostic> {
    let field = doubtful(block, prior).find(|field| {
        let held = prior.value.get(field.name).items().len();
        planned.get(field.name).is_wholly_known()
            && staying(field, &prior.value, planned).items().len() < held
    })?;
    Some(Diagnostic::warning(
        format!("Nothing is removed from `{}` on the server", field.name),
        "This state was imported, or written by an earlier provider, so it does not tell what this \
         resource added from what others did. What is going only leaves the state: remove it on \
         the server yourself. Once an update has been applied, the resource removes its own.",
    ))
}

fn doubtful<'a>(block: &'a Block, prior: &Stored) -> impl Iterator<Item = &'a Field> {
    let has_record = prior.private.written_in(&prior.value).is_some();
    (block.fields.iter()).filter(move |field| field.shared && !has_record)
}

fn staying(field: &Field, prior: &Value, planned: &Value) -> Value {
    let (held, planned) = (prior.get(field.name), planned.get(field.name).known_part());
    let stays = are_among(field.shape.element(), held.items(), planned.items());
    let kept = held.items().iter().zip(stays).filter(|(_, stays)| *stays);
    kept.map(|(item, _)| item.clone()).collect()
}
