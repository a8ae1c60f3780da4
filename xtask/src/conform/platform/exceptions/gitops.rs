use super::{Exception, parameters, properties};

pub const EXCEPTIONS: &[Exception] = &[
    parameters(
        &[
            "POST /gitops/api/v1/agents",
            "PUT /gitops/api/v1/agents/{identifier}",
            "POST /gitops/api/v1/agents/{agent}/deployment-spec/yaml",
            "POST /gitops/api/v1/agents/{agent}/operator/yaml",
            "POST /gitops/api/v1/applicationsets",
            "POST /gitops/api/v1/clusters",
            "POST /gitops/api/v1/repocreds",
            "POST /gitops/api/v1/repositories",
            "POST /gitops/api/v2/agents/{agent}/appprojectsmapping",
            "PUT /gitops/api/v2/agents/{agent}/appprojectsmapping/{identifier}",
        ],
        &["accountIdentifier"],
        "our client names the account in every query; these routes take it from the body, which has it too",
    ),
    parameters(
        &[
            "POST /gitops/api/v1/agents/{agent}/applications",
            "PUT /gitops/api/v1/agents/{agent}/applications/{name}",
        ],
        &["repoIdentifiers"],
        "harness-go-sdk: api_applications.go repeats it for each repository",
    ),
    properties(
        &["V1Json", "RuntimeRawExtension"],
        &["*"],
        "the Go provider's application set: a reply has free-form JSON bare, not under `raw`",
    ),
    properties(
        &["ApplicationsApplicationSetRolloutStep"],
        &["maxUpdate"],
        "harness-go-sdk: IntstrIntOrString reads a bare number or string",
    ),
];
