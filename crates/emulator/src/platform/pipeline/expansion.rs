//! A document with its templates filled in.

use serde_json::Value;

use super::template;
use crate::platform::call::Call;
use crate::platform::scope::Scope;
use crate::platform::store::at;
use crate::platform::yaml;

/// Templates may refer to one another in a circle.
const DEEPEST: usize = 10;

/// `None` if the document or one of its templates cannot be read.
pub(in crate::platform) fn expanded(call: &Call, scope: &Scope, text: &str) -> Option<String> {
    let mut document = yaml::parse(text).ok()?;
    expand(call, scope, &mut document, Links::Dropped, DEEPEST)?;
    Some(yaml::print(&document))
}

/// As [`expanded`], with each `template` beside what it stands for, as a policy sees it.
pub(in crate::platform) fn beside_links(call: &Call, scope: &Scope, text: &str) -> Option<Value> {
    let mut document = yaml::parse(text).ok()?;
    expand(call, scope, &mut document, Links::Kept, DEEPEST)?;
    Some(document)
}

#[derive(Clone, Copy, PartialEq)]
enum Links {
    Dropped,
    Kept,
}

fn expand(call: &Call, scope: &Scope, node: &mut Value, links: Links, depth: usize) -> Option<()> {
    let link = at(node, "template").clone();
    if let Some(key) = template::linked_by(call, scope, &link).ok()? {
        let template = yaml::parse(template::version(call, &key)?.text("yaml")).ok()?;
        let mut spec = at(&template, "template/spec").clone();
        fill_inputs(&mut spec, at(&link, "templateInputs"));
        expand(call, &key.scope, &mut spec, links, depth.checked_sub(1)?)?;
        let node = node.as_object_mut()?;
        if links == Links::Dropped {
            node.remove("template");
        }
        node.extend(spec.as_object()?.clone());
        return Some(());
    }
    let mut inner = |child: &mut Value| expand(call, scope, child, links, depth);
    match node {
        Value::Object(entries) => entries.values_mut().try_for_each(&mut inner),
        Value::Array(items) => items.iter_mut().try_for_each(&mut inner),
        _ => Some(()),
    }
}

/// Replaces each `<+input>` for which `inputs` has a value at the same place.
pub(in crate::platform) fn fill_inputs(spec: &mut Value, inputs: &Value) {
    match spec {
        Value::String(text) if text.starts_with("<+input>") && !inputs.is_null() => {
            *spec = inputs.clone();
        }
        Value::Object(entries) => {
            for (key, value) in entries {
                fill_inputs(value, inputs.get(key).unwrap_or(&Value::Null));
            }
        }
        Value::Array(items) => {
            for item in items {
                let mut requested = inputs.as_array().into_iter().flatten();
                if let Some(requested) = requested.find(|requested| label(requested) == label(item))
                {
                    fill_inputs(item, requested);
                }
            }
        }
        _ => {}
    }
}

/// What tells an item of a list from the others.
fn label(item: &Value) -> [&Value; 4] {
    [
        "stage/identifier",
        "step/identifier",
        "stepGroup/identifier",
        "name",
    ]
    .map(|path| at(item, path))
}
