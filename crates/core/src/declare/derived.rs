//! What the function of a `derived` field is told beside the configuration.

use crate::Value;

pub struct Prior<'a> {
    /// The whole object. Null for a new one.
    pub state: &'a Value,
    pub omission: Omission,
    /// Empty while the provider's settings are not known.
    pub account: &'a str,
    pub has_default_tags: bool,
    /// The default tags, if they are to be added to YAML. They may be unknown.
    pub yaml_tags: &'a Value,
    /// The plan has left the value unknown, and the write is about to be made.
    pub is_applying: bool,
}

/// Why an argument has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omission {
    NeverWritten,
    /// The last configuration that was applied had it.
    Dropped,
    /// It is written as `""`, `false` or `[]`.
    WrittenEmpty,
    /// The object is new, or its state has no record of the last configuration.
    Unrecorded,
}
