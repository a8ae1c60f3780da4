//! The fields that nearly every object has, and their rules.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::json;

use super::error::{Error, Result};
use super::kind::Kind;
use super::scope::Scope;
use super::store::{Key, Object};

pub(super) const DEFAULT_COLOR: &str = "#0063F7";

const KEYWORDS: [&str; 24] = [
    "or",
    "and",
    "eq",
    "ne",
    "lt",
    "gt",
    "le",
    "ge",
    "div",
    "mod",
    "not",
    "null",
    "true",
    "false",
    "new",
    "var",
    "return",
    "step",
    "parallel",
    "stepGroup",
    "org",
    "account",
    "class",
    "shellScriptProvisioner",
];

pub(super) type Tags = BTreeMap<String, String>;

/// To be flattened into the body of a request.
#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Common {
    pub identifier: Option<String>,
    pub name: Option<String>,
    pub description: Option<String>,
    pub tags: Option<Tags>,
    pub org_identifier: Option<String>,
    pub project_identifier: Option<String>,
}

impl Common {
    /// The scope that the body names.
    pub fn scope(&self) -> Result<Scope> {
        Scope::new(
            self.org_identifier.as_deref(),
            self.project_identifier.as_deref(),
        )
    }

    /// An object with these fields, once the identifier and the tags have passed.
    pub fn object(&self, kind: &Kind, scope: &Scope) -> Result<Object> {
        let identifier = self.identifier.as_deref().unwrap_or_default();
        check_identifier("identifier", identifier)?;
        let tags = self.tags.clone().unwrap_or_default();
        if tags.len() > 128 {
            return Err(Error::field("tags", "size must be between 0 and 128"));
        }
        let fields = json!({
            "identifier": identifier, "name": self.name, "description": self.description, "tags": tags,
            "orgIdentifier": scope.org, "projectIdentifier": scope.project,
        });
        Ok(Object::new(Key::new(kind, scope, identifier), fields))
    }

    /// As [`object`](Self::object), for the kinds whose name and description have rules too.
    pub fn named_object(&self, kind: &Kind, scope: &Scope) -> Result<Object> {
        let object = self.object(kind, scope)?;
        check_name(object.text("name"))?;
        if object.text("description").chars().count() > 1024 {
            return Err(Error::field(
                "description",
                "size must be between 0 and 1024",
            ));
        }
        Ok(object)
    }
}

pub(super) fn check_identifier(field: &str, identifier: &str) -> Result<()> {
    if identifier.is_empty() {
        Err(Error::field(field, "cannot be empty"))
    } else if !is_identifier(identifier) {
        Err(Error::field(
            field,
            "can be 128 characters long and can only contain alphanumeric, underscore and $ characters, and not start with a number or $",
        ))
    } else if KEYWORDS.contains(&identifier) {
        Err(Error::field(
            field,
            format!("{identifier} is a keyword, so cannot be used"),
        ))
    } else {
        Ok(())
    }
}

pub(crate) fn is_identifier(identifier: &str) -> bool {
    identifier.len() <= 128
        && identifier.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && identifier
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "_$".contains(letter))
}

fn check_name(name: &str) -> Result<()> {
    if name.trim().is_empty() {
        Err(Error::field("name", "cannot be empty."))
    } else if !name
        .chars()
        .all(|letter| letter.is_ascii_alphanumeric() || " -_./".contains(letter))
    {
        Err(Error::field(
            "name",
            "can only have a-z, A-Z, 0-9, space, -, _, . and /",
        ))
    } else if name.len() > 128 {
        Err(Error::field(
            "name",
            "cannot be more than 128 characters long.",
        ))
    } else {
        Ok(())
    }
}

/// A string that is there and not empty.
pub(super) fn non_empty(text: &Option<String>) -> Option<&str> {
    text.as_deref().filter(|text| !text.is_empty())
}

pub(super) fn required<'a>(field: &str, text: &'a Option<String>) -> Result<&'a str> {
    non_empty(text).ok_or_else(|| Error::field(field, "must not be null"))
}

/// A value of one of the server's enums.
pub(super) fn one_of<'a>(field: &str, value: Option<&'a str>, allowed: &[&str]) -> Result<&'a str> {
    match value {
        None | Some("") => Err(Error::field(field, "must not be null")),
        Some(value) if allowed.contains(&value) => Ok(value),
        Some(value) => Err(Error::unreadable(format!(
            "{field} \"{value}\" is not one of [{}]",
            allowed.join(", ")
        ))),
    }
}

/// What a Java set does to a list. The order is seldom the one sent, so a client cannot lean on it.
pub(super) fn as_set(items: impl IntoIterator<Item = String>) -> Vec<String> {
    items
        .into_iter()
        .collect::<BTreeSet<_>>()
        .into_iter()
        .rev()
        .collect()
}
