paths:
  /ng/api/filters:
    x-about: [filter]
    get: &list-filters
      operationId: list_filters
      parameters: [&filter-type {name: type, in: query, required: true, schema: *text}]
      responses: *page
      x-paging: *by-index
    post: &save {operationId: create_filter, requestBody: *json, responses: *object, x-scope: account}
    put: {<<: *save, operationId: update_filter}
  /ng/api/filters/{identifier}:
    x-about: [filter]
    parameters: [*identifier, *filter-type]
    get: {operationId: get_filter, responses: *object}
    delete: {operationId: delete_filter, responses: *done}

  /pipeline/api/filters:
    x-about: [filter]
    get: {<<: *list-filters, operationId: list_pipeline_filters}
    post: {<<: *save, operationId: create_pipeline_filter}
    put: {<<: *save, operationId: update_pipeline_filter}
  /pipeline/api/filters/{identifier}:
    x-about: [filter]
    parameters: [*identifier, *filter-type]
    get: {operationId: get_pipeline_filter, responses: *object}
    delete: {operationId: delete_pipeline_filter, responses: *done}

  /template/api/filters:
    x-about: [filter]
    get: {<<: *list-filters, operationId: list_template_filters}
    post: {<<: *save, operationId: create_template_filter}
    put: {<<: *save, operationId: update_template_filter}
  /template/api/filters/{identifier}:
    x-about: [filter]
    parameters: [*identifier, *filter-type]
    get: {operationId: get_template_filter, responses: *object}
    delete: {operationId: delete_template_filter, responses: *done}

  /ccm/api/filters:
    x-about: [filter]
    get: {<<: *list-filters, operationId: list_cost_filters}
    post: {<<: *save, operationId: create_cost_filter}
    put: {<<: *save, operationId: update_cost_filter}
  /ccm/api/filters/{identifier}:
    x-about: [filter]
    parameters: [*identifier, *filter-type]
    get: {operationId: get_cost_filter, responses: *object}
    delete: {operationId: delete_cost_filter, responses: *done}

  /gitops/api/filters:
    x-body: {keep-empties: true}
    x-about: [filter]
    x-routing-id: true
    get:
      operationId: list_gitops_filters
      parameters: [&gitops-type {name: filterType, in: query, required: true, schema: *text, x-argument: type}]
      responses: *list
      x-reply: {items: /content}
      x-paging: *by-index
    post: {<<: *save, operationId: create_gitops_filter, responses: *bare-object}
    put: {<<: *save, operationId: update_gitops_filter, responses: *bare-object}
  /gitops/api/filters/{identifier}:
    x-about: [filter]
    x-routing-id: true
    parameters: [*identifier, *gitops-type]
    get: {operationId: get_gitops_filter, responses: *bare-object}
    delete: {operationId: delete_gitops_filter, responses: *done}
