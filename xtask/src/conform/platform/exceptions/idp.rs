use super::{Exception, parameters};

pub const EXCEPTIONS: &[Exception] = &[parameters(
    &[
        "GET /v1/entities/{place}/{kind}/{identifier}",
        "PUT /v1/entities/{place}/{kind}/{identifier}",
        "DELETE /v1/entities/{place}/{kind}/{identifier}",
        "PUT /v1/entities/{place}/{kind}/{identifier}/versions/{version}",
        "DELETE /v1/entities/{place}/{kind}/{identifier}/versions/{version}",
    ],
    &["accountIdentifier"],
    "harness-go-sdk: idp, where two fixes added it beside the header",
)];
