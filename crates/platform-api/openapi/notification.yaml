# A reply need not name the account.
paths:
  /v1/notification-channels:
    x-about: [notification channel]
    x-secret-reply: true
    get: {operationId: list_notification_channels, responses: *bare-array, x-reply: &account {add: {account: account}}, x-paging: *by-limit}
    post: {operationId: create_notification_channel, requestBody: *json, x-body: *account, responses: *bare-object, x-reply: *account}
  /v1/notification-channels/{identifier}:
    x-about: [notification channel]
    x-secret-reply: true
    parameters: [*identifier]
    get: {operationId: get_notification_channel, responses: *bare-object, x-reply: *account}
    put: {operationId: update_notification_channel, requestBody: *json, x-body: *account, responses: *bare-object}
    delete: {operationId: delete_notification_channel, responses: *done}

  /v1/notification-rules:
    x-about: [notification rule]
    get: {operationId: list_central_rules, responses: *bare-array, x-reply: *account, x-paging: *by-limit}
    post: {operationId: create_central_rule, requestBody: *json, responses: *bare-object, x-reply: *account}
  /v1/notification-rules/{identifier}:
    x-about: [notification rule]
    parameters: [*identifier]
    get: {operationId: get_central_rule, responses: *bare-object, x-reply: *account}
    put: {operationId: update_central_rule, requestBody: *json, responses: *bare-object}
    delete: {operationId: delete_central_rule, responses: *done}

  /v1/default-notification-template-set:
    x-about: [default notification template set]
    x-body: &set-body {without: [org, project]}
    x-reply: &set-reply {wrapper: default_notification_template_set, lift: [created, updated], add: {org: org, project: project}}
    get: {operationId: list_template_sets, responses: *bare-array, x-paging: *by-limit}
    post: {operationId: create_template_set, requestBody: *json, responses: *bare-object}
  /v1/default-notification-template-set/{identifier}:
    x-about: [default notification template set, template]
    x-body: *set-body
    x-reply: *set-reply
    parameters: [*identifier]
    get: {operationId: get_template_set, responses: *bare-object}
    put: {operationId: update_template_set, requestBody: *json, responses: *bare-object}
    delete: {operationId: delete_template_set, responses: *done}
