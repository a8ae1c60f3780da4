paths:
  /code/api/v1/repos:
    x-about: [repository]
    get: {operationId: list_repos, responses: *bare-array, x-paging: *by-limit}
    post: {operationId: create_repo, requestBody: *json, responses: *bare-object, x-reply: {partial: true}}
  /code/api/v1/repos/import:
    x-about: [repository]
    post: {operationId: import_repo, requestBody: *json, responses: *bare-object}
  /code/api/v1/repos/{repo}:
    x-about: [repository]
    parameters: [{name: repo, in: path, required: true, schema: *text, x-argument: identifier}]
    get: {operationId: get_repo, responses: *bare-object}
    patch: {operationId: update_repo, requestBody: *json, responses: *bare-object, x-body: {only: [description]}}
    delete: {operationId: delete_repo, responses: *done}

  /code/api/v1/repos/{repo}/rules:
    x-about: [rule, repository]
    parameters: [&repo {name: repo, in: path, required: true, schema: *text}]
    get: {operationId: list_repo_rules, responses: *bare-array, x-paging: *by-limit, x-reply: &in-repo {add: {repoIdentifier: repo}}}
    post: {operationId: create_repo_rule, requestBody: *json, responses: *bare-object}
  /code/api/v1/repos/{repo}/rules/{identifier}:
    x-about: [rule, repository]
    parameters: [*repo, *identifier]
    get: {operationId: get_repo_rule, responses: *bare-object}
    patch: {operationId: update_repo_rule, requestBody: *json, responses: *bare-object}
    delete: {operationId: delete_repo_rule, responses: *done}

  /code/api/v1/repos/{repo}/webhooks:
    x-about: [webhook, repository]
    parameters: [*repo]
    get: {operationId: list_repo_webhooks, responses: *bare-array, x-paging: *by-limit, x-reply: *in-repo}
    post: {operationId: create_repo_webhook, requestBody: *json, responses: *bare-object}
  /code/api/v1/repos/{repo}/webhooks/{identifier}:
    x-about: [webhook, repository]
    parameters: [*repo, *identifier]
    get: {operationId: get_repo_webhook, responses: *bare-object}
    patch: {operationId: update_repo_webhook, requestBody: *json, responses: *bare-object}
    delete: {operationId: delete_repo_webhook, responses: *done}
