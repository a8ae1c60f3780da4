use super::{Exception, parameters, properties, route};

const MOVE: &[&str] = &[
    "accountIdentifier",
    "orgIdentifier",
    "projectIdentifier",
    "environmentIdentifier",
    "moveConfigType",
    "connectorRef",
    "repoName",
    "branch",
    "filePath",
    "commitMsg",
    "isNewBranch",
    "baseBranch",
];

pub const EXCEPTIONS: &[Exception] = &[
    route(
        "POST /ng/api/servicesV2/move-config/{service}",
        MOVE,
        &[],
        "harness-core: ServiceResourceV2",
    ),
    route(
        "POST /ng/api/environmentsV2/move-config/{environment}",
        MOVE,
        &[],
        "harness-core: EnvironmentResourceV2",
    ),
    route(
        "POST /ng/api/infrastructures/move-config/{infrastructure}",
        MOVE,
        &[],
        "harness-core: InfrastructureResource",
    ),
    route(
        "POST /ng/api/serviceOverrides/v2/list",
        &[
            "accountIdentifier",
            "orgIdentifier",
            "projectIdentifier",
            "page",
            "size",
        ],
        &[],
        "harness-core: ServiceOverridesResource",
    ),
    parameters(
        &[
            "GET /ng/api/servicesV2/{service}",
            "GET /ng/api/environmentsV2/{environment}",
            "GET /ng/api/infrastructures/{infrastructure}",
            "GET /ng/api/serviceOverrides/get-with-yaml/{override}",
        ],
        &["Load-From-Cache"],
        "harness-core: the resource class of each",
    ),
    parameters(
        &[
            "GET /ng/api/environmentsV2/{environment}",
            "GET /ng/api/infrastructures/{infrastructure}",
        ],
        &["parentEntityConnectorRef", "parentEntityRepoName"],
        "harness-core: GitEntityFindInfoDTO",
    ),
    properties(
        &[
            "ServiceResponseDetails",
            "EnvironmentResponseDetails",
            "InfrastructureResponseDto",
            "ServiceOverridesResponseDtov2",
        ],
        &["storeType"],
        "harness-core: the response class of each",
    ),
    // The description names the reply's schema as that of the request.
    properties(
        &["ProviderUpdateResponse"],
        &["name", "description", "spec"],
        "harness-go-sdk: ProviderUpdateRequest",
    ),
];
