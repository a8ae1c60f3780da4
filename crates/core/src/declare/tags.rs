//! Tags, written `key:value` or `key`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::Attribute;
use crate::document::codec;
use crate::schema::{Kind, Order, Presence, Shape};
use crate::{Json, Value};

/// A set of tags, which the API takes as a map. A resource's field `x` of this type takes the
/// provider's default tags too, and gains an attribute `x_all`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(pub BTreeMap<String, String>);

/// A tag splits at its first colon, unless its key is quoted, as in `"aws:team":shop`. One with no
/// colon is a key with an empty value.
pub(crate) fn split_tag(tag: &str) -> (Cow<'_, str>, &str) {
    let (key, value) = tag.split_once(':').unwrap_or((tag, ""));
    quoted_key(tag).unwrap_or((key.into(), value))
}

pub(crate) fn join_tag(key: &str, value: &str) -> String {
    let key = match needs_quotes(key) {
        true => Json::from(key).to_string(),
        false => key.to_owned(),
    };
    match value {
        "" => key,
        _ => format!("{key}:{value}"),
    }
}

fn quoted_key(tag: &str) -> Option<(Cow<'_, str>, &str)> {
    let mut texts = serde_json::Deserializer::from_str(tag).into_iter::<String>();
    let key = (tag.starts_with('"').then(|| texts.next())??.ok()).filter(|it| needs_quotes(it))?;
    match tag.get(texts.byte_offset()..)? {
        "" => Some((key.into(), "")),
        rest => Some((key.into(), rest.strip_prefix(':')?)),
    }
}

fn needs_quotes(key: &str) -> bool {
    key.contains(':') || key.starts_with('"')
}

impl Attribute for Tags {
    const PRESENCE: Presence = Presence::Optional;

    fn shape() -> Shape {
        let tag = Shape {
            canonical: Some(|tag| {
                let (key, value) = split_tag(tag);
                join_tag(&key, value)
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
        Self(named.map(|(k, v)| (k.into_owned(), v.to_owned())).collect())
    }
}

impl From<Tags> for Value {
    fn from(tags: Tags) -> Self {
        let join = |(key, value): (String, String)| Value::String(join_tag(&key, &value));
        tags.0.into_iter().map(join).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_key_and_value_come_back_from_their_tag() {
        let texts = [
            "a", "a:b", ":", "\"a", "\"a\"", "b\":c", "\"a:b\"", "a\\", " \"a:b\"",
        ];
        for (key, value) in texts
            .iter()
            .flat_map(|key| texts.map(|value| (*key, value)))
        {
            assert_eq!(split_tag(&join_tag(key, value)), (key.into(), value));
            assert_eq!(split_tag(&join_tag(key, "")), (key.into(), ""));
        }
        assert_eq!(split_tag("\"a\":b:c"), ("\"a\"".into(), "b:c"));
    }
}
