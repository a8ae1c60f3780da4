//! Version 1 of the YAML of pipelines and templates.
//!
//! Harness takes the names of such an object from the request, and not from its YAML.

use provider_core::{Document, DocumentExt, yaml};

use crate::common::Definition;

/// The keys under `template` of which one holds what is reused.
const TEMPLATE_KINDS: [&str; 5] = ["step", "stage", "pipeline", "group", "agent"];

/// `version` is optional, so the layout tells too: the older one has `identifier` for `id`.
pub fn is_v1_pipeline(text: Option<&str>) -> bool {
    let has = |path| states(text, "pipeline", path);
    says_version_1(text) || (has("id") && !has("identifier"))
}

/// The older layout always has a `type`.
pub fn is_v1_template(text: Option<&str>) -> bool {
    let has = |path| states(text, "template", path);
    says_version_1(text) || (!has("type") && TEMPLATE_KINDS.into_iter().any(has))
}

/// What a template of either version holds, in the words of version 1.
pub fn template_kind(text: Option<&str>) -> Option<String> {
    let stated = |root| Definition::read(text, root).ok()?.text("type");
    if !is_v1_template(text) {
        return Some(
            stated("template")?
                .to_lowercase()
                .replace("stepgroup", "group"),
        );
    }
    let key = (TEMPLATE_KINDS.into_iter()).find(|kind| states(text, "template", kind));
    // An early form of version 1 has `kind: template`, and a `spec` with a `type`.
    let early = || Some(stated("spec")?.replace("stepgroup", "group"));
    key.map(str::to_owned).or_else(early)
}

/// Those of `keys` that the YAML of `object` has. Version 1 needs none, so none is added to it.
pub fn stated_keys<'a>(object: &Document, root: &'static str, keys: &[&'a str]) -> Vec<&'a str> {
    let is_stated = |key: &&str| states(object.text_at("yaml"), root, key);
    keys.iter().copied().filter(is_stated).collect()
}

fn says_version_1(text: Option<&str>) -> bool {
    let document = text.and_then(|text| yaml::read(text).ok());
    document.is_some_and(|it| it.root().get("version").and_then(yaml::Node::text) == Some("1"))
}

fn states(text: Option<&str>, root: &'static str, path: &str) -> bool {
    Definition::read(text, root).is_ok_and(|definition| definition.at(path).is_some())
}
