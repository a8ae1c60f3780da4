//! What the engine keeps beside an object, in the part of the state that users do not see.

use std::time::SystemTime;

use base64::prelude::*;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::operation::STAMP;
use super::reprints::Reprints;
use super::written::Written;
use crate::{Attribute, Value};

/// A JSON object, which is what SDKv2 needs to find here if a user goes back to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Private {
    /// Which attributes were set when we last wrote the object. It tells our state from SDKv2's,
    /// which carries private data along while it turns nulls into zeros and back.
    #[serde(skip_serializing_if = "Option::is_none")]
    outline: Option<String>,
    /// The object has only what its import id said, and the next read fills it in.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) importing: bool,
    /// The object was imported, and has not been updated since.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) was_imported: bool,
    /// What the configuration set at the last create or update.
    #[serde(skip_serializing_if = "Option::is_none")]
    written: Option<Written>,
    /// The account that has the object.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) account: Option<String>,
    /// The object has been read since the last apply. If this process did not read it, an earlier
    /// plan did, and this process is the apply.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) awaits_apply: bool,
    #[serde(flatten)]
    pub(super) reprints: Reprints,
    /// The revision of the remote object that the state matches. See [`Items::Stamped`](crate::Items).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) stamp: Option<String>,
    /// When the object was made, if no read has found it yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) unread_since: Option<SystemTime>,
}

impl Private {
    /// What another provider left there is of no use to us, and is dropped.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        serde_json::from_slice(bytes).unwrap_or_default()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    /// Whether we wrote `object`, as opposed to inheriting it from SDKv2.
    pub(super) fn is_ours(&self, object: &Value) -> bool {
        self.outline.as_deref() == Some(&digest(&outline(object)))
    }

    /// The record of the last configuration, unless another provider has written `object` since.
    pub(super) fn written_in(&self, object: &Value) -> Option<&Written> {
        self.written.as_ref().filter(|_| self.is_ours(object))
    }

    /// For an update that may have got part of the way.
    pub(super) fn add_written(&mut self, more: &Written, has_arrived: impl Fn(&str) -> bool) {
        if let Some(written) = &mut self.written {
            written.add(more, has_arrived);
        }
    }

    /// Starts afresh after an apply.
    pub(super) fn record(&mut self, object: &Value, written: Written, account: Option<String>) {
        *self = Self {
            written: Some(written),
            account,
            reprints: std::mem::take(&mut self.reprints),
            unread_since: self.unread_since,
            ..Self::default()
        };
        self.claim(object);
    }

    pub(super) fn claim(&mut self, object: &Value) {
        self.outline = Some(digest(&outline(object)));
        self.importing = false;
    }

    /// Notes that the state now says what `remote` does.
    pub(super) fn agree_with(&mut self, remote: &Value) {
        self.stamp = Option::from_value(remote.get(STAMP));
        self.unread_since = None;
    }

    pub(super) fn disown(&mut self) {
        self.outline = None;
        self.written = None;
        self.was_imported = false;
    }
}

/// The names that are set, without their values. Elements are sorted, as the CLI reorders sets.
fn outline(value: &Value) -> String {
    let mut parts: Vec<String> = (value.entries().iter())
        .filter(|(_, value)| !value.is_null())
        .map(|(name, value)| format!("{name}{}", outline(value)))
        .chain(value.items().iter().map(outline))
        .collect();
    parts.sort();
    parts.dedup();
    format!("({})", parts.concat())
}

pub(super) fn digest(text: &str) -> String {
    BASE64_STANDARD_NO_PAD.encode(Sha256::digest(text))
}
