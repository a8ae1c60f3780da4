//! Tags, written `key:value` or `key`.

use std::collections::BTreeMap;

use super::Attribute;
use crate::Value;
use crate::document::codec;
use crate::schema::{Kind, Order, Presence, Shape};

/// A set of tags, which the API takes as a map. A resource's `tags` field takes the provider's
/// default tags too, and gains a `tags_all` attribute.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(pub BTreeMap<String, String>);

/// A tag splits at its first colon. One with no colon is a key with an empty value.
pub fn split_tag(tag: &str) -> (&str, &str) {
    tag.split_once(':').unwrap_or((tag, ""))
}

impl Attribute for Tags {
    const PRESENCE: Presence = Presence::Optional;

    fn shape() -> Shape {
        let tag = Shape {
            canonical: Some(|tag| match split_tag(tag) {
                (key, "") => key.to_owned(),
                _ => tag.to_owned(),
            }),
            ..Shape::new(Kind::String)
        };
        Shape {
            codec: Some(codec::TAG_MAP),
            tags: true,
            takes_default_tags: true,
            ..Shape::many(Order::Set, tag)
        }
    }

    fn from_value(value: &Value) -> Self {
        let tags = value.items().iter().map(|tag| split_tag(tag.text()));
        let named = tags.filter(|(key, _)| !key.is_empty());
        Self(named.map(|(k, v)| (k.to_owned(), v.to_owned())).collect())
    }
}

impl From<Tags> for Value {
    fn from(tags: Tags) -> Self {
        let join = |(key, value): (String, String)| match value.as_str() {
            "" => Value::String(key),
            _ => Value::String(format!("{key}:{value}")),
        };
        tags.0.into_iter().map(join).collect()
    }
}
