//! Merges the descriptions in `openapi/`, and generates the client and its table of operations.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use progenitor::{GenerationSettings, Generator, HooksMode};
use serde::Deserialize;
use serde_json::{Map, Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const METHODS: [&str; 5] = ["get", "post", "put", "patch", "delete"];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=openapi");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut description = merge()?;
    fs::write(out.join("openapi.json"), serde_json::to_vec(&description)?)?;

    let mut rows = String::new();
    for (path, item) in &mut description.paths {
        for method in METHODS {
            let Some(Value::Object(mut operation)) = item.remove(method) else {
                continue;
            };
            let inherited = item.iter().filter(|(key, _)| key.starts_with("x-"));
            for (key, value) in inherited {
                operation.entry(key).or_insert_with(|| value.clone());
            }
            let traits = Traits::deserialize(&operation)?;
            rows += &traits.row(method, path, yaml_as_text(&mut operation));
            if !traits.x_by_hand {
                item.insert(method.to_owned(), operation.into());
            }
        }
    }
    fs::write(out.join("operations.rs"), format!("&[{rows}]"))?;

    let mut settings = GenerationSettings::new();
    settings.with_inner_type("crate::door::Door".parse()?);
    settings.with_hooks(HooksMode::Expected);
    let description = serde_json::from_value(serde_json::to_value(description)?)?;
    let client = Generator::new(&settings).generate_tokens(&description)?;
    Ok(fs::write(out.join("client.rs"), client.to_string())?)
}

#[derive(Deserialize, serde::Serialize)]
struct Description {
    openapi: String,
    info: Value,
    components: Value,
    #[serde(default)]
    paths: BTreeMap<String, Map<String, Value>>,
}

fn merge() -> Result<Description> {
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

/// progenitor knows no YAML bodies, so it is told that they are text. Says whether this is one.
fn yaml_as_text(operation: &mut Map<String, Value>) -> bool {
    let content = (operation.get_mut("requestBody")).and_then(|body| body.get_mut("content"));
    let Some(content) = content.filter(|content| content.get("application/yaml").is_some()) else {
        return false;
    };
    *content = json!({"text/plain": {"schema": {"type": "string"}}});
    true
}

/// An operation's own keys, as `openapi/common.yaml` explains them. A misspelt one fails the build.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Traits {
    #[serde(rename = "operationId")]
    id: String,
    x_about: Vec<String>,
    x_scope: Level,
    x_address: Option<Vec<String>>,
    x_git: BTreeMap<String, String>,
    x_paging: Option<(String, String)>,
    x_read_only: bool,
    x_secret_reply: bool,
    x_routing_id: bool,
    x_by_hand: bool,
    #[serde(rename = "summary")]
    _summary: Value,
    #[serde(rename = "parameters")]
    _parameters: Value,
    #[serde(rename = "requestBody")]
    _request_body: Value,
    responses: Value,
}

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Level {
    Account,
    Org,
    #[default]
    Project,
}

impl Traits {
    /// The source of an `Operation`.
    fn row(&self, method: &str, path: &str, yaml_body: bool) -> String {
        let git: String = (self.x_git.iter())
            .map(|(name, field)| format!("({name:?}, |git| git.{field}.parameter()),"))
            .collect();
        let address = (self.x_address.as_ref())
            .map_or("None".to_owned(), |names| format!("Some(&{names:?})"));
        format!(
            "Operation {{ id: {:?}, method: Method::{}, path: {path:?}, about: &{:?}, \
             level: Level::{:?}, git: &[{git}], paging: {:?}, read_only: {}, secret_reply: {}, \
             routing_id: {}, yaml_body: {yaml_body}, address: {address}, \
             has_result: {} }},\n",
            self.id,
            method.to_uppercase(),
            self.x_about,
            self.x_scope,
            self.x_paging,
            self.x_read_only || method == "get",
            self.x_secret_reply,
            self.x_routing_id,
            self.responses.pointer("/2XX/content").is_some(),
        )
    }
}
