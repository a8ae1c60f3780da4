# `place` is a scope with dots: `account`, `account.ORG` or `account.ORG.PROJECT`.
paths:
  /v1/entities:
    x-about: &idp [entity, version, environment]
    get:
      operationId: list_entities
      parameters:
        - {name: kind, in: query, required: true, schema: *text}
        - {name: scopes, in: query, required: true, schema: *text, x-argument: place}
      responses: *bare-array
      x-paging: *by-limit
      x-scope: account
    post: {operationId: create_entity, requestBody: *json, x-body: {only: [yaml, git_details]}, responses: *bare-object, x-reply: {partial: true}}
  /v1/entities/import:
    x-about: *idp
    x-body: {only: [connector_ref, repo_name, file_path, branch_name, is_harness_code_repo]}
    post: {operationId: import_entity, requestBody: *json, responses: *bare-object}
  /v1/entities/{place}/{kind}/{identifier}:
    x-about: *idp
    x-address: &account-twice [Harness-Account accountIdentifier, orgIdentifier, projectIdentifier]
    parameters: &entity
      - &place {name: place, in: path, required: true, schema: *text}
      - &kind {name: kind, in: path, required: true, schema: *text}
      - *identifier
    get:
      operationId: get_entity
      parameters:
        - {name: branch_name, in: query, schema: *text}
        - {name: load_from_fallback_branch, in: query, schema: *flag}
      responses: *bare-object
    put: {operationId: update_entity, requestBody: *json, responses: *done}
    delete: {operationId: delete_entity, responses: *done}
  /v1/entities/git-metadata/{place}/{kind}/{identifier}:
    x-about: *idp
    parameters: *entity
    put: {operationId: set_entity_location, requestBody: *json, x-body: {only: [connector_ref, repo_name, file_path]}, responses: *done}

  /v1/entities/versions:
    x-about: *idp
    post: {operationId: create_entity_version, requestBody: *json, responses: *bare-object}
  /v1/entities/{place}/{kind}/{identifier}/versions:
    x-about: *idp
    parameters: *entity
    get: {operationId: list_entity_versions, responses: *bare-array, x-paging: *by-limit}
  /v1/entities/{place}/{kind}/{identifier}/versions/{version}:
    x-about: *idp
    parameters: [*place, *kind, *identifier, {name: version, in: path, required: true, schema: *text}]
    get: {operationId: get_entity_version, responses: *bare-object}
    put: {operationId: update_entity_version, requestBody: *json, x-body: {without: [version]}, responses: *bare-object, x-address: *account-twice}
    delete: {operationId: delete_entity_version, responses: *done, x-address: *account-twice}

  /v1/idp-environments:
    x-about: *idp
    post: {operationId: create_idp_environment, requestBody: *json, x-body: {without: [orgIdentifier, projectIdentifier]}, responses: *done}
  /v1/idp-environments/{identifier}:
    x-about: *idp
    parameters: [*identifier]
    put:
      operationId: update_idp_environment
      requestBody: *json
      x-body: {without: [orgIdentifier, projectIdentifier, environment_identifier, environment_name, environment_blueprint_identifier, owner]}
      responses: *bare-object
      x-reply: {partial: true}
    delete: {operationId: delete_idp_environment, responses: *done}
  /po/api/infrastructures/{identifier}:
    x-about: *idp
    parameters: [*identifier]
    get: {operationId: get_idp_infrastructure, responses: *bare-object}
