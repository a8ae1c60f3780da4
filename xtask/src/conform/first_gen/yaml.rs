//! Upserted YAML, against the keys in `keys.yaml`.

use std::collections::BTreeMap;

use anyhow::Context;
use harness_emulator::Exchange;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::routes::fits;
use crate::conform::report::Report;

const USERS_OWN: &str = "the user's own YAML, sent as it was written";

/// The types of templates are not in the table, though one shares its name with a provisioner's.
const TEMPLATES: &str = "/Template Library/";

#[derive(Deserialize)]
pub struct KnownKeys {
    closed_paths: Vec<String>,
    files: BTreeMap<String, Keys>,
    infrastructure: BTreeMap<String, Keys>,
}

/// `None` is a key that holds scalars.
type Keys = BTreeMap<String, Option<Content>>;

#[derive(Deserialize)]
#[serde(untagged)]
enum Content {
    Special(Special),
    Keys(Keys),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Special {
    Labels,
    Undescribed,
    Infrastructure,
}

impl KnownKeys {
    pub fn load() -> anyhow::Result<Self> {
        yaml_serde::from_str(include_str!("keys.yaml")).context("cannot read keys.yaml")
    }

    pub fn check_upsert(&self, exchange: &Exchange, report: &mut Report) {
        let path = exchange
            .query
            .iter()
            .find(|(name, _)| name == "yamlFilePath");
        let (Some((_, path)), Some(text)) = (path, yaml_content(&exchange.body)) else {
            return report.fail("an upsert lacks yamlFilePath or the form field yamlContent");
        };
        let mut file: Map<String, Value> = yaml_serde::from_str(text).unwrap_or_default();
        file.remove("harnessApiVersion");
        let kind = take_type(&mut file);
        // Manifests and Values files are raw text, whatever they look like.
        let is_raw = path.ends_with("/values.yaml") || path.contains("/Files/");

        match self.files.get(&kind) {
            _ if is_raw => report.except("Values and manifest files", USERS_OWN),
            Some(keys) if !path.contains(TEMPLATES) => self.check_keys(&kind, &file, keys, report),
            _ if !self.closed_paths.iter().any(|pattern| fits(pattern, path)) => {
                report.except(format!("YAML of type {kind:?}"), USERS_OWN);
            }
            _ if was_refused(exchange) => {
                report.except(format!("YAML of type {kind:?}"), "refused by the server");
            }
            _ => report.fail(format!("{path}: unknown type {kind:?}")),
        }
    }

    fn check_keys(&self, at: &str, given: &Map<String, Value>, known: &Keys, report: &mut Report) {
        for (key, value) in given {
            let at = format!("{at}.{key}");
            match known.get(key) {
                Some(content) => self.check_value(&at, value, content.as_ref(), report),
                None => report.fail(format!("YAML key {at} is unknown to the server")),
            }
        }
    }

    fn check_value(&self, at: &str, value: &Value, content: Option<&Content>, report: &mut Report) {
        match (content, value) {
            (Some(Content::Special(Special::Undescribed)), _) => {
                report.except(format!("YAML under {at}"), USERS_OWN);
            }
            (_, Value::Array(items)) => {
                items
                    .iter()
                    .for_each(|item| self.check_value(at, item, content, report));
            }
            (Some(Content::Keys(keys)), Value::Object(given)) => {
                self.check_keys(at, given, keys, report);
            }
            (Some(Content::Special(Special::Infrastructure)), Value::Object(item)) => {
                let mut item = item.clone();
                let kind = take_type(&mut item);
                match self.infrastructure.get(&kind) {
                    Some(keys) => self.check_keys(&format!("{at}[{kind}]"), &item, keys, report),
                    None => report.fail(format!("YAML key {at} has the unknown type {kind:?}")),
                }
            }
            (None, Value::Object(_)) => report.fail(format!("YAML key {at} cannot hold a mapping")),
            (None, _) | (_, Value::Null | Value::Object(_)) => {}
            (Some(_), _) => report.fail(format!("YAML key {at} must hold a mapping")),
        }
    }
}

fn take_type(mapping: &mut Map<String, Value>) -> String {
    match mapping.remove("type") {
        Some(Value::String(kind)) => kind,
        _ => String::new(),
    }
}

/// The `yamlContent` field of a form.
fn yaml_content(form: &str) -> Option<&str> {
    let (boundary, parts) = form.split_once("\r\n")?;
    parts.split(boundary).find_map(|part| {
        let (head, content) = part.split_once("\r\n\r\n")?;
        head.contains("name=\"yamlContent\"")
            .then(|| content.strip_suffix("\r\n"))?
    })
}

fn was_refused(exchange: &Exchange) -> bool {
    let reply: Value = serde_json::from_str(&exchange.reply).unwrap_or_default();
    exchange.status == 400
        || reply
            .pointer("/resource/status")
            .is_some_and(|status| status == "FAILED")
}
