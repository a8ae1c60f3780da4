use super::{Exception, properties, route};

const RULES: &str = "harness-go-sdk: har/api_lifecycle.go";
const METADATA: &str = "harness-go-sdk: har/api_metadata.go";

const ACCOUNT: &[&str] = &["account_identifier"];
const SCOPE: &[&str] = &["account_identifier", "org_identifier", "project_identifier"];
const PAGED: &[&str] = &[
    "account_identifier",
    "org_identifier",
    "project_identifier",
    "page",
    "size",
];
const RULE: &[&str] = &[
    "name",
    "description",
    "action",
    "packageType",
    "applyTo.mode",
    "applyTo.registries",
    "criteria.match",
    "criteria.rules.type",
    "criteria.rules.config.value",
    "criteria.rules.config.unit",
    "filterConfig.packageType",
    "filterConfig.packageNameAllowedPattern",
    "filterConfig.versionNameAllowedPattern",
    "filterConfig.tagNameAllowedPattern",
    "filterConfig.groupIdAllowedPattern",
    "filterConfig.modelAllowedPattern",
    "filterConfig.datasetAllowedPattern",
    "schedule.expression",
    "schedule.timezone",
];

pub const EXCEPTIONS: &[Exception] = &[
    route("GET /har/api/v3/lifecycle/rules", PAGED, &[], RULES),
    route("POST /har/api/v3/lifecycle/rules", SCOPE, RULE, RULES),
    route("GET /har/api/v3/lifecycle/rules/{id}", SCOPE, &[], RULES),
    route("PUT /har/api/v3/lifecycle/rules/{id}", SCOPE, RULE, RULES),
    route(
        "DELETE /har/api/v3/lifecycle/rules/{id}",
        ACCOUNT,
        &[],
        RULES,
    ),
    route(
        "GET /har/api/v3/registries/{id}/metadata",
        ACCOUNT,
        &[],
        METADATA,
    ),
    route(
        "PUT /har/api/v3/registries/{id}/metadata",
        ACCOUNT,
        &["metadata.key", "metadata.value"],
        METADATA,
    ),
    properties(
        &["Registry", "RegistryRequest"],
        &["isPublic", "uuid"],
        "harness-go-sdk: har/model_registry.go",
    ),
    properties(
        &["Registry"],
        &["deletedAt"],
        "harness/harness: Registry in contracts/artifact/types.gen.go",
    ),
];
