use super::{Exception, route};

pub const EXCEPTIONS: &[Exception] = &[route(
    "GET /dashboard/folders",
    &["accountId"],
    &[],
    "the Go provider: listDashboardFolders",
)];
