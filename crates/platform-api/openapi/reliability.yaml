paths:
  /cv/api/monitored-service:
    x-about: [monitored service]
    post: {operationId: create_monitored_service, requestBody: *json, responses: *done, x-scope: account}
  /cv/api/monitored-service/list:
    get: {operationId: list_monitored_services, responses: *page, x-reply: &monitored-service {wrapper: monitoredService}, x-paging: &by-offset [offset, pageSize]}
  /cv/api/monitored-service/{identifier}:
    x-about: [monitored service]
    parameters: [*identifier]
    get: {operationId: get_monitored_service, responses: *object, x-reply: *monitored-service}
    put: {operationId: update_monitored_service, requestBody: *json, responses: *done, x-scope: account}
    delete: {operationId: delete_monitored_service, responses: *done}

  /cv/api/notification-rule:
    x-about: [notification]
    x-secret-reply: true
    get: {operationId: list_reliability_rules, responses: *page, x-reply: &rule {wrapper: notificationRule}, x-paging: [pageNumber, pageSize]}
    post: {operationId: create_reliability_rule, requestBody: *json, responses: *done, x-scope: account}
  /cv/api/notification-rule/{identifier}:
    x-about: [notification]
    parameters: [*identifier]
    get: {operationId: get_reliability_rule, responses: *resource, x-reply: *rule, x-secret-reply: true}
    put: {operationId: update_reliability_rule, requestBody: *json, responses: *done, x-secret-reply: true}
    delete: {operationId: delete_reliability_rule, responses: *done}

  /cv/api/slo/v2:
    get: {operationId: list_slos, responses: *page, x-reply: &slo {wrapper: serviceLevelObjectiveV2}, x-paging: *by-offset}
  /cv/api/account/{account}/org/{org}/project/{project}/slo/v2:
    x-about: [slo]
    x-scope: account
    parameters:
      - &slo-account {name: account, in: path, required: true, schema: *text}
      - &slo-org {name: org, in: path, required: true, schema: *text}
      - &slo-project {name: project, in: path, required: true, schema: *text}
    post: {operationId: create_slo, requestBody: *json, responses: *done}
  /cv/api/account/{account}/org/{org}/project/{project}/slo/v2/identifier/{identifier}:
    x-about: [slo]
    x-scope: account
    parameters: [*slo-account, *slo-org, *slo-project, *identifier]
    get: {operationId: get_slo, responses: *resource, x-reply: *slo}
    put: {operationId: update_slo, requestBody: *json, responses: *done}
    delete: {operationId: delete_slo, responses: *done}
