//! An example's configuration as values: the state's, for the arguments that the example writes.
//! So the CLI has evaluated the expressions for us.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use hcl_edit::structure::Body;
use provider_core::Value;
use provider_core::engine::Stored;
use provider_core::schema::{Block, Kind, Order};

use super::object::{Driver, Object};
use crate::{Applied, Mode};

/// A resource's address, the resource and its configuration.
pub(super) type Configured<'a> = (String, Object<'a>, Value);

/// The example's resources, each after those that it depends on.
pub(super) fn objects<'a>(
    driver: &'a Driver<'a>,
    applied: &Applied<'_>,
) -> Result<Vec<Configured<'a>>> {
    let body: Body = std::fs::read_to_string(applied.config_path)?.parse()?;
    let mut found = Vec::new();
    let managed = applied.state.resources.iter();
    for resource in managed.filter(|resource| resource.mode == Mode::Managed) {
        let labels = [resource.type_name.as_str(), &resource.name];
        let written = (body.get_blocks("resource")).find(|block| block.has_exact_labels(&labels));
        let written = written.with_context(|| format!("{labels:?} is not in the example"))?;
        for instance in &resource.instances {
            let Some(object) = driver.object(&resource.type_name) else {
                continue;
            };
            let state = stored(&object, &instance.attributes, applied)?.value;
            let config = arguments(&object.kind.block, &state, Some(&written.body));
            // The state lists indirect dependencies too, so their number gives an order.
            let order = (instance.dependencies.len(), resource.name == "example");
            found.push((order, (resource.address(), object, config)));
        }
    }
    found.sort_by_key(|(order, _)| *order);
    Ok(found.into_iter().map(|(_, object)| object).collect())
}

pub(super) fn stored(
    object: &Object<'_>,
    attributes: &serde_json::Value,
    applied: &Applied<'_>,
) -> Result<Stored> {
    let opened = object.kind.upgrade(0, &serde_json::to_vec(attributes)?);
    let mut value = opened.map_err(|diagnostic| anyhow!("{diagnostic:?}"))?;
    anchor_paths(
        &mut value,
        applied.config_path.parent().unwrap_or(Path::new("")),
    );
    Ok(Stored {
        value,
        ..Stored::default()
    })
}

pub(super) fn replace_text(value: &mut Value, old: &str, new: &str) {
    match value {
        Value::String(text) if text == old => new.clone_into(text),
        Value::List(items) => (items.iter_mut()).for_each(|it| replace_text(it, old, new)),
        Value::Map(entries) => (entries.values_mut()).for_each(|it| replace_text(it, old, new)),
        _ => {}
    }
}

/// The CLI runs a provider in the example's folder; the tests run elsewhere.
fn anchor_paths(object: &mut Value, folder: &Path) {
    let Value::Map(attributes) = object else {
        return;
    };
    for (_, value) in attributes
        .iter_mut()
        .filter(|(name, _)| name.ends_with("path"))
    {
        let file = folder.join(value.text());
        if value.text().starts_with("./") && file.is_file() {
            *value = file.to_string_lossy().as_ref().into();
        }
    }
}

/// With no `written` body to go by, as for the elements of a set, all arguments count as written.
fn arguments(block: &Block, state: &Value, written: Option<&Body>) -> Value {
    let argument = |field: &provider_core::schema::Field| {
        let value = state.get(field.name);
        let Some(nested) = field.shape.block().filter(|_| field.is_argument()) else {
            let is_written = written.is_none_or(|body| body.has_attribute(field.name));
            let is_kept = field.is_argument() && is_written;
            return if is_kept { value.clone() } else { Value::Null };
        };
        let blocks = written.into_iter().flat_map(|b| b.get_blocks(field.name));
        let mut bodies = blocks.map(|block| &block.body);
        match &field.shape.kind {
            _ if value.is_null() => Value::Null,
            Kind::Many(order, _) => (value.items().iter())
                .map(|item| arguments(nested, item, bodies.next().filter(|_| *order != Order::Set)))
                .collect(),
            _ => arguments(nested, value, bodies.next()),
        }
    };
    block.fields.iter().map(|f| (f.name, argument(f))).collect()
}
