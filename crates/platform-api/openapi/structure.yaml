paths:
  /ng/api/organizations:
    x-body: {wrapper: organization}
    x-reply: {wrapper: organization}
    x-scope: account
    get: {operationId: list_organizations, parameters: [*identifiers, *search], responses: *page, x-paging: *by-index, x-reply: {lift: [harnessManaged]}}
    post: {operationId: create_organization, requestBody: *json, responses: *object}
  /ng/api/organizations/{identifier}:
    x-body: {wrapper: organization}
    x-reply: {wrapper: organization}
    x-scope: account
    parameters: [*identifier]
    get: {operationId: get_organization, responses: *object}
    put: {operationId: update_organization, requestBody: *json, responses: *object}
    delete: {operationId: delete_organization, responses: *done}

  /ng/api/projects:
    x-body: {wrapper: project}
    x-reply: {wrapper: project}
    x-scope: org
    get: {operationId: list_projects, parameters: [*identifiers, *search], responses: *page, x-paging: *by-index}
    post: {operationId: create_project, requestBody: *json, responses: *object}
  /ng/api/projects/{identifier}:
    x-body: {wrapper: project}
    x-reply: {wrapper: project}
    x-scope: org
    parameters: [*identifier]
    get: {operationId: get_project, responses: *object}
    put: {operationId: update_project, requestBody: *json, responses: *object}
    delete: {operationId: delete_project, responses: *done}
