//! A JSON Schema for pipelines, applied as Harness applies its own.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use jsonschema::error::ValidationErrorKind as Kind;
use jsonschema::paths::LocationSegment;
use jsonschema::{ValidationError, Validator};
use serde_json::Value;

/// A schema of draft 7, such as `v0/pipeline.json` of `harness/harness-schema`.
#[derive(Clone, Debug)]
pub struct YamlSchema(Arc<Validator>);

/// One way in which a document breaks the schema.
#[derive(Clone, PartialEq)]
pub(crate) struct Violation {
    /// Such as `$.pipeline.stages[0]`.
    pub path: String,
    problem: Problem,
}

#[derive(Clone, PartialEq)]
enum Problem {
    /// The values that are allowed.
    NotAmong(Vec<String>),
    Lacks(String),
    Other(String),
}

impl YamlSchema {
    pub fn new(schema: &Value) -> anyhow::Result<Self> {
        let mut schema = schema.clone();
        drop_slips(&mut schema);
        let validator = jsonschema::draft7::new(&schema)
            .map_err(|error| anyhow!("it is not a JSON Schema: {}", error.masked()))?;
        Ok(Self(validator.into()))
    }

    pub fn read(path: impl AsRef<Path>) -> anyhow::Result<Self> {
        let text = std::fs::read_to_string(path)?;
        let schema = serde_json::from_str(text.trim_start_matches('\u{feff}'));
        Self::new(&schema.context("it is not JSON")?)
    }

    pub(crate) fn violations(&self, document: &Value) -> Vec<Violation> {
        let errors = self.0.iter_errors(document);
        merged(errors.flat_map(|error| violations(&error)).collect())
    }
}

impl Violation {
    /// In the words of the validator that Harness uses.
    pub(crate) fn message(&self) -> String {
        let path = &self.path;
        match &self.problem {
            Problem::NotAmong(values) => format!(
                "{path}: does not have a value in the enumeration [{}]",
                values.join(", ")
            ),
            Problem::Lacks(key) => format!("{path}.{key}: is missing but it is required"),
            Problem::Other(problem) => format!("{path}: {problem}"),
        }
    }
}

/// Harness's own schema has keywords that are null, and properties whose value is no schema. The
/// validator here would refuse it whole.
fn drop_slips(schema: &mut Value) {
    let is_data = |key: &str| ["const", "default", "enum", "examples"].contains(&key);
    match schema {
        Value::Array(schemas) => schemas.iter_mut().for_each(drop_slips),
        Value::Object(keywords) => {
            keywords.retain(|key, value| !value.is_null() || is_data(key));
            for (key, value) in keywords.iter_mut().filter(|(key, _)| !is_data(key)) {
                match value {
                    Value::Object(properties) if key == "properties" => {
                        properties.retain(|_, it| it.is_object() || it.is_boolean());
                        properties.values_mut().for_each(drop_slips);
                    }
                    _ => drop_slips(value),
                }
            }
        }
        _ => {}
    }
}

fn violations(error: &ValidationError<'_>) -> Vec<Violation> {
    let path = error.instance_path().into_iter().map(|step| match step {
        LocationSegment::Property(key) => format!(".{key}"),
        LocationSegment::Index(index) => format!("[{index}]"),
    });
    let path = format!("${}", path.collect::<String>());
    let text = |value: &Value| {
        value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned)
    };
    let problem = match error.kind() {
        // Harness passes over keys that the schema does not know.
        Kind::AdditionalProperties { .. } => return Vec::new(),
        Kind::FalseSchema if (error.schema_path().as_str()).ends_with("/additionalProperties") => {
            return Vec::new();
        }
        Kind::AnyOf { context } | Kind::OneOfNotValid { context } => {
            return of_alternatives(&path, context);
        }
        Kind::Enum { options } => {
            Problem::NotAmong(options.as_array().into_iter().flatten().map(text).collect())
        }
        Kind::Required { property } => Problem::Lacks(text(property)),
        Kind::Pattern { pattern } => {
            Problem::Other(format!("does not match the regex pattern {pattern}"))
        }
        _ => Problem::Other(error.masked().to_string()),
    };
    vec![Violation { path, problem }]
}

/// Harness reports a wrong `type` only if nothing more specific is wrong. So the alternatives whose
/// type fits speak, and of those the ones that get deepest.
fn of_alternatives(path: &str, alternatives: &[Vec<ValidationError<'_>>]) -> Vec<Violation> {
    let each = |errors: &Vec<_>| errors.iter().flat_map(violations).collect::<Vec<_>>();
    let mut alternatives: Vec<_> = alternatives.iter().map(each).collect();
    if alternatives.iter().any(Vec::is_empty) {
        return Vec::new();
    }
    let type_path = format!("{path}.type");
    let is_of_type = |it: &Violation| it.path == type_path;
    // A step or a stage that has a type was not meant to link a template.
    let link = Problem::Lacks("template".to_owned());
    let lacks_a_link = |it: &Violation| it.path == path && it.problem == link;
    let has_a_wrong_type = |found: &Vec<Violation>| found.iter().any(is_of_type);
    if alternatives.iter().any(has_a_wrong_type) {
        alternatives.retain(|it| has_a_wrong_type(it) || !it.iter().any(lacks_a_link));
    }
    if alternatives.iter().all(has_a_wrong_type) {
        // What is wrong whatever the type hides the type, too.
        let is_in_all = |it: &&Violation| alternatives.iter().all(|found| found.contains(it));
        let others = alternatives.iter().flatten().filter(|it| !is_of_type(it));
        let common: Vec<_> = others.filter(is_in_all).cloned().collect();
        return match common.is_empty() {
            true => (alternatives.into_iter().flatten().filter(is_of_type)).collect(),
            false => common,
        };
    }
    alternatives.retain(|it| !has_a_wrong_type(it));
    let depth = |found: &Vec<Violation>| {
        let depths = found.iter().map(|it| it.path.matches(['.', '[']).count());
        depths.max()
    };
    let deepest = alternatives.iter().map(depth).max().flatten();
    alternatives.retain(|it| depth(it) == deepest);
    alternatives.concat()
}

/// Each once, and with all the allowed values of one place together.
fn merged(all: Vec<Violation>) -> Vec<Violation> {
    let mut merged: Vec<Violation> = Vec::new();
    for next in all {
        let earlier = merged.iter_mut().find_map(|it| match &mut it.problem {
            Problem::NotAmong(values) if it.path == next.path => Some(values),
            _ => None,
        });
        if let (Some(values), Problem::NotAmong(more)) = (earlier, &next.problem) {
            values.extend(more.iter().cloned());
        } else if !merged.contains(&next) {
            merged.push(next);
        }
    }
    merged
}
