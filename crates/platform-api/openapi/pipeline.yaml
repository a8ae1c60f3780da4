paths:
  /v1/pipelines:
    x-about: [pipeline]
    get:
      operationId: list_pipelines
      parameters:
        - {name: name, in: query, schema: *text}
        - {name: pipeline_identifiers, in: query, schema: *texts}
        - {name: search_term, in: query, schema: *text}
      responses: *bare-array
      x-paging: *by-limit
    post: {operationId: create_pipeline, requestBody: *json, responses: *bare-object, x-reply: {partial: true}}
  /v1/pipelines/{identifier}:
    x-about: [pipeline]
    parameters: [*identifier]
    get:
      operationId: get_pipeline
      parameters: [{name: template_applied, in: query, schema: *flag}]
      responses: *bare-object
      x-git: {branch_name: branch, connector_ref: connector_ref, repo_name: repo_name, load_from_fallback_branch: load_from_fallback_branch, Load-From-Cache: load_from_cache}
    put: {operationId: update_pipeline, requestBody: *json, responses: *bare-object}
    delete: {operationId: delete_pipeline, responses: *done}
  /v1/pipelines/{identifier}/import:
    parameters: [*identifier]
    post: {operationId: import_pipeline, requestBody: *json, responses: *bare-object}
  /v1/pipelines/{identifier}/move-config:
    x-about: [pipeline]
    parameters: [*identifier]
    post: {operationId: move_pipeline, requestBody: *json, responses: *done, x-body: {add: {pipeline_identifier: identifier}, constants: {move_config_operation_type: INLINE_TO_REMOTE}}}
  /pipeline/api/pipelines/validate-yaml-with-schema:
    post: {operationId: validate_pipeline, requestBody: *yaml, responses: *done, x-read-only: true}
  /pipeline/api/pipelines/{identifier}/update-git-metadata:
    x-about: [pipeline]
    parameters: [*identifier]
    put: {operationId: relocate_pipeline, responses: *done, x-git: *git-location}

  /v1/input-sets:
    x-about: [input set, pipeline]
    parameters: [{name: pipeline, in: query, required: true, schema: *text}]
    get: {operationId: list_input_sets, responses: *bare-array, x-paging: *by-limit}
    post: {operationId: create_input_set, requestBody: *json, responses: *bare-object}
  /v1/input-sets/{identifier}:
    x-about: [input set, pipeline]
    parameters: [*identifier, {name: pipeline, in: query, required: true, schema: *text}]
    get:
      operationId: get_input_set
      responses: *bare-object
      x-git: {branch_name: branch, parent_entity_connector_ref: parent_connector_ref, parent_entity_repo_name: parent_repo_name, load_from_fallback_branch: load_from_fallback_branch, Load-From-Cache: load_from_cache}
    put: {operationId: update_input_set, requestBody: *json, responses: *bare-object}
    delete: {operationId: delete_input_set, responses: *done}
  /v1/input-sets/{identifier}/import:
    parameters: [*identifier, {name: pipeline, in: query, required: true, schema: *text}]
    post: {operationId: import_input_set, requestBody: *json, responses: *bare-object}
  /v1/input-sets/{identifier}/move-config:
    x-about: [input set, pipeline]
    parameters: [*identifier]
    post: {operationId: move_input_set, requestBody: *json, responses: *done, x-body: {add: {pipeline_identifier: pipeline, input_set_identifier: identifier}, constants: {move_config_operation_type: INLINE_TO_REMOTE}}}
  /pipeline/api/inputSets/{identifier}/update-git-metadata:
    x-about: [input set, pipeline]
    parameters: [*identifier]
    put:
      operationId: relocate_input_set
      parameters: [{name: pipelineIdentifier, in: query, required: true, schema: *text, x-argument: pipeline}]
      responses: *done
      x-git: *git-location

  /pipeline/api/inputSets:
    x-about: [input set, pipeline]
    parameters: [&of-pipeline {name: pipelineIdentifier, in: query, required: true, schema: *text, x-argument: pipeline}]
    get:
      operationId: list_overlay_input_sets
      parameters: [{name: inputSetType, in: query, schema: *text, x-constant: OVERLAY_INPUT_SET}]
      responses: *page
      x-paging: *by-index
      x-reply: {add: {orgIdentifier: org, projectIdentifier: project}}
  /pipeline/api/inputSets/overlay:
    x-about: [input set, pipeline]
    parameters: [*of-pipeline]
    post: {operationId: create_overlay_input_set, requestBody: *yaml, responses: *object, x-git: *git-create, x-reply: {partial: true}}
  /pipeline/api/inputSets/overlay/{identifier}:
    x-about: [input set, pipeline]
    parameters: [*identifier, *of-pipeline]
    get: {operationId: get_overlay_input_set, responses: *object, x-git: *git-branch}
    put: {operationId: update_overlay_input_set, requestBody: *yaml, responses: *done, x-git: *git-update}
  /pipeline/api/inputSets/{identifier}:
    x-about: [input set, pipeline]
    parameters: [*identifier, *of-pipeline]
    delete: {operationId: delete_overlay_input_set, responses: *done}
  /pipeline/api/inputSets/{identifier}/yaml-diff:
    x-about: [input set, pipeline]
    parameters: [*identifier, *of-pipeline]
    get: {operationId: get_input_set_repair, responses: *object, x-git: {branch: branch, pipelineBranch: branch}}

  /v1/templates:
    x-about: [template]
    get:
      operationId: list_templates
      parameters: [*identifiers, {name: names, in: query, schema: *texts}, {name: type, in: query, schema: *text}]
      responses: *bare-array
      x-paging: *by-limit
    post: {operationId: create_template, requestBody: *json, responses: *bare-object, x-body: {add: {comments: comments}}}
  /v1/templates/{identifier}:
    x-about: [template]
    parameters: [*identifier]
    get:
      operationId: get_stable_template
      responses: *bare-object
      x-git: &git-template {branch_name: branch, parent_entity_connector_ref: parent_connector_ref, parent_entity_repo_name: parent_repo_name}
      x-reply: {wrapper: template}
  /v1/templates/{identifier}/import:
    parameters: [*identifier]
    post: {operationId: import_template, requestBody: *json, responses: *bare-object}
  /v1/templates/{identifier}/versions/{version}:
    x-about: [template]
    parameters: [*identifier, {name: version, in: path, required: true, schema: *text}]
    get: {operationId: get_template, responses: *bare-object, x-git: *git-template, x-reply: {wrapper: template}}
    put: {operationId: update_template, requestBody: *json, responses: *bare-object, x-body: {add: {comments: comments}}}
    delete: {operationId: delete_template, parameters: [{name: comments, in: query, schema: *text}, *force], responses: *done}
  /v1/templates/{identifier}/versions/{version}/stable:
    x-about: [template]
    parameters: [*identifier, {name: version, in: path, required: true, schema: *text}]
    put: {operationId: make_template_stable, requestBody: *json, responses: *done, x-body: {add: {comments: comments, branch_name: branch}}}
  /template/api/templates/{identifier}:
    x-about: [template]
    parameters: [*identifier, {name: versionLabel, in: query, schema: *text}]
    get: {operationId: get_template_entity, responses: *object, x-git: *git-branch}
  /template/api/templates/update/git-metadata/{identifier}/{version}:
    x-about: [template]
    parameters: [*identifier, {name: version, in: path, required: true, schema: *text}]
    post: {operationId: relocate_template, requestBody: *json, responses: *done}

  /pipeline/api/triggers:
    x-about: [trigger, pipeline]
    parameters: [{name: targetIdentifier, in: query, required: true, schema: *text}]
    get: {operationId: list_triggers, responses: *page, x-paging: *by-size, x-reply: {add: {orgIdentifier: org, projectIdentifier: project, targetIdentifier: target_identifier}}}
    post:
      operationId: create_trigger
      parameters: [{name: ignoreError, in: query, schema: *flag}, {name: withServiceV2, in: query, schema: *flag, x-constant: "true"}]
      requestBody: *yaml
      responses: *object
  /pipeline/api/triggers/{identifier}:
    x-about: [trigger, pipeline]
    parameters: [*identifier, {name: targetIdentifier, in: query, required: true, schema: *text}]
    get: {operationId: get_trigger, responses: *object}
    put:
      operationId: update_trigger
      parameters: [{name: ignoreError, in: query, schema: *flag}, {name: If-Match, in: header, schema: *text}]
      requestBody: *yaml
      responses: *object
    delete: {operationId: delete_trigger, parameters: [{name: If-Match, in: header, schema: *text}], responses: *done}

  /v1/gitx-webhooks:
    x-about: [webhook, gitx webhook]
    get:
      operationId: list_gitx_webhooks
      parameters: [{name: webhook_identifier, in: query, schema: *text}]
      responses: *bare-array
      x-paging: *by-limit
    post: {operationId: create_gitx_webhook, requestBody: *json, responses: *bare-object, x-body: {without: [is_enabled]}, x-reply: {partial: true}}
  # A missing webhook gives a 404 with no body, which is not taken for "gone". The list tells.
  /v1/gitx-webhooks/{identifier}:
    x-about: [webhook, gitx webhook]
    parameters: [*identifier]
    get: {operationId: get_gitx_webhook, responses: *bare-object}
    put: {operationId: update_gitx_webhook, requestBody: *json, responses: *bare-object, x-body: {without: [webhook_identifier]}, x-reply: {partial: true}}
    delete: {operationId: delete_gitx_webhook, responses: *done}

  /{service}/execution-config/get-default-config:
    x-scope: account
    parameters:
      - {name: service, in: path, required: true, schema: *text, example: ci}
      - {name: infra, in: query, required: true, schema: *text}
    get: {operationId: get_default_images, responses: *object}
  /{service}/execution-config/get-customer-config:
    x-scope: account
    parameters:
      - {name: service, in: path, required: true, schema: *text, example: ci}
      - {name: infra, in: query, required: true, schema: *text}
    get:
      operationId: get_customer_images
      parameters: [{name: overridesOnly, in: query, required: true, schema: *flag}]
      responses: *object
  /{service}/execution-config/update-config:
    x-scope: account
    parameters:
      - {name: service, in: path, required: true, schema: *text, example: ci}
      - {name: infra, in: query, required: true, schema: *text}
    post: {operationId: update_images, requestBody: *json-objects, responses: *done}
  /{service}/execution-config/reset-config:
    x-scope: account
    parameters:
      - {name: service, in: path, required: true, schema: *text, example: ci}
      - {name: infra, in: query, required: true, schema: *text}
    post: {operationId: reset_images, requestBody: *json-objects, responses: *done}
