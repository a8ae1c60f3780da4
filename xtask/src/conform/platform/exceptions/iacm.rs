use super::{Exception, properties};

pub const EXCEPTIONS: &[Exception] = &[properties(
    &[
        "IacmUpdateWorkspaceRequestBody",
        "IacmShowWorkspaceResponseBody",
    ],
    &["ccm_cost_enabled"],
    "harness/mcp-server: the fields of a workspace",
)];
