//! The descriptions in `openapi/`. `common.yaml` explains their keys. A misspelt one fails the build.

use std::collections::BTreeMap;
use std::fs;

use heck::ToSnakeCase;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Result;

const METHODS: [&str; 5] = ["get", "post", "put", "patch", "delete"];

#[derive(Deserialize, Serialize)]
pub struct Description {
    openapi: String,
    info: Value,
    #[serde(default)]
    paths: BTreeMap<String, Map<String, Value>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Operation {
    #[serde(skip)]
    pub method: String,
    #[serde(skip)]
    pub path: String,
    #[serde(rename = "operationId")]
    pub id: String,
    pub parameters: Vec<Parameter>,
    #[serde(rename = "requestBody")]
    request_body: Payload,
    responses: BTreeMap<String, Payload>,
    pub x_about: Vec<String>,
    pub x_scope: Level,
    pub x_address: Option<Vec<String>>,
    pub x_git: BTreeMap<String, String>,
    pub x_paging: Option<(String, String)>,
    pub x_read_only: bool,
    pub x_secret_reply: bool,
    pub x_routing_id: bool,
    pub x_body: BodyRules,
    pub x_reply: ReplyRules,
}

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Account,
    Org,
    #[default]
    Project,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct BodyRules {
    pub wrapper: Option<String>,
    pub only: Vec<String>,
    pub without: Vec<String>,
    pub add: BTreeMap<String, String>,
    pub constants: Map<String, Value>,
    pub keep_empties: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReplyRules {
    pub items: Option<String>,
    pub wrapper: Option<String>,
    pub lift: Vec<String>,
    pub add: BTreeMap<String, String>,
    pub requires: Option<String>,
    pub partial: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Parameter {
    pub name: String,
    #[serde(rename = "in")]
    pub place: Place,
    #[serde(default)]
    pub required: bool,
    pub schema: Schema,
    x_argument: Option<String>,
    pub x_constant: Option<String>,
    #[serde(rename = "example")]
    _example: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Path,
    Query,
    Header,
}

#[derive(Default, Deserialize)]
struct Payload {
    /// By media type.
    #[serde(default)]
    content: BTreeMap<String, Media>,
}

#[derive(Deserialize)]
struct Media {
    schema: Schema,
}

#[derive(Deserialize)]
pub struct Schema {
    pub r#type: Type,
    /// An envelope has one: its content.
    #[serde(default)]
    pub properties: BTreeMap<String, Schema>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Type {
    String,
    Boolean,
    Integer,
    Array,
    Object,
}

impl Parameter {
    /// Its name in Rust.
    pub fn argument(&self) -> String {
        (self.x_argument.clone()).unwrap_or_else(|| self.name.to_snake_case())
    }
}

impl Operation {
    /// The media type of the request's body.
    pub fn takes(&self) -> Option<&str> {
        self.request_body.content.keys().next().map(String::as_str)
    }

    /// The media type and the schema of a successful reply, if that is of use.
    pub fn gives(&self) -> Option<(&str, &Schema)> {
        let (media_type, media) = self.responses.get("2XX")?.content.first_key_value()?;
        Some((media_type, &media.schema))
    }
}

impl Description {
    pub fn operations(&self) -> Result<Vec<Operation>> {
        let mut operations = Vec::new();
        for (path, item) in &self.paths {
            for method in METHODS {
                let Some(Value::Object(own)) = item.get(method) else {
                    continue;
                };
                let mut operation = Operation::deserialize(inherit(own.clone(), item))
                    .map_err(|error| format!("{method} {path}: {error}"))?;
                (operation.method, operation.path) = (method.to_uppercase(), path.clone());
                (operation.parameters).sort_by_key(|it| (it.place, it.name.to_snake_case()));
                operations.push(operation);
            }
        }
        Ok(operations)
    }
}

/// An operation has its path's parameters and rules beside its own, and any other key that it lacks.
fn inherit(mut operation: Map<String, Value>, path: &Map<String, Value>) -> Map<String, Value> {
    for (key, shared) in path.iter().filter(|(key, _)| !METHODS.contains(&&***key)) {
        match (key.as_str(), operation.get_mut(key), shared.clone()) {
            ("parameters", Some(Value::Array(own)), Value::Array(shared)) => own.extend(shared),
            ("x-body" | "x-reply", Some(Value::Object(own)), Value::Object(mut shared)) => {
                shared.append(own);
                *own = shared;
            }
            (_, Some(_), _) => {}
            (_, None, shared) => drop(operation.insert(key.clone(), shared)),
        }
    }
    operation
}

pub fn merge() -> Result<Description> {
    let common = fs::read_to_string("openapi/common.yaml")?;
    let mut merged = parse(&common)?;
    for entry in fs::read_dir("openapi")? {
        let file = entry?.path();
        if file.ends_with("common.yaml") || file.extension().is_none_or(|end| end != "yaml") {
            continue;
        }
        let family =
            parse(&format!("{common}{}", fs::read_to_string(&file)?)).map_err(|error| {
                let (file, skipped) = (file.display(), common.lines().count());
                format!("{file}, counting the {skipped} lines of common.yaml: {error}")
            })?;
        for (path, item) in family.paths {
            if merged.paths.insert(path.clone(), item).is_some() {
                return Err(format!("{path} is described in two files").into());
            }
        }
    }
    Ok(merged)
}

fn parse(text: &str) -> Result<Description> {
    let mut yaml: yaml_serde::Value = yaml_serde::from_str(text)?;
    // One pass leaves the `<<` of an anchor that has one itself.
    let mut before = yaml_serde::Value::Null;
    while before != yaml {
        before = yaml.clone();
        yaml.apply_merge()?;
    }
    Ok(yaml_serde::from_value(yaml)?)
}
