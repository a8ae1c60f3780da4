paths:
  /ng/api/user/users:
    post: {operationId: add_users, requestBody: *json, responses: *object, x-body: {only: [emails, userGroups, roleBindings]}}
  /ng/api/user/aggregate:
    post: {operationId: list_users_with_roles, parameters: [*search], responses: *page, x-paging: *by-index, x-read-only: true}
  /ng/api/user/batch:
    x-reply: &in-scope {add: {orgIdentifier: org, projectIdentifier: project}}
    post: {operationId: list_users, requestBody: *json, responses: *page, x-paging: *by-index, x-read-only: true}
  /ng/api/user/currentUser:
    get: {operationId: get_current_user, responses: *object, x-scope: account}
  /ng/api/user/add-user-to-groups/{identifier}:
    x-about: [user]
    parameters: [*identifier]
    put: {operationId: add_user_to_groups, requestBody: *json, responses: *done}
  /ng/api/user/{identifier}:
    x-about: [user]
    parameters: [*identifier]
    delete: {operationId: delete_user, responses: *done}
  /ng/api/invites:
    get: {operationId: list_invites, responses: *page, x-paging: *by-index}
  /ng/api/invites/{identifier}:
    x-about: [invite]
    parameters: [*identifier]
    delete: {operationId: delete_invite, responses: *done, x-scope: account}

  /ng/api/user-groups:
    x-about: [user group]
    x-body: &user-group {without: [userEmails], add: &account {accountIdentifier: account}}
    get: {operationId: list_user_groups, responses: *page, x-paging: *by-index}
    post: {operationId: create_user_group, requestBody: *json, responses: *object}
    put: {operationId: update_user_group, requestBody: *json, responses: *object, x-reply: {partial: true}}
  /ng/api/user-groups/{identifier}:
    x-about: [user group]
    parameters: [*identifier]
    get: {operationId: get_user_group, responses: *object}
    delete: {operationId: delete_user_group, responses: *done}
  /ng/api/user-groups/{identifier}/member/{user}:
    x-about: [user group, user]
    parameters: [*identifier, {name: user, in: path, required: true, schema: *text}]
    put: {operationId: add_user_group_member, responses: *done}
    delete: {operationId: remove_user_group_member, responses: *done}
  /ng/api/v2/user-groups:
    x-about: [user group]
    x-body: *user-group
    post: {operationId: create_user_group_with_emails, requestBody: *json, responses: *object}
    put: {operationId: update_user_group_with_emails, requestBody: *json, responses: *object}
  /ng/api/v2/user-groups/{identifier}:
    x-about: [user group]
    parameters: [*identifier]
    get: {operationId: get_user_group_with_emails, responses: *object}

  /authz/api/roles:
    x-about: [role]
    x-reply: {wrapper: role}
    get: {operationId: list_roles, responses: *page, x-paging: *by-index, x-reply: {lift: [scope]}}
    post: {operationId: create_role, requestBody: *json, responses: *object}
  /authz/api/roles/{identifier}:
    x-about: [role]
    parameters: [*identifier]
    x-reply: {wrapper: role}
    get: {operationId: get_role, responses: *object}
    put: {operationId: update_role, requestBody: *json, responses: *object}
    delete: {operationId: delete_role, responses: *done}
  /authz/api/permissions:
    get: {operationId: list_permissions, responses: *array, x-reply: {wrapper: permission}}

  /authz/api/roleassignments:
    x-about: [role assignment]
    x-reply: {wrapper: roleAssignment}
    get: {operationId: list_role_assignments, responses: *page, x-paging: *by-index, x-reply: {lift: [harnessManaged]}}
    post: {operationId: create_role_assignment, requestBody: *json, responses: *object}
  /authz/api/roleassignments/filter:
    x-reply: {wrapper: roleAssignment}
    post:
      operationId: list_role_assignments_by_filter
      requestBody: *json
      responses: *page
      x-paging: *by-index
      x-read-only: true
  /authz/api/roleassignments/{identifier}:
    x-about: [role assignment]
    parameters: [*identifier]
    x-reply: {wrapper: roleAssignment}
    get: {operationId: get_role_assignment, responses: *object}
    put: {operationId: update_role_assignment, requestBody: *json, responses: *object}
    delete: {operationId: delete_role_assignment, responses: *done}

  /resourcegroup/api/v2/resourcegroup:
    x-about: [resource group]
    x-body: &resource-group {wrapper: resourceGroup, add: *account}
    x-reply: {wrapper: resourceGroup}
    get: {operationId: list_resource_groups, responses: *page, x-paging: *by-index, x-reply: {lift: [harnessManaged]}}
    post: {operationId: create_resource_group, requestBody: *json, responses: *object}
  /resourcegroup/api/v2/resourcegroup/{identifier}:
    x-about: [resource group]
    parameters: [*identifier]
    x-body: *resource-group
    x-reply: {wrapper: resourceGroup}
    get: {operationId: get_resource_group, responses: *object}
    put: {operationId: update_resource_group, requestBody: *json, responses: *object}
    delete: {operationId: delete_resource_group, responses: *done}

  /ng/api/serviceaccount:
    x-about: [service account]
    get: {operationId: list_service_accounts, responses: *array}
    post: {operationId: create_service_account, requestBody: *json, responses: *object, x-body: {add: *account}}
  /ng/api/serviceaccount/aggregate/{identifier}:
    x-about: [service account]
    parameters: [*identifier]
    get: {operationId: get_service_account, responses: *object, x-reply: {wrapper: serviceAccount}}
  /ng/api/serviceaccount/{identifier}:
    x-about: [service account]
    parameters: [*identifier]
    put: {operationId: update_service_account, requestBody: *json, responses: *object, x-body: {add: *account}}
    delete: {operationId: delete_service_account, responses: *done}

  /ng/api/apikey:
    x-about: [api key, service account]
    get:
      operationId: list_api_keys
      parameters: &key-owner
        - &owner-kind {name: apiKeyType, in: query, required: true, schema: *text}
        - &owner {name: parentIdentifier, in: query, required: true, schema: *text}
      responses: *array
    post: {operationId: create_api_key, requestBody: *json, responses: *object, x-scope: account, x-body: {add: *account}}
  /ng/api/apikey/aggregate/{identifier}:
    x-about: [api key, service account]
    parameters: [*identifier]
    get: {operationId: get_api_key, parameters: *key-owner, responses: *object, x-reply: {wrapper: apiKey}}
  /ng/api/apikey/{identifier}:
    x-about: [api key, service account]
    parameters: [*identifier]
    put: {operationId: update_api_key, requestBody: *json, responses: *object, x-scope: account, x-body: {add: *account}}
    delete: {operationId: delete_api_key, parameters: *key-owner, responses: *done}

  /ng/api/token:
    x-about: [token, api key, service account]
    x-body: {add: *account}
    post: {operationId: create_token, requestBody: *json, responses: *string, x-scope: account, x-secret-reply: true}
  /ng/api/token/aggregate:
    x-about: [token, api key, service account]
    parameters: [&api-key {name: apiKeyIdentifier, in: query, required: true, schema: *text}, *owner-kind, *owner]
    get: {operationId: list_tokens, parameters: [*identifiers], responses: *page, x-paging: *by-index, x-reply: {wrapper: token}}
  /ng/api/token/{identifier}:
    x-about: [token, api key, service account]
    parameters: [*identifier]
    put: {operationId: update_token, requestBody: *json, responses: *object, x-scope: account, x-body: {add: *account}}
    delete: {operationId: delete_token, parameters: [*api-key, *owner-kind, *owner], responses: *done}
  /ng/api/token/rotate/{identifier}:
    x-about: [token, api key, service account]
    parameters: [*identifier, *api-key, *owner-kind, *owner]
    post:
      operationId: rotate_token
      parameters: [{name: rotateTimestamp, in: query, required: true, schema: {type: integer, format: int64}}]
      responses: *string
      x-secret-reply: true

  /ng/api/delegate-token-ng:
    x-about: [token]
    x-secret-reply: true
    get: {operationId: list_delegate_tokens, parameters: [{name: name, in: query, schema: *text}], responses: *resources, x-reply: *in-scope}
    post:
      operationId: create_delegate_token
      parameters:
        - {name: revokeAfter, in: query, schema: {type: integer, format: int64}}
        - &token-name {name: tokenName, in: query, required: true, schema: *text}
      responses: *resource
      x-reply: {partial: true}
    put: {operationId: revoke_delegate_token, parameters: [*token-name], responses: *resource}
    delete: {operationId: delete_delegate_token, parameters: [*token-name], responses: *done}
  /ng/api/delegate-setup/listDelegates:
    post:
      operationId: list_delegates
      parameters: [{name: all, in: query, schema: *flag}]
      requestBody: *json
      responses: *resources
      x-read-only: true
  /ng/api/download-delegates/kubernetes:
    post: &manifest {operationId: download_kubernetes_manifest, requestBody: *json, responses: *file, x-read-only: true, x-secret-reply: true}
  /ng/api/download-delegates/docker:
    post: {<<: *manifest, operationId: download_docker_manifest}
  /ng/api/delegate-setup/latest-supported-version:
    get: {operationId: get_latest_delegate_version, responses: *resource}

  /v1/ip-allowlist:
    x-about: [ip allowlist]
    x-scope: account
    x-body: {wrapper: ip_allowlist_config}
    x-reply: &ip-allowlist {wrapper: ip_allowlist_config, lift: [updated]}
    get: {operationId: list_ip_allowlists, responses: *bare-array, x-paging: *by-limit}
    post: {operationId: create_ip_allowlist, requestBody: *json, responses: *bare-object}
  /v1/ip-allowlist/{identifier}:
    x-about: [ip allowlist]
    x-scope: account
    parameters: [*identifier]
    x-body: {wrapper: ip_allowlist_config}
    x-reply: *ip-allowlist
    get: {operationId: get_ip_allowlist, responses: *bare-object}
    put: {operationId: update_ip_allowlist, requestBody: *json, responses: *bare-object}
    delete: {operationId: delete_ip_allowlist, responses: *done}
