//! Finds the objects that a YAML document names.

use serde_json::Value;

use super::call::Call;
use super::connector::CONNECTOR;
use super::delivery::environment::ENVIRONMENT;
use super::delivery::environment_group::ENVIRONMENT_GROUP;
use super::delivery::file_store;
use super::delivery::infrastructure::INFRASTRUCTURE;
use super::delivery::service::SERVICE;
use super::error::Result;
use super::kind::Kind;
use super::pipeline::{PIPELINE, template};
use super::scope::Scope;
use super::secret::SECRET;
use super::store::{Key, Object, at, items};
use super::yaml;

static BY_PROPERTY: [(&str, &Kind); 5] = [
    ("connectorRef", &CONNECTOR),
    ("credentialsRef", &SECRET),
    ("serviceRef", &SERVICE),
    ("environmentRef", &ENVIRONMENT),
    ("envGroupRef", &ENVIRONMENT_GROUP),
];

/// Records what an object's `yaml` refers to, its owners aside.
///
/// Harness saves a document that names a missing connector or service, but not a missing template.
pub(super) fn record(call: &Call, object: &mut Object) -> Result<()> {
    let document = yaml::parse(object.text("yaml"))?;
    let mut nodes = Vec::new();
    yaml::walk(&document, &mut |node| nodes.push(node));
    let scope = &object.key.scope;
    for node in nodes {
        object.references.extend(named_by(call, scope, node));
        object
            .references
            .extend(template::linked_by(call, scope, node)?);
    }
    object.references.retain(|key| !object.owners.contains(key));
    Ok(())
}

fn named_by(call: &Call, scope: &Scope, node: &Value) -> Vec<Key> {
    let text = |path| at(node, path).as_str();
    let key = |kind, path| Key::resolve(kind, scope, text(path)?);
    let mut keys: Vec<_> = BY_PROPERTY
        .iter()
        .filter_map(|&(property, kind)| key(kind, property))
        .collect();
    if let Some(environment) = key(&ENVIRONMENT, "environmentRef") {
        let identifiers = items(node, "infrastructureDefinitions")
            .iter()
            .filter_map(|item| at(item, "identifier").as_str());
        keys.extend(
            identifiers
                .map(|id| Key::new(&INFRASTRUCTURE, &environment.scope, id).under(&environment.id)),
        );
    }
    match text("type") {
        Some("Secret") => keys.extend(key(&SECRET, "value")),
        Some("Pipeline") => {
            let chained = Scope::new(text("spec/org"), text("spec/project"))
                .ok()
                .zip(text("spec/pipeline"));
            keys.extend(chained.map(|(scope, id)| Key::new(&PIPELINE, &scope, id)));
        }
        Some("Harness") => {
            let paths = items(node, "spec/files").iter().filter_map(Value::as_str);
            keys.extend(paths.filter_map(|path| file_store::at_path(call, scope, path)));
        }
        _ => {}
    }
    keys
}
