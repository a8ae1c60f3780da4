//! Places in a document.

use std::borrow::Cow;
use std::fmt;

use super::{Document, Json};

/// A dotted path, in which a number indexes an array. The empty path is the object itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location(Cow<'static, str>);

impl Location {
    pub fn new(path: &'static str) -> Self {
        Self(path.into())
    }

    pub(crate) fn under(self, prefix: &Location) -> Self {
        match (prefix.as_str(), self.as_str()) {
            ("", _) => self,
            (_, "") => prefix.clone(),
            (prefix, path) => Self(format!("{prefix}.{path}").into()),
        }
    }

    pub(crate) fn is_inline(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn last_step(&self) -> &str {
        self.0.rsplit('.').next().unwrap_or_default()
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// A fixed value at a fixed place, such as the tag that names a variant.
#[derive(Clone, Debug, PartialEq)]
pub struct Constant {
    pub location: Location,
    pub value: Json,
}

impl Constant {
    pub fn new(path: &'static str, value: impl Into<Json>) -> Self {
        Self {
            location: Location::new(path),
            value: value.into(),
        }
    }

    pub(crate) fn under(mut self, prefix: &Location) -> Self {
        self.location = self.location.under(prefix);
        self
    }

    /// Servers leave out a flag that is off, so absent counts as `false`.
    pub(crate) fn holds_in(&self, document: &Document) -> bool {
        let found = document.at(self.location.as_str());
        *found.unwrap_or(&Json::Bool(false)) == self.value
    }
}

/// Reaches into a document by dotted path, without panicking on any shape.
pub trait DocumentExt {
    /// The value at `path`, unless it is absent or null.
    fn at(&self, path: &str) -> Option<&Json>;

    /// Puts `value` at `path`. An object is merged into one that is already there.
    fn put(&mut self, path: &str, value: impl Into<Json>);

    /// Removes the value at `path` and returns it, unless it is absent or null.
    fn take(&mut self, path: &str) -> Option<Json>;

    /// The string at `path`, unless it is empty.
    fn text_at(&self, path: &str) -> Option<&str> {
        self.at(path)?.as_str().filter(|text| !text.is_empty())
    }

    /// Removes the object at `path` and returns it.
    fn take_object(&mut self, path: &str) -> Option<Document> {
        match self.take(path)? {
            Json::Object(object) => Some(object),
            _ => None,
        }
    }
}

impl DocumentExt for Document {
    fn at(&self, path: &str) -> Option<&Json> {
        let mut steps = path.split('.');
        let first = self.get(steps.next()?)?;
        let found = steps.try_fold(first, |json, step| match json {
            Json::Array(items) => items.get(step.parse::<usize>().ok()?),
            other => other.get(step),
        });
        found.filter(|json| !json.is_null())
    }

    fn put(&mut self, path: &str, value: impl Into<Json>) {
        let mut root = Json::Object(std::mem::take(self));
        let mut steps = path.split('.').filter(|step| !step.is_empty());
        if let Some(target) = steps.try_fold(&mut root, make_step) {
            merge(target, value.into());
        }
        if let Json::Object(document) = root {
            *self = document;
        }
    }

    fn take(&mut self, path: &str) -> Option<Json> {
        let taken = match path.split_once('.') {
            None => self.remove(path),
            Some((step, rest)) => match (self.get_mut(step)?, rest.split_once('.')) {
                (Json::Object(inner), _) => inner.take(rest),
                (Json::Array(items), Some((index, rest))) => {
                    let item = items.get_mut(index.parse::<usize>().ok()?)?;
                    item.as_object_mut()?.take(rest)
                }
                _ => None,
            },
        };
        taken.filter(|json| !json.is_null())
    }
}

/// Steps into `json`, making the array or the object that the step needs.
fn make_step<'a>(json: &'a mut Json, step: &str) -> Option<&'a mut Json> {
    let Ok(index) = step.parse::<usize>() else {
        if !json.is_object() {
            *json = Document::new().into();
        }
        return Some(json.as_object_mut()?.entry(step).or_insert(Json::Null));
    };
    if !json.is_array() {
        *json = Json::Array(Vec::new());
    }
    let items = json.as_array_mut()?;
    items.resize(items.len().max(index + 1), Json::Null);
    items.get_mut(index)
}

fn merge(target: &mut Json, addition: Json) {
    match (target, addition) {
        (Json::Object(target), Json::Object(addition)) => {
            for (key, value) in addition {
                merge(target.entry(key).or_insert(Json::Null), value);
            }
        }
        (target, addition) => *target = addition,
    }
}
