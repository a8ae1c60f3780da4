//! Moments, which Harness counts in milliseconds.

use std::time::{Duration, UNIX_EPOCH};

use provider_core::{Codec, Json};

/// The first moment that RFC 3339 cannot write.
const YEAR_10000: u64 = 253_402_300_800_000;

/// Reads as RFC 3339, which Terraform's date functions take. Any other text stays as it is.
pub const TIMESTAMP: Codec = Codec {
    encode: Ok,
    decode: |json| Ok(to_rfc_3339(json).map_or_else(|| json.clone(), Json::from)),
};

fn to_rfc_3339(json: &Json) -> Option<String> {
    let millis = json.as_u64().or_else(|| json.as_str()?.parse().ok())?;
    let moment = UNIX_EPOCH.checked_add(Duration::from_millis(millis))?;
    (millis < YEAR_10000).then(|| humantime::format_rfc3339_seconds(moment).to_string())
}
