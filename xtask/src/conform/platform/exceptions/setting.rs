use super::{Exception, route};

const SOURCE: &str = "harness-core: SettingsResource";

pub const EXCEPTIONS: &[Exception] = &[
    route(
        "GET /ng/api/settings",
        &[
            "accountIdentifier",
            "orgIdentifier",
            "projectIdentifier",
            "category",
        ],
        &[],
        SOURCE,
    ),
    route(
        "PUT /ng/api/settings",
        &["accountIdentifier", "orgIdentifier", "projectIdentifier"],
        &["identifier", "value", "allowOverrides", "updateType"],
        SOURCE,
    ),
];
