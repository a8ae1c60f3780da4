//! A document as data, for an API that takes JSON and for files that a program printed.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{Document, Error, Key, Meaning, Result, plain};

impl Document {
    /// This loses how numbers are spelt, so it is never for text that is sent back as YAML.
    ///
    /// Aliases and `<<` are resolved. Only `true` and `false` are booleans, and a number that JSON
    /// cannot hold stays text.
    pub fn to_json(&self) -> Result<Value> {
        match self.sequel {
            Some(_) => Err(Error::SeveralDocuments),
            None => Ok(json(self.meaning().resolved())),
        }
    }
}

impl Meaning {
    /// With aliases and `<<` written out.
    #[must_use]
    pub fn resolved(self) -> Self {
        let each = |items: Vec<Self>| items.into_iter().map(Self::resolved).collect();
        match self {
            Self::Alias(_, Some(target)) => target.resolved(),
            Self::Tagged(tag, inner) => Self::Tagged(tag, inner.resolved().into()),
            Self::List(items) => Self::List(each(items)),
            Self::Set(items) => Self::Set(each(items)),
            Self::Map(entries) => {
                let entries = entries.into_iter().map(|(k, v)| (k, v.resolved()));
                Self::Map(merged(entries.collect()))
            }
            scalar => scalar,
        }
    }
}

fn merged(mut entries: BTreeMap<Key, Meaning>) -> BTreeMap<Key, Meaning> {
    let [_, merge] = Key::spellings("<<");
    let bases = match entries.remove(&merge) {
        Some(Meaning::List(bases)) => bases,
        base => Vec::from_iter(base),
    };
    for base in bases {
        let inherited = match base {
            Meaning::Map(inherited) => inherited,
            other => [(merge.clone(), other)].into(),
        };
        for (key, value) in inherited {
            entries.entry(key).or_insert(value);
        }
    }
    entries
}

fn json(meaning: Meaning) -> Value {
    match meaning {
        Meaning::Null => Value::Null,
        Meaning::Text(text) | Meaning::Alias(text, _) => text.into(),
        Meaning::Bare(text) => match (text.to_lowercase().parse(), plain::number(&text)) {
            (Ok(flag), _) => Value::Bool(flag),
            (_, Some(number)) => number.into(),
            _ => text.into(),
        },
        Meaning::Tagged(tag, inner) => match inner.text() {
            Some(text) if tag == "tag:yaml.org,2002:str" => text.into(),
            _ => json(*inner),
        },
        Meaning::List(items) | Meaning::Set(items) => items.into_iter().map(json).collect(),
        Meaning::Map(entries) => (entries.into_iter())
            .map(|(key, value)| (key.text, json(value)))
            .collect(),
    }
}
