paths:
  /har/api/v1/registry:
    x-about: [registry]
    post:
      operationId: create_registry
      parameters: [{name: space_ref, in: query, required: true, schema: *text}]
      requestBody: *json
      responses: *object
      x-reply: {partial: true}
      x-secret-reply: true
  /har/api/v1/registry/{reference}/+:
    x-about: [registry]
    x-secret-reply: true
    parameters: [{name: reference, in: path, required: true, schema: *text, x-argument: identifier}]
    get: {operationId: get_registry, responses: *object, x-reply: {add: {spaceRef: space_ref}}}
    put: {operationId: update_registry, requestBody: *json, responses: *object}
    delete: {operationId: delete_registry, responses: *done}
  /har/api/v1/spaces/{space}/registries:
    x-about: [registry]
    parameters: [{name: space, in: path, required: true, schema: *text}]
    get: {operationId: list_registries, responses: *list, x-reply: {items: /data/registries}, x-paging: *by-size}
  /har/api/v3/registries/{identifier}/metadata:
    x-scope: account
    parameters: [*identifier]
    get: {operationId: get_registry_metadata, responses: *bare-object}
    put: {operationId: save_registry_metadata, requestBody: *json, responses: *done}

  /har/api/v3/lifecycle/rules:
    x-body: &rule-body {without: [accountIdentifier, orgIdentifier, projectIdentifier]}
    x-reply: &rule-reply {add: {accountIdentifier: account}}
    get: {operationId: list_lifecycle_rules, responses: *list, x-reply: {items: /items}, x-paging: *by-size}
    post: {operationId: create_lifecycle_rule, requestBody: *json, responses: *bare-object}
  /har/api/v3/lifecycle/rules/{identifier}:
    x-body: *rule-body
    x-reply: *rule-reply
    parameters: [*identifier]
    get: {operationId: get_lifecycle_rule, responses: *bare-object}
    put: {operationId: update_lifecycle_rule, requestBody: *json, responses: *bare-object}
    delete: {operationId: delete_lifecycle_rule, responses: *done, x-scope: account}
