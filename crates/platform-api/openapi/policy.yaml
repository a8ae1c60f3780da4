paths:
  /pm/api/v1/policies:
    x-about: [policy]
    get: {operationId: list_policies, responses: *bare-array, x-paging: [page, per_page]}
    post:
      operationId: create_policy
      parameters: [{name: git_import, in: query, schema: *flag}]
      requestBody: *json
      responses: *bare-object
      x-git: &git-policy {git_branch: branch, git_commit_msg: commit_message, git_is_new_branch: is_new_branch, git_base_branch: base_branch}
  /pm/api/v1/policies/{identifier}:
    x-about: [policy]
    parameters: [*identifier]
    get: {operationId: get_policy, responses: *bare-object, x-git: {git_branch: branch}}
    patch:
      operationId: update_policy
      requestBody: *json
      responses: *done
      x-body: {without: [identifier, git_connector_ref, git_repo, git_path]}
      x-git: {<<: *git-policy, git_commit_sha: last_commit_id, git_file_id: last_object_id}
    delete: {operationId: delete_policy, responses: *done}

  /pm/api/v1/policysets:
    x-about: [policy set]
    get: {operationId: list_policy_sets, responses: *bare-array, x-paging: [page, per_page]}
    post: {operationId: create_policy_set, requestBody: *json, responses: *bare-object, x-reply: {partial: true}}
  /pm/api/v1/policysets/{identifier}:
    x-about: [policy set]
    parameters: [*identifier]
    get: {operationId: get_policy_set, responses: *bare-object}
    patch: {operationId: update_policy_set, requestBody: *json, responses: *done, x-body: {without: [identifier]}}
    delete: {operationId: delete_policy_set, responses: *done}
