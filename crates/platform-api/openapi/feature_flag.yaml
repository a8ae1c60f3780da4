# A create takes the organization in the query, and the project in its body.
paths:
  /cf/admin/features:
    x-about: [feature]
    get: {operationId: list_flags, responses: *list, x-reply: {items: /features}, x-paging: &by-number [pageNumber, pageSize]}
    post: {operationId: create_flag, requestBody: *json, x-body: {without: [tags, environments], add: {project: project}}, responses: *done, x-scope: org}
  /cf/admin/features/{identifier}:
    x-about: [feature, environment]
    parameters: [*identifier]
    get: {operationId: get_flag, parameters: [{name: environmentIdentifier, in: query, schema: *text, x-argument: environment}], responses: *bare-object}
    put: {operationId: update_flag, requestBody: *json, x-body: {without: [kind]}, responses: *done}
    delete: {operationId: delete_flag, parameters: [*force], responses: *done}
  /cf/admin/features/{identifier}/restore:
    x-about: [feature]
    parameters: [*identifier, &flag-environment {name: environmentIdentifier, in: query, required: true, schema: *text, x-argument: environment}]
    post: {operationId: restore_flag, responses: *done}

  /cf/admin/targets:
    x-about: [target, environment]
    get: {operationId: list_flag_targets, parameters: [*flag-environment], responses: *list, x-reply: {items: /targets}, x-paging: *by-number}
    post: {operationId: create_flag_target, requestBody: *json, x-body: &target {add: {account: account, org: org, project: project}}, responses: *done, x-scope: org}
  /cf/admin/targets/{identifier}:
    x-about: [target, environment]
    parameters: [*identifier, *flag-environment]
    get: {operationId: get_flag_target, responses: *bare-object}
    put: {operationId: update_flag_target, requestBody: *json, x-body: *target, responses: *bare-object}
    delete: {operationId: delete_flag_target, responses: *done}

  /cf/admin/segments:
    x-about: [segment, environment]
    get: {operationId: list_target_groups, parameters: [*flag-environment], responses: *list, x-reply: {items: /segments, add: {environment: environment}}, x-paging: *by-number}
    post: {operationId: create_target_group, requestBody: *json, x-body: {add: {project: project}}, responses: *done, x-scope: org}
  /cf/admin/segments/{identifier}:
    x-about: [segment, environment]
    parameters: [*identifier, *flag-environment]
    get: {operationId: get_target_group, responses: *bare-object, x-reply: {add: {account: account}}}
    patch: {operationId: update_target_group, requestBody: *json, responses: *done}
    delete: {operationId: delete_target_group, responses: *done}

  /cf/admin/apikey:
    x-about: [api key, environment]
    x-secret-reply: true
    parameters: [*flag-environment]
    get: {operationId: list_sdk_keys, responses: *list, x-reply: {items: /apiKeys, add: {envId: environment}}, x-paging: *by-number}
    post: {operationId: create_sdk_key, requestBody: *json, responses: *bare-object}
  /cf/admin/apikey/{identifier}:
    x-about: [api key, environment]
    parameters: [*identifier, *flag-environment]
    get: {operationId: get_sdk_key, responses: *bare-object, x-secret-reply: true}
    delete: {operationId: delete_sdk_key, responses: *done}
