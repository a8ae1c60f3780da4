use super::{Exception, parameters, properties, route};

pub const EXCEPTIONS: &[Exception] = &[
    parameters(
        &["PUT /ng/api/apikey/{identifier}"],
        &["accountIdentifier"],
        "harness-core: a key is refused unless the request names its account",
    ),
    properties(&["UserFilter"], &["emails"], "harness-core: UserFilter"),
    route(
        "PUT /authz/api/roleassignments/{identifier}",
        &["accountIdentifier", "orgIdentifier", "projectIdentifier"],
        &[
            "identifier",
            "roleIdentifier",
            "resourceGroupIdentifier",
            "principal.type",
            "principal.identifier",
            "principal.scopeLevel",
            "disabled",
            "managed",
        ],
        "harness-core: RoleAssignmentResource",
    ),
];
