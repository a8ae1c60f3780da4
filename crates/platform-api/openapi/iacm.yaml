paths:
  /iacm/api/workspaces:
    x-about: [workspace]
    get: {operationId: list_workspaces, parameters: [*search], responses: *bare-array, x-paging: *by-limit}
    post: {operationId: create_workspace, requestBody: *json, responses: *done}
  /iacm/api/workspaces/{identifier}:
    x-about: [workspace]
    parameters: [*identifier]
    get: {operationId: get_workspace, responses: *bare-object}
    put: {operationId: update_workspace, requestBody: *json, responses: *done, x-body: {without: [identifier, associated_template]}}
    delete: {operationId: delete_workspace, responses: *done}
  /iacm/api/workspaces/{identifier}/resources:
    x-about: [workspace]
    parameters: [*identifier]
    get: {operationId: get_workspace_resources, responses: *bare-object, x-secret-reply: true}

  /iacm/api/workspace/templates:
    x-about: [workspace, template]
    post: {operationId: create_workspace_template_link, requestBody: *json, responses: *bare-object, x-reply: &partial {partial: true}}
  /iacm/api/workspace/templates/{template}:
    x-about: [workspace, template]
    parameters: [&template {name: template, in: path, required: true, schema: *text}]
    get: {operationId: list_workspace_template_links, responses: *bare-array}
  /iacm/api/workspace/templates/{template}/{identifier}:
    x-about: [workspace, template]
    parameters: [*template, *identifier]
    put: {operationId: update_workspace_template_link, requestBody: *json, responses: *done, x-body: {only: [version]}}
    delete: {operationId: delete_workspace_template_link, responses: *done}

  /iacm/api/variable-sets:
    x-about: [variable set]
    get: {operationId: list_variable_sets, responses: *list, x-reply: {items: /items}}
  /iacm/api/variable-set:
    x-about: [variable set]
    post: {operationId: create_variable_set, requestBody: *json, responses: *bare-object}
  /iacm/api/variable-set/{identifier}:
    x-about: [variable set]
    parameters: [*identifier]
    get: {operationId: get_variable_set, responses: *bare-object}
    put: {operationId: update_variable_set, requestBody: *json, responses: *done, x-body: &update {without: [identifier]}}
    delete: {operationId: delete_variable_set, responses: *done}

  /iacm/api/settings/default-pipelines:
    x-about: [default pipeline]
    get: {operationId: list_default_pipelines, responses: *bare-array}
    # The request must have `updated`, although Harness sets it.
    put: {operationId: set_default_pipeline, requestBody: *json, responses: *done, x-body: {constants: {updated: 0}}}
    delete: {operationId: delete_default_pipeline, requestBody: *json, responses: *done, x-body: {add: {provisioner: provisioner, operation: operation}}}

  /iacm/api/ansible/playbook:
    x-about: [playbook]
    get: {operationId: list_playbooks, responses: *bare-array, x-paging: *by-limit}
    post: {operationId: create_playbook, requestBody: *json, responses: *bare-object}
  /iacm/api/ansible/playbook/{identifier}:
    x-about: [playbook]
    parameters: [*identifier]
    get: {operationId: get_playbook, responses: *bare-object}
    put: {operationId: update_playbook, requestBody: *json, responses: *done, x-body: *update}
    delete: {operationId: delete_playbook, responses: *done}

  /iacm/api/ansible/inventory:
    x-about: [inventory]
    get: {operationId: list_inventories, responses: *bare-array, x-paging: *by-limit}
    post: {operationId: create_inventory, requestBody: *json, responses: *done}
  /iacm/api/ansible/inventory/{identifier}:
    <<: &inventory {x-about: [inventory], parameters: [*identifier]}
    get: {operationId: get_inventory, responses: *bare-object}
    put: {operationId: update_inventory, requestBody: *json, responses: *done, x-body: {only: [name, description, tags, data]}}
    delete: {operationId: delete_inventory, responses: *done}
  /iacm/api/ansible/inventory/{identifier}/vars:
    <<: *inventory
    put: {operationId: update_inventory_vars, requestBody: *json, responses: *done}
  /iacm/api/ansible/inventory/{identifier}/plugin:
    <<: *inventory
    put: {operationId: update_inventory_plugin, requestBody: *json, responses: *done}
  /iacm/api/ansible/inventory/{identifier}/groups:
    <<: *inventory
    post: {operationId: create_inventory_group, requestBody: *json, responses: *done}
  /iacm/api/ansible/inventory/{identifier}/groups/{group}:
    x-about: [inventory, group]
    parameters: [*identifier, {name: group, in: path, required: true, schema: *text}]
    put: {operationId: update_inventory_group, requestBody: *json, responses: *done, x-body: *update}
    delete: {operationId: delete_inventory_group, responses: *done}
  /iacm/api/ansible/inventory/{identifier}/hosts:
    <<: *inventory
    post: {operationId: create_inventory_host, requestBody: *json, responses: *done}
  /iacm/api/ansible/inventory/{identifier}/hosts/{host}:
    x-about: [inventory, host]
    parameters: [*identifier, {name: host, in: path, required: true, schema: *text}]
    delete: {operationId: delete_inventory_host, responses: *done}

  /iacm/api/modules:
    x-about: [module]
    x-scope: account
    get: {operationId: list_infra_modules, responses: *bare-array, x-paging: *by-limit}
    post: {operationId: create_infra_module, requestBody: *json, responses: *bare-object, x-reply: *partial}
  /iacm/api/modules/{identifier}:
    <<: &module {x-about: [module], x-scope: account, parameters: [*identifier]}
    get: {operationId: get_infra_module, responses: *bare-object}
    put: {operationId: update_infra_module, requestBody: *json, responses: *done}
    delete: {operationId: delete_infra_module, responses: *done}
  /iacm/api/modules/{identifier}/sync:
    <<: *module
    post: {operationId: sync_infra_module, responses: *done}
  /iacm/api/modules/{identifier}/testing:
    <<: *module
    post: {operationId: create_module_testing, requestBody: *json, responses: *done}
    put: {operationId: update_module_testing, requestBody: *json, responses: *done}
    delete: {operationId: delete_module_testing, responses: *done}

  /iacm/api/providers:
    x-about: [provider]
    x-scope: account
    get: {operationId: list_infra_providers, responses: *bare-array, x-paging: *by-limit}
  /iacm/api/providers/{name}:
    x-about: [provider]
    x-scope: account
    parameters: [&name {name: name, in: path, required: true, schema: *text}]
    post: {operationId: create_infra_provider, requestBody: *json, responses: *bare-object, x-reply: *partial}
  /iacm/api/providers/{identifier}:
    <<: &provider {x-about: [provider], x-scope: account, parameters: [*identifier]}
    get: {operationId: get_infra_provider, responses: *bare-object}
    delete: {operationId: delete_infra_provider, responses: *done}
  /iacm/api/providers/{identifier}/version:
    <<: *provider
    post: {operationId: create_provider_version, requestBody: *json, responses: *done}
  /iacm/api/providers/{identifier}/version/{version}:
    <<: &provider-version
      x-about: [provider, version]
      x-scope: account
      parameters: [*identifier, &version {name: version, in: path, required: true, schema: *text}]
    get: {operationId: get_provider_version, responses: *bare-object}
    put: {operationId: update_provider_version, requestBody: *json, responses: *done, x-body: {without: [version]}}
    delete: {operationId: delete_provider_version, responses: *done}
  /iacm/api/providers/{identifier}/version/{version}/publish:
    <<: *provider-version
    post: {operationId: publish_provider_version, responses: *done}
  /iacm/api/providers/{identifier}/version/{version}/files:
    <<: *provider-version
    post:
      operationId: upload_provider_file
      parameters: [{name: Content-Disposition, in: header, required: true, schema: *text}]
      requestBody: {required: true, content: {application/octet-stream: {schema: *bytes}}}
      responses: *done
  /iacm/api/providers/{identifier}/version/{version}/file/{name}:
    x-about: [provider, version, file]
    x-scope: account
    parameters: [*identifier, *version, *name]
    delete: {operationId: delete_provider_file, responses: *done}
  /provider/account/{account}/{name}/versions:
    x-about: [provider]
    x-scope: account
    parameters: [{name: account, in: path, required: true, schema: *text}, *name]
    get: {operationId: list_published_provider_versions, responses: *bare-object}

  /iacm/api/providers/keys:
    x-about: [signing key]
    x-scope: account
    get: {operationId: list_signing_keys, responses: *bare-array, x-paging: *by-limit, x-secret-reply: true}
    post: {operationId: create_signing_key, requestBody: *json, responses: *done}
  /iacm/api/providers/keys/{identifier}:
    x-about: [signing key]
    x-scope: account
    parameters: [*identifier]
    put: {operationId: update_signing_key, requestBody: *json, responses: *done}
    delete: {operationId: delete_signing_key, responses: *done}
