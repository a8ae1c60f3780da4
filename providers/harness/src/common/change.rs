//! What does and does not count as a change.

use provider_core::{Codec, Text, TextKind, codec};

/// Text that Harness stores without the white space around it.
pub type Trimmed = Text<TrimmedRule>;

pub struct TrimmedRule;

impl TextKind for TrimmedRule {
    fn canonical(text: &str) -> String {
        text.trim().to_owned()
    }
}

/// Sends a [`Trimmed`] or a [`Name`] without that white space, where Harness would refuse it.
pub const TRIMMED: Codec = Codec {
    encode: |json| Ok(json.as_str().map(|text| text.trim().into()).unwrap_or(json)),
    ..codec::PLAIN
};

/// For `replace_when`, on an argument whose presence decides what kind of object this is.
pub fn comes_or_goes(old: &Option<String>, new: &Option<String>) -> bool {
    old.is_some() != new.is_some()
}
