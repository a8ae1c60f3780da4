//! What a configuration can rely on. It holds more than the CLI's schema, which has no defaults,
//! allowed values or rules.

use std::collections::{BTreeMap, BTreeSet};

use provider_core::Json;
use provider_core::engine::show_form;
use provider_core::schema::{Block, Count, Field, Kind, OnChange, Order, Presence, Shape};
use serde::{Deserialize, Serialize};

use crate::Product;

/// By subject: `provider`, `resource/harness_project`, `identity/harness_project` and so on.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Contract(pub(super) BTreeMap<String, Terms>);

/// The contract of one type. Fields go by their dotted paths.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Terms {
    #[serde(skip_serializing_if = "is_default")]
    pub aliases: BTreeSet<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub import_ids: BTreeSet<String>,
    pub fields: BTreeMap<String, FieldTerms>,
    /// Pairs that cannot both be set.
    #[serde(skip_serializing_if = "is_default")]
    pub conflicts: BTreeSet<(String, String)>,
    /// Pairs whose first cannot be set without the second.
    #[serde(skip_serializing_if = "is_default")]
    pub needs: BTreeSet<(String, String)>,
    /// Blocks, each with fields of which one must be set.
    #[serde(skip_serializing_if = "is_default")]
    pub choices: BTreeSet<(String, BTreeSet<String>)>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct FieldTerms {
    pub shape: String,
    #[serde(skip_serializing_if = "is_default")]
    pub role: Role,
    #[serde(skip_serializing_if = "is_default")]
    pub default: Json,
    #[serde(skip_serializing_if = "is_default")]
    pub allowed: BTreeSet<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub bounds: Option<(i64, i64)>,
    #[serde(skip_serializing_if = "is_default")]
    pub sensitive: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub replaces: bool,
}

/// Who sets a field.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    Required,
    #[default]
    Optional,
    ReadOnly,
}

impl Role {
    pub fn of(field: &Field) -> Self {
        match field.presence {
            Presence::Required => Self::Required,
            _ if field.is_argument() => Self::Optional,
            _ => Self::ReadOnly,
        }
    }
}

impl Contract {
    pub fn of(product: &Product) -> Self {
        let settings = Terms::of(&product.catalog.settings);
        let mut subjects = BTreeMap::from([("provider".to_owned(), settings)]);
        for t in product.types() {
            let terms = Terms {
                aliases: t.aliases.iter().map(|&alias| alias.to_owned()).collect(),
                import_ids: t.import_forms.iter().copied().map(show_form).collect(),
                ..Terms::of(t.block)
            };
            subjects.insert(t.subject(), terms);
            for (tag, block) in [("identity", t.identity), ("list", t.list_filter.as_ref())] {
                subjects.extend(block.map(|b| (format!("{tag}/{}", t.name), Terms::of(b))));
            }
        }
        Self(subjects)
    }

    pub(crate) fn subjects(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

impl Terms {
    fn of(block: &Block) -> Self {
        let mut terms = Self::default();
        terms.add(block, "");
        terms
    }

    fn add(&mut self, block: &Block, place: &str) {
        let path = |name: &str| format!("{place}.{name}").trim_start_matches('.').to_owned();
        for field in &block.fields {
            self.fields.insert(path(field.name), FieldTerms::of(field));
            (self.needs).extend(field.requires.map(|other| (path(field.name), path(other))));
            if let Some(nested) = field.shape.block() {
                self.add(nested, &path(field.name));
            }
        }
        for rule in &block.rules {
            let names: BTreeSet<_> = rule.names.iter().map(|name| path(name)).collect();
            let pairs = (names.iter()).flat_map(|a| names.iter().map(|b| (a.clone(), b.clone())));
            match rule.count {
                Count::ExactlyOne | Count::AtMostOne => {
                    self.conflicts.extend(pairs.filter(|(a, b)| a < b));
                }
                Count::AllOrNone => self.needs.extend(pairs.filter(|(a, b)| a != b)),
                Count::AtLeastOne => {}
            }
            if matches!(rule.count, Count::ExactlyOne | Count::AtLeastOne) {
                self.choices.insert((place.to_owned(), names));
            }
        }
    }
}

impl FieldTerms {
    fn of(field: &Field) -> Self {
        let allowed = field.shape.element().allowed.iter();
        // A single block is a list to the CLI, so letting it repeat only widens its bounds.
        let (shape, bounds) = if field.is_wrapped() {
            ("list of object".to_owned(), Some((i64::MIN, 1)))
        } else {
            let range = field.between.as_ref();
            (shape(&field.shape), range.map(|r| (*r.start(), *r.end())))
        };
        Self {
            shape,
            role: Role::of(field),
            default: field.default.to_json(),
            allowed: allowed.map(|&value| value.to_owned()).collect(),
            bounds,
            sensitive: field.sensitive,
            replaces: field.on_change == OnChange::Replace,
        }
    }
}

fn shape(of: &Shape) -> String {
    match &of.kind {
        Kind::String => "string".to_owned(),
        Kind::Bool => "bool".to_owned(),
        Kind::Int => "whole number".to_owned(),
        Kind::Float => "number".to_owned(),
        Kind::Many(Order::Set, element) => format!("set of {}", shape(element)),
        Kind::Many(_, element) => format!("list of {}", shape(element)),
        Kind::Map(element) => format!("map of {}", shape(element)),
        Kind::Object(_) => "object".to_owned(),
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
