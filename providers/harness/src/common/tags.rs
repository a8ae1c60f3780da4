//! Tags, whose names and values Harness stores without the white space around them.

use std::collections::BTreeMap;

use provider_core::schema::{Kind, Presence, Shape};
use provider_core::{Attribute, Codec, Json, Tags, Value, codec};

/// As [`Tags`], except that `team: web` is the same as `team:web`.
#[derive(Default, PartialEq)]
pub struct TrimmedTags(pub BTreeMap<String, String>);

impl Attribute for TrimmedTags {
    const PRESENCE: Presence = Presence::Optional;

    fn shape() -> Shape {
        let mut shape = Tags::shape();
        if let Kind::Many(_, tag) = &mut shape.kind {
            tag.canonical = Some(canonical);
        }
        // In an upsert, a name that Harness has yet to trim would delete the tag that it means.
        shape.codec = Some(Codec {
            encode: |json| {
                let tags = json.as_array().into_iter().flatten();
                (codec::TAG_MAP.encode)(tags.filter_map(Json::as_str).map(canonical).collect())
            },
            ..codec::TAG_MAP
        });
        shape
    }

    fn from_value(value: &Value) -> Self {
        let Tags(tags) = Tags::from_value(value);
        let trimmed = |(name, value): (String, String)| (name.trim().into(), value.trim().into());
        Self(tags.into_iter().map(trimmed).collect())
    }
}

fn canonical(tag: &str) -> String {
    let TrimmedTags(tags) = TrimmedTags::from_value(&Value::List(vec![tag.into()]));
    let tags = Value::from(Tags(tags));
    tags.items().iter().map(Value::text).collect()
}
