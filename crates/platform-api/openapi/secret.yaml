paths:
  /ng/api/v2/secrets:
    x-body: {wrapper: secret}
    x-reply: {wrapper: secret}
    x-about: [secret]
    post: {operationId: create_secret, requestBody: *json, responses: *object}
  /ng/api/v2/secrets/list:
    x-reply: {wrapper: secret}
    post: {operationId: list_secrets, requestBody: *json, responses: *page, x-paging: *by-index, x-read-only: true}
  /ng/api/v2/secrets/{identifier}:
    x-body: {wrapper: secret}
    x-reply: {wrapper: secret}
    x-about: [secret]
    parameters: [*identifier]
    get: {operationId: get_secret, responses: *object}
    put: {operationId: update_secret, requestBody: *json, responses: *object}
    delete: {operationId: delete_secret, parameters: [*force], responses: *done}
  /ng/api/v2/secrets/files:
    x-reply: {wrapper: secret}
    x-about: [secret]
    post: {operationId: create_secret_file, requestBody: *form, responses: *object}
  /ng/api/v2/secrets/files/{identifier}:
    x-reply: {wrapper: secret}
    x-about: [secret]
    parameters: [*identifier]
    put: {operationId: update_secret_file, requestBody: *form, responses: *object}
