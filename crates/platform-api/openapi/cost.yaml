# Replies under /lw hold their result in `response`, which is null for an object that is gone.
paths:
  /lw/api/accounts/{account}/autostopping/v2/rules:
    x-scope: account
    x-about: [rule]
    parameters: [&account {name: account, in: path, required: true, schema: *text}]
    post: {operationId: create_stopping_rule, requestBody: *json, responses: *bare-object}
  /lw/api/accounts/{account}/autostopping/v2/rules/{identifier}:
    x-scope: account
    x-about: [rule]
    parameters: [*account, *identifier]
    get: {operationId: get_stopping_rule, responses: *bare-object}
    put: {operationId: update_stopping_rule, requestBody: *json, responses: *done}
  /lw/api/accounts/{account}/autostopping/rules:
    x-scope: account
    parameters: [*account]
    get: {operationId: list_stopping_rules, responses: *bare-object}
  /lw/api/accounts/{account}/autostopping/rules/{identifier}:
    x-scope: account
    x-about: [rule]
    parameters: [*account, *identifier]
    delete: {operationId: delete_stopping_rule, responses: *done}

  /lw/api/accounts/{account}/autostopping/loadbalancers:
    x-scope: account
    x-about: [load balancer]
    x-secret-reply: true
    parameters: [*account]
    get:
      operationId: list_load_balancers
      parameters: [{name: cloud_account_id, in: query, required: true, schema: *text}]
      responses: *bare-object
    post: {operationId: create_load_balancer, requestBody: *json, responses: *bare-object}
    put: {operationId: update_load_balancer, requestBody: *json, responses: *done}
    delete: {operationId: delete_load_balancers, requestBody: *json, responses: *done}
  /lw/api/accounts/{account}/autostopping/loadbalancers/{identifier}:
    x-scope: account
    x-about: [load balancer]
    x-secret-reply: true
    parameters: [*account, *identifier]
    get: {operationId: get_load_balancer, responses: *bare-object}

  /lw/api/accounts/{account}/schedules:
    x-scope: account
    x-about: [schedule]
    parameters: [*account]
    get:
      operationId: list_stopping_schedules
      parameters:
        - {name: cloud_account_id, in: query, required: true, schema: *text}
        - {name: res_id, in: query, required: true, schema: *text}
        - {name: res_type, in: query, required: true, schema: *text}
      responses: *bare-object
    post: {operationId: save_stopping_schedule, requestBody: *json, responses: *bare-object}
  /lw/api/accounts/{account}/schedules/{identifier}:
    x-scope: account
    x-about: [schedule]
    parameters: [*account, *identifier]
    get: {operationId: get_stopping_schedule, responses: *bare-object}
    delete: {operationId: delete_stopping_schedule, responses: *done}

  /lw/api/accounts/{account}/alerts:
    x-scope: account
    x-about: [alert]
    parameters: [*account]
    post: {operationId: create_stopping_alert, requestBody: *json, responses: *bare-object}
    put: {operationId: update_stopping_alert, requestBody: *json, responses: *done}
  /lw/api/accounts/{account}/alerts/list:
    x-scope: account
    parameters: [*account]
    post: {operationId: list_stopping_alerts, requestBody: *json, responses: *list, x-reply: {items: /response/records}, x-paging: *by-limit, x-read-only: true, x-secret-reply: true}
  /lw/api/accounts/{account}/alerts/{identifier}:
    x-scope: account
    x-about: [alert]
    parameters: [*account, *identifier]
    get: {operationId: get_stopping_alert, responses: *bare-object, x-secret-reply: true}
    delete: {operationId: delete_stopping_alert, responses: *done}

  /lw/api/accounts/{account}/clusters/orchestrator:
    x-scope: account
    parameters: [*account]
    post: {operationId: create_orchestrator, requestBody: *json, responses: *bare-object}
  /lw/api/accounts/{account}/clusters/orchestrator/{identifier}:
    x-scope: account
    x-about: [cluster]
    parameters: [*account, *identifier]
    get: {operationId: get_orchestrator, responses: *bare-object}
    delete: {operationId: delete_orchestrator, responses: *done}
  /lw/api/accounts/{account}/clusters/orchestrator/{identifier}/config:
    x-scope: account
    x-about: [cluster]
    parameters: [*account, *identifier]
    put: {operationId: configure_orchestrator, requestBody: *json, responses: *done}
  /lw/api/accounts/{account}/clusters/orchestrator/{identifier}/toggle_state:
    x-scope: account
    x-about: [cluster]
    parameters: [*account, *identifier, {name: disabled, in: query, required: true, schema: *flag}]
    put: {operationId: toggle_orchestrator, responses: *done}

  /ccm/api/governance/rule:
    x-scope: account
    x-about: [rule]
    post: {operationId: create_governance_rule, requestBody: *json, responses: *object}
    put: {operationId: update_governance_rule, requestBody: *json, responses: *done}
  /ccm/api/governance/rule/list:
    x-scope: account
    post: {operationId: list_governance_rules, requestBody: *json, responses: *object, x-read-only: true}
  /ccm/api/governance/rule/{identifier}:
    x-scope: account
    x-about: [rule]
    parameters: [*identifier]
    delete: {operationId: delete_governance_rule, responses: *done}

  /ccm/api/governance/ruleSet:
    x-scope: account
    x-about: [rules pack]
    post: {operationId: create_governance_rule_set, requestBody: *json, responses: *object}
    put: {operationId: update_governance_rule_set, requestBody: *json, responses: *done}
  /ccm/api/governance/ruleSet/list:
    x-scope: account
    post: {operationId: list_governance_rule_sets, requestBody: *json, responses: *object, x-read-only: true}
  /ccm/api/governance/ruleSet/{identifier}:
    x-scope: account
    x-about: [rules pack]
    parameters: [*identifier]
    delete: {operationId: delete_governance_rule_set, responses: *done}

  /ccm/api/governance/enforcement:
    x-scope: account
    x-about: [rule enforcement]
    post: {operationId: create_enforcement, requestBody: *json, responses: *object}
    put: {operationId: update_enforcement, requestBody: *json, responses: *done}
  /ccm/api/governance/enforcement/list:
    x-scope: account
    get: {operationId: list_enforcements, responses: *array}
  /ccm/api/governance/enforcement/details:
    x-scope: account
    x-about: [rule enforcement]
    parameters: [{name: enforcementId, in: query, required: true, schema: *text}]
    get: {operationId: get_enforcement, responses: *object}
  /ccm/api/governance/enforcement/{identifier}:
    x-scope: account
    x-about: [rule enforcement]
    parameters: [*identifier]
    delete: {operationId: delete_enforcement, responses: *done}
