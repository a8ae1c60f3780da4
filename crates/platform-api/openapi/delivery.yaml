paths:
  /ng/api/servicesV2:
    x-reply: {wrapper: service}
    x-about: [service]
    get:
      operationId: list_services
      parameters: [{name: serviceIdentifiers, in: query, schema: *texts}, *search]
      responses: *page
      x-paging: *by-size
    post: {operationId: create_service, requestBody: *json, responses: *object, x-git: *git-create, x-scope: account}
    put: {operationId: update_service, requestBody: *json, responses: *object, x-git: *git-update, x-scope: account}
  /ng/api/servicesV2/{identifier}:
    x-reply: {wrapper: service}
    x-about: [service]
    parameters: [*identifier]
    get:
      operationId: get_service
      parameters: [{name: fetchResolvedYaml, in: query, schema: *flag}]
      responses: *object
      x-git: {<<: *git-read, loadFromCache: load_from_cache}
    delete: {operationId: delete_service, parameters: [*force], responses: *done}
  /ng/api/servicesV2/import:
    post:
      operationId: import_service
      parameters: [{name: serviceIdentifier, in: query, required: true, schema: *text, x-argument: identifier}]
      responses: *object
      x-git: *git-import
  /ng/api/servicesV2/{identifier}/update-git-metadata:
    x-about: [service]
    parameters: [*identifier]
    put: {operationId: relocate_service, responses: *done, x-git: *git-location}
  /ng/api/servicesV2/move-config/{identifier}:
    x-about: [service]
    parameters: [*identifier]
    post:
      operationId: move_service
      parameters: [*to-git]
      responses: *done
      x-git: *git-move

  /ng/api/environmentsV2:
    x-reply: {wrapper: environment}
    x-about: [environment]
    get:
      operationId: list_environments
      parameters: [{name: envIdentifiers, in: query, schema: *texts}, *search]
      responses: *page
      x-paging: *by-size
    post: {operationId: create_environment, requestBody: *json, responses: *object, x-git: *git-create, x-scope: account}
    put: {operationId: update_environment, requestBody: *json, responses: *object, x-git: *git-update, x-scope: account}
  /ng/api/environmentsV2/{identifier}:
    x-reply: {wrapper: environment}
    x-about: [environment]
    parameters: [*identifier]
    get:
      operationId: get_environment
      responses: *object
      x-git: &git-read-for-parent
        <<: *git-read
        parentEntityConnectorRef: parent_connector_ref
        parentEntityRepoName: parent_repo_name
    delete: {operationId: delete_environment, parameters: [*force], responses: *done}
  /ng/api/environmentsV2/import:
    post:
      operationId: import_environment
      parameters: [{name: environmentIdentifier, in: query, required: true, schema: *text, x-argument: identifier}]
      responses: *object
      x-git: *git-import
  /ng/api/environmentsV2/{identifier}/update-git-metadata:
    x-about: [environment]
    parameters: [*identifier]
    put: {operationId: relocate_environment, responses: *done, x-git: *git-location}
  /ng/api/environmentsV2/move-config/{identifier}:
    x-about: [environment]
    parameters: [*identifier]
    post:
      operationId: move_environment
      parameters: [*to-git]
      responses: *done
      x-git: *git-move

  /ng/api/infrastructures:
    x-reply: {wrapper: infrastructure}
    x-about: [infrastructure, environment]
    get:
      operationId: list_infrastructures
      parameters:
        - {name: environmentIdentifier, in: query, required: true, schema: *text}
        - {name: infraIdentifiers, in: query, schema: *texts}
        - *search
      responses: *page
      x-paging: *by-size
    post: {operationId: create_infrastructure, requestBody: *json, responses: *object, x-git: *git-create, x-scope: account}
    put: {operationId: update_infrastructure, requestBody: *json, responses: *object, x-git: *git-update, x-scope: account}
  /ng/api/infrastructures/{identifier}:
    x-reply: {wrapper: infrastructure}
    x-about: [infrastructure, environment]
    parameters: [*identifier, {name: environmentIdentifier, in: query, required: true, schema: *text}]
    get: {operationId: get_infrastructure, responses: *object, x-git: *git-read-for-parent}
    delete: {operationId: delete_infrastructure, parameters: [*force], responses: *done}
  /ng/api/infrastructures/import:
    post:
      operationId: import_infrastructure
      parameters:
        - {name: environmentIdentifier, in: query, required: true, schema: *text}
        - {name: infraIdentifier, in: query, required: true, schema: *text, x-argument: identifier}
      responses: *object
      x-git: *git-import
  /ng/api/infrastructures/{identifier}/update-git-metadata:
    x-about: [infrastructure, environment]
    parameters: [*identifier]
    put:
      operationId: relocate_infrastructure
      parameters: [{name: environmentIdentifier, in: query, required: true, schema: *text}]
      responses: *done
      x-git: *git-location
  /ng/api/infrastructures/move-config/{identifier}:
    x-about: [infrastructure, environment]
    parameters: [*identifier]
    post:
      operationId: move_infrastructure
      parameters:
        - {name: environmentIdentifier, in: query, required: true, schema: *text}
        - *to-git
      responses: *done
      x-git: *git-move

  /ng/api/environmentGroup:
    x-reply: {wrapper: envGroup}
    x-about: [environment group]
    post: {operationId: create_environment_group, requestBody: *json, responses: *object, x-scope: account}
  /ng/api/environmentGroup/list:
    x-body: {constants: {filterType: EnvironmentGroup}}
    x-reply: {wrapper: envGroup}
    post:
      operationId: list_environment_groups
      parameters: [{name: envGroupIdentifiers, in: query, schema: *texts}, *search]
      requestBody: *json
      responses: *page
      x-paging: *by-size
      x-read-only: true
  /ng/api/environmentGroup/{identifier}:
    x-reply: {wrapper: envGroup}
    x-about: [environment group]
    parameters: [*identifier]
    get: {operationId: get_environment_group, responses: *object, x-git: {branch: branch, repoIdentifier: repo_name}}
    put: {operationId: update_environment_group, requestBody: *json, responses: *object, x-scope: account}
    delete:
      operationId: delete_environment_group
      parameters: [*force]
      responses: *done
      x-git: {branch: branch, repoIdentifier: repo_name}

  /ng/api/gitops/clusters:
    x-about: [environment]
    get:
      operationId: list_environment_clusters
      parameters: [{name: environmentIdentifier, in: query, required: true, schema: *text}]
      responses: *page
      x-paging: *by-size
  /ng/api/gitops/clusters/batch:
    post: {operationId: link_clusters, requestBody: *json, responses: *object, x-scope: account, x-body: {add: {orgIdentifier: org, projectIdentifier: project, envRef: environment}}}
  /ng/api/gitops/clusters/batchunlink:
    x-about: [environment]
    post: {operationId: unlink_clusters, requestBody: *json, responses: *done, x-scope: account, x-body: {add: {orgIdentifier: org, projectIdentifier: project, envRef: environment}}}

  /ng/api/environmentsV2/serviceOverrides:
    x-about: [service, environment]
    get:
      operationId: list_environment_service_overrides
      parameters:
        - {name: environmentIdentifier, in: query, required: true, schema: *text}
        - {name: serviceIdentifier, in: query, schema: *text}
      responses: *page
      x-paging: *by-size
    post: {operationId: create_environment_service_override, requestBody: *json, responses: *object, x-scope: account, x-reply: {partial: true}}
    delete:
      operationId: delete_environment_service_override
      parameters:
        - {name: environmentIdentifier, in: query, required: true, schema: *text}
        - {name: serviceIdentifier, in: query, required: true, schema: *text}
      responses: *done

  /ng/api/serviceOverrides:
    x-about: [service override, override, environment]
    x-scope: account
    post: {operationId: create_service_override, requestBody: *json, responses: *object, x-git: *git-create, x-reply: {partial: true}}
    put: {operationId: update_service_override, requestBody: *json, responses: *object, x-git: *git-update}
  /ng/api/serviceOverrides/v2/list:
    post: {operationId: list_service_overrides, responses: *page, x-paging: *by-size, x-read-only: true}
  /ng/api/serviceOverrides/get-with-yaml/{identifier}:
    x-about: [service override, override, environment]
    parameters: [*identifier]
    get: {operationId: get_service_override, responses: *object, x-git: *git-read}
  /ng/api/serviceOverrides/{identifier}:
    x-about: [service override, override, environment]
    parameters: [*identifier]
    delete: {operationId: delete_service_override, responses: *done}
  /ng/api/serviceOverrides/import:
    post: {operationId: import_service_override, requestBody: *json, responses: *object, x-git: *git-import, x-scope: account, x-body: &target {without: [yaml, yamlInternal, clusterIdentifier]}}
  /ng/api/serviceOverrides/update-git-metadata:
    x-about: [service override, override, environment]
    put:
      operationId: relocate_service_override
      parameters:
        - {name: environmentRef, in: query, required: true, schema: *text}
        - {name: identifier, in: query, required: true, schema: *text}
        - {name: infraIdentifier, in: query, schema: *text}
        - {name: serviceOverridesType, in: query, required: true, schema: *text}
        - {name: serviceRef, in: query, schema: *text}
      responses: *done
      x-git: *git-location

  /ng/api/overrides:
    x-about: [service override, override, environment]
    x-scope: account
    post: {operationId: create_override, requestBody: *json, responses: *object, x-git: *git-create}
    put: {operationId: update_override, requestBody: *json, responses: *object, x-git: *git-update}
  /ng/api/overrides/{identifier}:
    x-about: [service override, override, environment]
    parameters: [*identifier]
    get: {operationId: get_override, responses: *object, x-git: *git-branch}
    delete: {operationId: delete_override, responses: *done}
  /ng/api/overrides/import:
    post: {operationId: import_override, requestBody: *json, responses: *object, x-git: *git-import, x-scope: account, x-body: *target}

  /ng/api/file-store:
    x-about: [file]
    get: {operationId: list_files, parameters: [*identifiers, *search], responses: *page, x-paging: *by-index}
    post: {operationId: create_file, requestBody: *form, responses: *object}
  /ng/api/file-store/{identifier}:
    x-about: [file]
    parameters: [*identifier]
    get: {operationId: get_file, responses: *object}
    put: {operationId: update_file, requestBody: *form, responses: *object}
    delete: {operationId: delete_file, responses: *done}
  /ng/api/file-store/files/{identifier}/download:
    x-about: [file]
    parameters: [*identifier]
    get: {operationId: download_file, responses: *file, x-secret-reply: true}

  /ng/api/freeze:
    x-about: [freeze]
    post: {operationId: create_freeze, requestBody: *yaml, responses: *object, x-reply: {partial: true}}
  /ng/api/freeze/list:
    post: {operationId: list_freezes, requestBody: *json, responses: *page, x-paging: *by-size, x-read-only: true}
  /ng/api/freeze/getGlobalFreeze:
    get: {operationId: get_global_freeze, responses: *object}
  /ng/api/freeze/manageGlobalFreeze:
    post: {operationId: update_global_freeze, requestBody: *yaml, responses: *done}
  /ng/api/freeze/{identifier}:
    x-about: [freeze]
    parameters: [*identifier]
    get: {operationId: get_freeze, responses: *object}
    put: {operationId: update_freeze, requestBody: *yaml, responses: *object, x-reply: {partial: true}}
    delete: {operationId: delete_freeze, responses: *done}

  /ng/api/provider:
    x-about: [provider]
    x-scope: account
    get: {operationId: list_providers, responses: *array}
    post: {operationId: create_provider, requestBody: *json, responses: *object, x-reply: {partial: true}}
  /ng/api/provider/{identifier}:
    x-about: [provider]
    x-scope: account
    parameters: [*identifier]
    get: {operationId: get_provider, responses: *object}
    put: {operationId: update_provider, requestBody: *json, responses: *object, x-body: {without: [identifier]}, x-reply: {partial: true}}
    delete: {operationId: delete_provider, responses: *done}

  /ng/api/variables:
    x-body: {wrapper: variable}
    x-reply: {wrapper: variable}
    x-about: [variable]
    get: {operationId: list_variables, responses: *page, x-paging: *by-index}
    post: {operationId: create_variable, requestBody: *json, responses: *object, x-scope: account}
    put: {operationId: update_variable, requestBody: *json, responses: *object, x-scope: account}
  /ng/api/variables/{identifier}:
    x-reply: {wrapper: variable}
    x-about: [variable]
    parameters: [*identifier]
    get: {operationId: get_variable, responses: *object}
    delete: {operationId: delete_variable, responses: *done}
