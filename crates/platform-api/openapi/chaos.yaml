paths:
  /chaos/manager/api/rest/v2/infrastructures:
    x-about: [infra]
    post:
      operationId: list_chaos_infrastructures
      parameters: [{name: includeLegacyInfra, in: query, required: true, schema: *flag, x-constant: "true"}]
      requestBody: *json
      responses: *list
      x-paging: *by-limit
      x-read-only: true
      x-reply: {items: /infras}
  /chaos/manager/api/rest/v2/infrastructure:
    x-about: [infra]
    parameters: [{name: correlationID, in: query, schema: *text, x-argument: correlation_id}]
    # Its reply has the token with which the cluster signs in.
    post: {operationId: create_chaos_infrastructure, requestBody: *json, responses: *done, x-secret-reply: true}
    put:
      operationId: update_chaos_infrastructure
      requestBody: *json
      responses: *done
      x-body: {without: [discoveryAgentID, infraScope, infraType]}
  /chaos/manager/api/rest/v2/infrastructure/{identifier}:
    x-about: [infra]
    parameters:
      - *identifier
      - {name: environmentIdentifier, in: query, required: true, schema: *text, x-argument: environment}
    get: {operationId: get_chaos_infrastructure, responses: *bare-object, x-reply: {requires: identity}}
  /chaos/manager/api/rest/v2/infrastructure/{environment}/{identifier}:
    x-about: [infra]
    parameters: [{name: environment, in: path, required: true, schema: *text}, *identifier]
    delete: {operationId: delete_chaos_infrastructure, responses: *done}

  /chaos/manager/api/rest/experimenttemplates:
    x-about: [template, hub]
    parameters: [&chaos-hub {name: hubIdentity, in: query, required: true, schema: *text}]
    get:
      operationId: list_chaos_experiment_templates
      responses: *list
      x-paging: *by-limit
      x-reply: {items: /data}
    post: {operationId: create_chaos_experiment_template, requestBody: *json, responses: *done}
  /chaos/manager/api/rest/experimenttemplates/{identifier}:
    x-about: [template, hub]
    parameters: [*identifier, *chaos-hub]
    get: {operationId: get_chaos_experiment_template, responses: *bare-object, x-reply: {requires: identity}}
    put: {operationId: update_chaos_experiment_template, requestBody: *json, responses: *done}
    delete: {operationId: delete_chaos_experiment_template, responses: *done}
  # The query has the scope of the hub, and the body that of the experiment.
  /chaos/manager/api/rest/experimenttemplates/{identifier}/launch:
    x-about: [template, hub]
    parameters: [*identifier, *chaos-hub, {name: revision, in: query, schema: *text}]
    post:
      operationId: launch_chaos_experiment
      requestBody: *json
      responses: *bare-object
      x-body:
        add: {accountIdentifier: account, organizationIdentifier: in_org, projectIdentifier: in_project}

  /chaos/manager/api/rest/v2/experiment:
    x-about: [experiment]
    get:
      operationId: list_chaos_experiments
      parameters: [{name: experimentName, in: query, schema: *text}]
      responses: *list
      x-paging: *by-limit
      x-reply: {items: /data}
  /chaos/manager/api/rest/v2/experiment/{identifier}:
    x-about: [experiment]
    parameters: [*identifier]
    delete: {operationId: delete_chaos_experiment, responses: *done}
  /chaos/manager/api/rest/v2/experiments:
    x-about: [experiment]
    post: {operationId: search_chaos_experiments, requestBody: *json, responses: *bare-object, x-read-only: true}
  /chaos/manager/api/rest/v2/experiments/{identifier}:
    x-about: [experiment]
    parameters: [*identifier]
    get: {operationId: get_chaos_experiment, responses: *bare-object, x-reply: {requires: experimentID}}
  /chaos/manager/api/rest/v2/experiments/{identifier}/variables:
    x-about: [experiment]
    parameters: [*identifier]
    get:
      operationId: get_chaos_inputs
      parameters: [{name: isIdentity, in: query, required: true, schema: *flag, x-constant: "false"}]
      responses: *bare-object
  /chaos/manager/api/rest/v2/experiments/{identifier}/run:
    x-about: [experiment, run]
    parameters: [*identifier]
    get:
      operationId: get_chaos_run
      parameters: [{name: notifyId, in: query, required: true, schema: *text}]
      responses: *bare-object
    post:
      operationId: start_chaos_run
      parameters:
        - {name: isIdentity, in: query, required: true, schema: *flag, x-constant: "false"}
        - {name: isOnboardingRun, in: query, required: true, schema: *flag, x-constant: "false"}
      requestBody: *json
      responses: *bare-object

  /chaos/manager/api/v3/chaosguard-conditions:
    x-about: [condition]
    get: {operationId: list_chaos_conditions, responses: *list, x-paging: *by-limit, x-reply: {items: /conditions}}
    post: {operationId: create_chaos_condition, requestBody: *json, responses: *done}
  /chaos/manager/api/v3/chaosguard-conditions/{identifier}:
    x-about: [condition]
    parameters: [*identifier]
    get: {operationId: get_chaos_condition, responses: *bare-object, x-reply: {requires: conditionId}}
    put:
      operationId: update_chaos_condition
      requestBody: *json
      responses: *done
      x-body: {add: {conditionId: identifier}}
    delete: {operationId: delete_chaos_condition, responses: *done}
  /chaos/manager/api/v3/chaosguard-rules:
    x-about: [rule]
    get: {operationId: list_chaos_rules, responses: *list, x-paging: *by-limit, x-reply: {items: /rules}}
    post: {operationId: create_chaos_rule, requestBody: *json, responses: *done}
  /chaos/manager/api/v3/chaosguard-rules/{identifier}:
    x-about: [rule]
    parameters: [*identifier]
    get: {operationId: get_chaos_rule, responses: *bare-object, x-reply: {requires: ruleId}}
    put:
      operationId: update_chaos_rule
      requestBody: *json
      responses: *done
      x-body: {add: {ruleId: identifier}}
    delete: {operationId: delete_chaos_rule, responses: *done}
