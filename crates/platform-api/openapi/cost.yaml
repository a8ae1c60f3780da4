# Replies under /lw hold their result in `response`, which is null for an object that is gone.
# Only the id is taken from the reply to a create.
paths:
  /lw/api/accounts/{account}/autostopping/v2/rules:
    x-scope: account
    x-about: [rule]
    post: {operationId: create_stopping_rule, requestBody: *json, responses: *bare-object, x-reply: &created {wrapper: response, partial: true}}
  /lw/api/accounts/{account}/autostopping/v2/rules/{identifier}:
    x-scope: account
    x-about: [rule]
    parameters: [*identifier]
    get: {operationId: get_stopping_rule, responses: *response}
    put: {operationId: update_stopping_rule, requestBody: *json, responses: *done}
  /lw/api/accounts/{account}/autostopping/rules:
    x-scope: account
    get: {operationId: list_stopping_rules, responses: *list, x-reply: &listed {items: /response}}
  /lw/api/accounts/{account}/autostopping/rules/{identifier}:
    x-scope: account
    x-about: [rule]
    parameters: [*identifier]
    delete: {operationId: delete_stopping_rule, responses: *done}

  /lw/api/accounts/{account}/autostopping/loadbalancers:
    x-scope: account
    x-about: [load balancer]
    x-secret-reply: true
    get:
      operationId: list_load_balancers
      parameters: [{name: cloud_account_id, in: query, required: true, schema: *text}]
      responses: *list
      x-reply: *listed
    post: {operationId: create_load_balancer, requestBody: *json, x-body: {add: {account_id: account}}, responses: *bare-object, x-reply: *created}
    put: {operationId: update_load_balancer, requestBody: *json, x-body: {add: {account_id: account, id: identifier}}, responses: *done}
    delete: {operationId: delete_load_balancers, requestBody: *json, responses: *done}
  /lw/api/accounts/{account}/autostopping/loadbalancers/{identifier}:
    x-scope: account
    x-about: [load balancer]
    x-secret-reply: true
    parameters: [*identifier]
    get: {operationId: get_load_balancer, responses: *response}

  /lw/api/accounts/{account}/schedules:
    x-scope: account
    x-about: [schedule]
    get:
      operationId: list_stopping_schedules
      parameters:
        - {name: cloud_account_id, in: query, required: true, schema: *text}
        - {name: res_id, in: query, required: true, schema: *text}
        - {name: res_type, in: query, required: true, schema: *text, x-constant: autostop_rule}
      responses: *list
      x-reply: *listed
    # With an `id` in the body, it updates that schedule.
    post:
      operationId: create_stopping_schedule
      requestBody: *json
      x-body: {without: [window_type], add: {account: account}, wrapper: schedule}
      responses: *bare-object
      x-reply: *created
  /lw/api/accounts/{account}/schedules/{identifier}:
    x-scope: account
    x-about: [schedule]
    parameters: [*identifier]
    get: {operationId: get_stopping_schedule, responses: *response}
    delete: {operationId: delete_stopping_schedule, responses: *done}

  /lw/api/accounts/{account}/alerts:
    x-scope: account
    x-about: [alert]
    # Its `response` is the id alone.
    post: {operationId: create_stopping_alert, requestBody: *json, responses: *bare-object, x-reply: &partial {partial: true}}
    put: {operationId: update_stopping_alert, requestBody: *json, x-body: {add: {id: identifier}}, responses: *done}
  /lw/api/accounts/{account}/alerts/list:
    x-scope: account
    post: {operationId: list_stopping_alerts, requestBody: *json, responses: *list, x-reply: {items: /response/records}, x-paging: *by-limit, x-read-only: true, x-secret-reply: true}
  /lw/api/accounts/{account}/alerts/{identifier}:
    x-scope: account
    x-about: [alert]
    parameters: [*identifier]
    get: {operationId: get_stopping_alert, responses: *response, x-secret-reply: true}
    delete: {operationId: delete_stopping_alert, responses: *done}

  /lw/api/accounts/{account}/clusters/orchestrator:
    x-scope: account
    post: {operationId: create_orchestrator, requestBody: *json, responses: *bare-object, x-reply: *created}
  /lw/api/accounts/{account}/clusters/orchestrator/{identifier}:
    x-scope: account
    x-about: [cluster]
    parameters: [*identifier]
    get: {operationId: get_orchestrator, responses: *response}
    delete: {operationId: delete_orchestrator, responses: *done}
  /lw/api/accounts/{account}/clusters/orchestrator/{identifier}/config:
    x-scope: account
    x-about: [cluster]
    parameters: [*identifier]
    put: {operationId: configure_orchestrator, requestBody: *json, responses: *done}
  /lw/api/accounts/{account}/clusters/orchestrator/{identifier}/toggle_state:
    x-scope: account
    x-about: [cluster]
    parameters: [*identifier, {name: disabled, in: query, required: true, schema: *flag}]
    put: {operationId: toggle_orchestrator, responses: *done}

  /ccm/api/governance/rule:
    x-scope: account
    x-about: [rule]
    x-body: {wrapper: rule, constants: {isOOTB: false}}
    post: {operationId: create_governance_rule, requestBody: *json, responses: *object, x-reply: *partial}
    put: {operationId: update_governance_rule, requestBody: *json, x-body: {add: {uuid: identifier}}, responses: *done}
  /ccm/api/governance/rule/list:
    x-scope: account
    post: {operationId: search_governance_rules, requestBody: *json, x-body: {wrapper: query}, responses: *object, x-read-only: true}
  /ccm/api/governance/rule/{identifier}:
    x-scope: account
    x-about: [rule]
    parameters: [*identifier]
    delete: {operationId: delete_governance_rule, responses: *done}

  /ccm/api/governance/ruleSet:
    x-scope: account
    x-about: [rules pack]
    x-body: {wrapper: ruleSet, constants: {isOOTB: false}}
    post: {operationId: create_governance_rule_set, requestBody: *json, responses: *object, x-reply: *partial}
    put: {operationId: update_governance_rule_set, requestBody: *json, x-body: {add: {uuid: identifier}}, responses: *done}
  /ccm/api/governance/ruleSet/list:
    x-scope: account
    post: {operationId: search_governance_rule_sets, requestBody: *json, x-body: {wrapper: ruleSet}, responses: *object, x-read-only: true}
  /ccm/api/governance/ruleSet/{identifier}:
    x-scope: account
    x-about: [rules pack]
    parameters: [*identifier]
    delete: {operationId: delete_governance_rule_set, responses: *done}

  /ccm/api/governance/enforcement:
    x-scope: account
    x-about: [rule enforcement]
    x-body: {wrapper: ruleEnforcement}
    post: {operationId: create_enforcement, requestBody: *json, responses: *object, x-reply: *partial}
    put: {operationId: update_enforcement, requestBody: *json, x-body: {add: {uuid: identifier}}, responses: *done}
  /ccm/api/governance/enforcement/list:
    x-scope: account
    get: {operationId: list_enforcements, responses: *array}
  /ccm/api/governance/enforcement/details:
    x-scope: account
    x-about: [rule enforcement]
    parameters: [{name: enforcementId, in: query, required: true, schema: *text, x-argument: identifier}]
    get: {operationId: get_enforcement, responses: *object, x-reply: {add: {uuid: identifier}}}
  /ccm/api/governance/enforcement/{identifier}:
    x-scope: account
    x-about: [rule enforcement]
    parameters: [*identifier]
    delete: {operationId: delete_enforcement, responses: *done}
