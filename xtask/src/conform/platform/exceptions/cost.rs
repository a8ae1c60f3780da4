use super::{Exception, route};

pub const EXCEPTIONS: &[Exception] = &[route(
    "GET /lw/api/accounts/{account}/schedules",
    &[
        "accountIdentifier",
        "cloud_account_id",
        "res_id",
        "res_type",
    ],
    &[],
    "harness-core-ui: src/services/lw/index.tsx",
)];
