use super::{Exception, properties, route};

pub const EXCEPTIONS: &[Exception] = &[
    route(
        "POST /chaos/manager/api/query",
        &[],
        &["operationName", "query", "variables"],
        "harness-go-sdk: chaos/graphql.go. The emulator checks each query against the SDK's models",
    ),
    properties(
        &["experimenttemplate.Fault"],
        &["conditionsV2"],
        "harness-go-sdk: chaos/model_experimenttemplate_fault.go",
    ),
    properties(
        &[
            "infra_v2.KubernetesInfrastructureV2Details",
            "infra_v2.UpdateKubernetesInfrastructureV2Request",
        ],
        &["resources"],
        "harness-go-sdk: the models of these names, in chaos/",
    ),
    properties(
        &["security_governance.Workload"],
        &["namespaceLabels"],
        "harness-go-sdk: chaos/model_security_governance_workload.go",
    ),
];
