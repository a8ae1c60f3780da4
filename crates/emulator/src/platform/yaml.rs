//! The YAML documents that define services, pipelines and their like.

use serde_json::Value;

use super::error::{Error, Result};
use super::fields::Common;
use super::store::at;
use crate::yaml::{self, Printer, Reader, Scalars};

/// What lies under a document's one top key, such as `pipeline`.
pub(super) struct Document(pub Value);

impl Document {
    pub fn parse(text: &str, root: &str) -> Result<Self> {
        match as_written(text)?.get_mut(root).map(Value::take) {
            Some(inner) if inner.is_object() => Ok(Self(inner)),
            _ => Err(Error::invalid(format!(
                "Invalid yaml: $.{root}: is missing but it is required"
            ))),
        }
    }

    /// A scalar that is not empty, as text: the server reads `versionLabel: 1` as a string.
    pub fn text(&self, path: &str) -> Option<String> {
        scalar(at(&self.0, path)).filter(|text| !text.is_empty())
    }

    pub fn flag(&self, path: &str) -> Option<bool> {
        yaml::boolean(&self.text(path)?)
    }

    pub fn required(&self, path: &str) -> Result<String> {
        let missing = || {
            Error::invalid(format!(
                "Invalid yaml: {}: is missing but it is required",
                path.replace('/', ".")
            ))
        };
        self.text(path).ok_or_else(missing)
    }

    pub fn common(&self) -> Common {
        let tags = at(&self.0, "tags").as_object();
        Common {
            identifier: self.text("identifier"),
            name: self.text("name"),
            description: scalar(at(&self.0, "description")),
            tags: tags.map(|tags| {
                tags.iter()
                    .map(|(key, value)| (key.clone(), scalar(value).unwrap_or_default()))
                    .collect()
            }),
            org_identifier: self.text("orgIdentifier"),
            project_identifier: self.text("projectIdentifier"),
        }
    }

    /// Refuses a document whose value at `path` is not the request's. Absent counts as a value.
    pub fn expect(&self, what: &str, path: &str, requested: Option<&str>) -> Result<()> {
        let found = self.text(path);
        if found.as_deref() == requested {
            return Ok(());
        }
        let (requested, found) = (
            requested.unwrap_or("null"),
            found.as_deref().unwrap_or("null"),
        );
        Err(Error::invalid(format!(
            "Expected {what} in YAML to be [{requested}], but was [{found}]"
        )))
    }

    /// As [`expect`](Self::expect), but only when both sides have a value.
    pub fn agree(&self, what: &str, path: &str, requested: Option<&str>) -> Result<()> {
        if requested.is_some() && self.text(path).is_some() {
            self.expect(what, path, requested)
        } else {
            Ok(())
        }
    }
}

/// As the server reads a document into a tree.
pub(super) fn parse(text: &str) -> Result<Value> {
    read(text, Scalars::Typed)
}

/// As the server reads a document into its classes.
pub(super) fn as_written(text: &str) -> Result<Value> {
    read(text, Scalars::AsWritten)
}

fn read(text: &str, scalars: Scalars) -> Result<Value> {
    let reader = Reader {
        scalars,
        refuses_duplicates: true,
    };
    (reader.read(text)).map_err(|cause| Error::invalid(format!("Cannot read the yaml: {cause}")))
}

/// Prints a value afresh, so that layout, comments and key order are the server's.
pub(super) fn print(value: &Value) -> String {
    yaml::print(Printer::Jackson, value)
}

pub(super) fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        _ => None,
    }
}

/// Calls `visit` on every JSON object within a value, itself included.
pub(super) fn walk<'a>(value: &'a Value, visit: &mut impl FnMut(&'a Value)) {
    match value {
        Value::Object(properties) => {
            visit(value);
            properties.values().for_each(|inner| walk(inner, visit));
        }
        Value::Array(items) => items.iter().for_each(|inner| walk(inner, visit)),
        _ => {}
    }
}
