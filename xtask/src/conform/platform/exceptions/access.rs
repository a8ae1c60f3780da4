use super::{Exception, parameters};

pub const EXCEPTIONS: &[Exception] = &[parameters(
    &["PUT /ng/api/apikey/{identifier}"],
    &["accountIdentifier"],
    "harness-core: a key is refused unless the request names its account",
)];
