//! Terraform's values, without their types.

use std::collections::BTreeMap;

use crate::Number;

/// A configuration, a plan or a state, or any part of one.
///
/// Objects and maps are both `Map`; lists and sets are both `List`. A block that may appear at
/// most once is its object or `Null`, although the CLI sees a list.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    /// Not known until apply.
    Unknown,
    Bool(bool),
    Number(Number),
    String(String),
    List(Vec<Value>),
    Map(BTreeMap<String, Value>),
}

impl Value {
    /// An attribute of an object. Every attribute of a null is null, and of an unknown, unknown.
    pub fn get(&self, name: &str) -> &Value {
        match self {
            Self::Map(entries) => entries.get(name).unwrap_or(&Self::Null),
            Self::Unknown => self,
            _ => &Self::Null,
        }
    }

    /// Follows a dotted path through nested objects.
    pub fn at(&self, path: &str) -> &Value {
        path.split('.').fold(self, Self::get)
    }

    /// Sets the attribute at a dotted path, making the objects on the way.
    pub fn set(&mut self, path: &str, value: Value) {
        if !matches!(self, Self::Map(_)) {
            *self = Self::Map(BTreeMap::new());
        }
        let Self::Map(entries) = self else { return };
        match path.split_once('.') {
            Some((name, rest)) => entries.entry(name.to_owned()).or_default().set(rest, value),
            None => drop(entries.insert(path.to_owned(), value)),
        }
    }

    /// The elements of a list or a set. Anything else has none.
    pub fn items(&self) -> &[Value] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// The entries of a map or an object. Anything else has none.
    pub fn entries(&self) -> &BTreeMap<String, Value> {
        static NONE: BTreeMap<String, Value> = BTreeMap::new();
        match self {
            Self::Map(entries) => entries,
            _ => &NONE,
        }
    }

    /// The text of a string. Anything else is empty.
    pub fn text(&self) -> &str {
        match self {
            Self::String(text) => text,
            _ => "",
        }
    }

    pub fn is_null(&self) -> bool {
        *self == Self::Null
    }

    pub fn is_unknown(&self) -> bool {
        *self == Self::Unknown
    }

    /// Null, or one of the values that SDKv2 stores in place of null: `""`, `false`, `0`, `[]`, `{}`.
    pub fn is_zero(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Unknown => false,
            Self::Bool(value) => !value,
            Self::Number(number) => number.as_f64() == Some(0.0),
            Self::String(text) => text.is_empty(),
            Self::List(items) => items.is_empty(),
            Self::Map(entries) => entries.is_empty(),
        }
    }

    pub fn is_wholly_known(&self) -> bool {
        !self.is_unknown() && self.children().all(Self::is_wholly_known)
    }

    /// The same value, with null for whatever is unknown.
    pub fn known_part(&self) -> Value {
        match self {
            Self::Unknown => Self::Null,
            Self::List(items) => items.iter().map(Self::known_part).collect(),
            Self::Map(entries) => entries
                .iter()
                .map(|(name, value)| (name.as_str(), value.known_part()))
                .collect(),
            other => other.clone(),
        }
    }

    /// This value, or `fallback` if it is null.
    pub fn or<'a>(&'a self, fallback: &'a Value) -> &'a Value {
        if self.is_null() { fallback } else { self }
    }

    /// The objects of a block: this one, or the elements of a block that repeats.
    pub fn objects(&self) -> impl Iterator<Item = &Value> {
        let all = [self].into_iter().chain(self.items());
        all.filter(|value| matches!(value, Self::Map(_)))
    }

    pub(crate) fn children(&self) -> impl Iterator<Item = &Value> {
        self.items().iter().chain(self.entries().values())
    }

    /// The value as JSON, in which unknown is null.
    pub fn to_json(&self) -> serde_json::Value {
        match self {
            Self::Null | Self::Unknown => serde_json::Value::Null,
            Self::Bool(value) => (*value).into(),
            Self::Number(number) => (**number).clone().into(),
            Self::String(text) => text.as_str().into(),
            Self::List(items) => items.iter().map(Self::to_json).collect(),
            Self::Map(entries) => entries
                .iter()
                .map(|(name, value)| (name.as_str(), value.to_json()))
                .collect(),
        }
    }
}

impl From<bool> for Value {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<i64> for Value {
    fn from(value: i64) -> Self {
        Self::Number(serde_json::Number::from(value).into())
    }
}

impl From<f64> for Value {
    fn from(value: f64) -> Self {
        serde_json::Number::from_f64(value).map_or(Self::Null, |it| Self::Number(it.into()))
    }
}

impl From<&str> for Value {
    fn from(value: &str) -> Self {
        Self::String(value.to_owned())
    }
}

impl From<String> for Value {
    fn from(value: String) -> Self {
        Self::String(value)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        items.into_iter().map(Into::into).collect()
    }
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Self {
        Self::List(items.into_iter().collect())
    }
}

impl<'a> FromIterator<(&'a str, Value)> for Value {
    fn from_iter<I: IntoIterator<Item = (&'a str, Value)>>(entries: I) -> Self {
        let owned = entries.into_iter().map(|(name, v)| (name.to_owned(), v));
        Self::Map(owned.collect())
    }
}
