use super::{Exception, route};

pub const EXCEPTIONS: &[Exception] = &[
    route(
        "GET /cv/api/monitored-service/list",
        &[
            "Harness-Account",
            "accountId",
            "orgIdentifier",
            "projectIdentifier",
            "offset",
            "pageSize",
        ],
        &[],
        "harness-core: MonitoredServiceResource",
    ),
    route(
        "GET /cv/api/slo/v2",
        &[
            "Harness-Account",
            "accountId",
            "orgIdentifier",
            "projectIdentifier",
            "offset",
            "pageSize",
        ],
        &[],
        "harness-core: ServiceLevelObjectiveV2Resource",
    ),
    route(
        "GET /cv/api/notification-rule",
        &[
            "Harness-Account",
            "accountId",
            "orgIdentifier",
            "projectIdentifier",
            "pageNumber",
            "pageSize",
        ],
        &[],
        "harness-core: NotificationRuleResource",
    ),
];
