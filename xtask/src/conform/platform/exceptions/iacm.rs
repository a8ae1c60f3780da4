use super::{Exception, properties};

pub const EXCEPTIONS: &[Exception] = &[
    properties(
        &[
            "IacmUpdateWorkspaceRequestBody",
            "IacmShowWorkspaceResponseBody",
        ],
        &["ccm_cost_enabled"],
        "harness/mcp-server: the fields of a workspace",
    ),
    properties(
        &["Provider"],
        &["providerResponseInfo[warehouse]"],
        "harness-go-sdk: the registry's list reuses the model of OAuth providers, though there `type` is a name and picks no variant",
    ),
];
