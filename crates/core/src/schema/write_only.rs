//! The write-only twins of arguments that hold secrets. Only these accept ephemeral values.

use super::builtin::leak;
use super::{Block, Count, Field, Kind, OnChange, Order, Presence, Rule, Shape, Twins};
use crate::Secret;

pub(crate) const WRITE_ONLY_SUFFIX: &str = "_wo";

/// Gives each secret `x` of a resource an `x_wo`, which is sent in its place and never stored, and
/// an `x_wo_version`, whose change sends it again.
pub(super) fn add_twins(block: &mut Block) {
    let mut added = Vec::new();
    for field in block.fields.iter_mut().filter(|field| field.is_argument()) {
        if takes_twins(field) {
            added.extend(twins_of(field));
        }
        // The CLI tells the elements of a set by their values, so it allows none in there.
        if !matches!(field.shape.kind, Kind::Many(Order::Set, _)) {
            (field.shape.block_holding(takes_twins).into_iter()).for_each(add_twins);
        }
    }
    block.fields.extend(added);
}

fn takes_twins(field: &Field) -> bool {
    let is_secret = field.shape.secret && matches!(field.shape.kind, Kind::String);
    is_secret && field.presence != Presence::ServerDefault
}

fn twins_of(field: &mut Field) -> [Field; 2] {
    let name = field.name;
    let twins = Twins {
        value: leak(format!("{name}{WRITE_ONLY_SUFFIX}")),
        version: leak(format!("{name}{WRITE_ONLY_SUFFIX}_version")),
        one_is_required: field.presence == Presence::Required,
    };
    field.presence = Presence::Optional;
    field.twins = Some(twins);

    let value_doc = leak(format!(
        "Takes the place of `{name}`, and is kept out of the state and the plan. Needs `{}`, and \
         version 1.11 of Terraform or OpenTofu.",
        twins.version
    ));
    let version_doc = leak(format!("Change it to send `{}` again.", twins.value));
    [
        Field {
            write_only: true,
            on_change: OnChange::Nothing,
            send: None,
            read: None,
            ..Field::of::<Option<Secret>>(twins.value, value_doc, "")
        },
        Field {
            on_change: field.on_change,
            is_version: true,
            send: None,
            read: None,
            ..Field::of::<Option<i64>>(twins.version, version_doc, "")
        },
    ]
}

/// Gives each named argument of an action an `x_wo`. It needs no version, since an action sends
/// its whole configuration every time.
pub(super) fn add_action_twins(block: &mut Block, names: &[&str]) {
    let mut twins = Vec::new();
    for field in (block.fields.iter_mut()).filter(|field| names.contains(&field.name)) {
        let (name, twin) = (
            field.name,
            leak(format!("{}{WRITE_ONLY_SUFFIX}", field.name)),
        );
        block.rules.push(Rule {
            count: match std::mem::replace(&mut field.presence, Presence::Optional) {
                Presence::Required => Count::ExactlyOne,
                _ => Count::AtMostOne,
            },
            names: vec![name, twin].leak(),
        });
        twins.push(Field {
            name: twin,
            doc: leak(format!(
                "Takes the place of `{name}` where that would hold a secret. It accepts ephemeral \
                 values, and is kept out of the plan and the logs."
            )),
            shape: secret(field.shape.clone()),
            sensitive: true,
            write_only: true,
            send: None,
            read: None,
            otherwise: Vec::new(),
            ..field.clone()
        });
    }
    block.fields.extend(twins);
}

fn secret(mut shape: Shape) -> Shape {
    match &mut shape.kind {
        Kind::Many(_, element) | Kind::Map(element) => **element = secret(Shape::clone(element)),
        _ => shape.secret = true,
    }
    shape
}
