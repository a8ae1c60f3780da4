# GitOps has no envelope. A POST list takes its scope, its agent and its page in the body.
paths:
  /gitops/api/v1/agents:
    x-body: &agent-body {keep-empties: true, add: {accountIdentifier: account}}
    x-about: [agent]
    x-routing-id: true
    get:
      operationId: list_gitops_agents
      parameters: [{name: type, in: query, required: true, schema: *text, x-constant: AGENT_TYPE_UNSET}]
      <<: &content {responses: *list, x-reply: {items: /content}, x-paging: *by-index}
    post:
      operationId: create_gitops_agent
      requestBody: *json
      responses: *bare-object
      x-scope: account
      x-secret-reply: true
      x-reply: &partial {partial: true}
  /gitops/api/v1/agents/{identifier}:
    x-body: *agent-body
    x-about: [agent]
    x-routing-id: true
    parameters: [*identifier]
    get:
      operationId: get_gitops_agent
      parameters: [{name: withCredentials, in: query, schema: *flag}]
      responses: *bare-object
      x-reply: {requires: identifier}
    put: {operationId: update_gitops_agent, requestBody: *json, responses: *bare-object, x-scope: account, x-body: {without: [operator]}}
    delete: {operationId: delete_gitops_agent, responses: *done}
  /gitops/api/v1/agents/{identifier}/deployment-spec/yaml:
    parameters: [*identifier]
    post: &manifest
      operationId: gitops_agent_manifest
      requestBody: *json
      responses: *yaml-file
      x-about: [agent]
      x-scope: account
      x-routing-id: true
      x-read-only: true
      x-secret-reply: true
      x-body: {add: {accountIdentifier: account, orgIdentifier: org, projectIdentifier: project}}
  /gitops/api/v1/agents/{identifier}/operator/yaml:
    parameters: [*identifier]
    post: {<<: *manifest, operationId: gitops_operator_manifest, x-routing-id: false}

  /gitops/api/v1/clusters:
    post: &query
      <<: *content
      operationId: list_gitops_clusters
      requestBody: *json
      x-address: [accountIdentifier]
      x-body: {add: &on-agent {accountIdentifier: account, orgIdentifier: org, projectIdentifier: project, agentIdentifier: agent}}
      x-read-only: true
      x-routing-id: true
  /gitops/api/v1/agents/{agent}/clusters:
    x-about: [cluster, agent]
    x-routing-id: true
    parameters: [&agent {name: agent, in: path, required: true, schema: *text}]
    post:
      operationId: create_gitops_cluster
      parameters: [&new-identifier {name: identifier, in: query, required: true, schema: *text}]
      requestBody: *json
      responses: *bare-object
      x-body: {only: [cluster, tags, secretExpressions, upsert]}
      x-reply: *partial
  /gitops/api/v1/agents/{agent}/clusters/{identifier}:
    x-about: [cluster, agent]
    x-routing-id: true
    parameters: [*agent, *identifier]
    get: {operationId: get_gitops_cluster, responses: *bare-object, x-reply: {requires: cluster.server}}
    put:
      operationId: update_gitops_cluster
      parameters: [{name: forceUpdate, in: query, schema: *flag}]
      requestBody: *json
      responses: *bare-object
      x-body: {only: [cluster, tags, secretExpressions, updatedFields]}
    delete: {operationId: delete_gitops_cluster, parameters: [*force, {name: query.server, in: query, schema: *text}], responses: *done}

  /gitops/api/v1/repositories:
    post: {<<: *query, operationId: list_gitops_repositories, x-routing-id: false}
  /gitops/api/v1/agents/{agent}/repositories:
    x-about: [repo, agent]
    x-routing-id: true
    parameters: [*agent]
    post:
      operationId: create_gitops_repository
      parameters: [*new-identifier]
      requestBody: *json
      responses: *bare-object
      x-body: {only: [repo, genType, ecrGen, gcrGen, refreshInterval, upsert, credsOnly]}
      x-reply: *partial
  /gitops/api/v1/agents/{agent}/repositories/{identifier}:
    x-about: [repo, agent]
    x-routing-id: true
    parameters: [*agent, *identifier]
    get: {operationId: get_gitops_repository, responses: *bare-object, x-reply: {requires: repository.repo}}
    put: {operationId: update_gitops_repository, requestBody: *json, responses: *bare-object, x-body: {only: [repo, genType, ecrGen, gcrGen, refreshInterval]}}
    delete: {operationId: delete_gitops_repository, parameters: [*force], responses: *done}

  /gitops/api/v1/repocreds:
    post: {<<: *query, operationId: list_gitops_repo_creds, x-routing-id: false}
  /gitops/api/v1/agents/{agent}/repocreds:
    x-about: [repo, agent]
    parameters: [*agent]
    post:
      operationId: create_gitops_repo_cred
      parameters: [*new-identifier]
      requestBody: *json
      responses: *bare-object
      x-body: {only: [creds, upsert]}
      x-reply: *partial
  /gitops/api/v1/agents/{agent}/repocreds/{identifier}:
    x-about: [repo, agent]
    parameters: [*agent, *identifier]
    get: {operationId: get_gitops_repo_cred, responses: *bare-object, x-reply: {requires: repoCreds.url}}
    put: {operationId: update_gitops_repo_cred, requestBody: *json, responses: *bare-object, x-body: {only: [creds]}}
    delete:
      operationId: delete_gitops_repo_cred
      parameters: [{name: query.repoCredsType, in: query, schema: *text}, {name: query.url, in: query, schema: *text}]
      responses: *done

  /gitops/api/v1/agents/{agent}/certificates:
    x-about: [certificate, agent]
    parameters: [*agent]
    get: {operationId: list_gitops_certificates, responses: *list, x-reply: {items: /items}}
    post: {operationId: create_gitops_certificate, requestBody: *json, responses: *bare-object, x-body: {only: [certificates, upsert]}, x-reply: *partial}
    delete:
      operationId: delete_gitops_certificate
      parameters:
        - {name: query.certSubType, in: query, schema: *text}
        - {name: query.certType, in: query, schema: *text}
        - {name: query.hostNamePattern, in: query, required: true, schema: *text}
      responses: *done

  /gitops/api/v1/agents/{agent}/gpgkeys:
    x-about: [key, agent]
    parameters: [*agent]
    get: {operationId: list_gitops_keys, responses: *list, x-reply: {items: /items}, x-routing-id: true}
    post: {operationId: create_gitops_key, requestBody: *json, responses: *bare-object, x-body: {only: [publickey, upsert]}, x-reply: *partial}
  /gitops/api/v1/agents/{agent}/gpgkeys/{identifier}:
    x-about: [key, agent]
    parameters: [*agent, *identifier]
    get: {operationId: get_gitops_key, responses: *bare-object, x-reply: {requires: keyID}}
    delete: {operationId: delete_gitops_key, responses: *done}

  /gitops/api/v1/agents/{agent}/applications:
    x-about: [application, agent]
    x-routing-id: true
    parameters: [*agent]
    get: {operationId: list_gitops_applications, responses: *list, x-reply: {items: /items}}
    post:
      operationId: create_gitops_application
      parameters: &links
        - {name: clusterIdentifier, in: query, required: true, schema: *text}
        - {name: repoIdentifier, in: query, schema: *text}
        - {name: repoIdentifiers, in: query, schema: *texts}
        - {name: skipRepoValidation, in: query, schema: *flag}
      requestBody: *json
      responses: *bare-object
      x-body: {only: [application, upsert, validate]}
      x-reply: *partial
  /gitops/api/v1/agents/{agent}/applications/{identifier}:
    x-about: [application, agent]
    x-routing-id: true
    parameters: [*agent, *identifier]
    get:
      operationId: get_gitops_application
      parameters: [{name: query.repo, in: query, schema: *text, x-argument: repo_identifier}]
      responses: *bare-object
      x-reply: {requires: app.metadata.name}
    put: {operationId: update_gitops_application, parameters: *links, requestBody: *json, responses: *bare-object, x-body: {only: [application, validate]}}
    delete:
      operationId: delete_gitops_application
      parameters:
        - {name: options.forceDelete, in: query, required: true, schema: *flag, x-argument: force_delete}
        - {name: options.removeExistingFinalizers, in: query, required: true, schema: *flag, x-argument: remove_finalizers}
        - {name: request.cascade, in: query, required: true, schema: *flag, x-argument: cascade}
        - {name: request.propagationPolicy, in: query, schema: *text, x-argument: propagation_policy}
      responses: *done

  /gitops/api/v1/applicationsets:
    post: {<<: *query, operationId: list_gitops_application_sets, x-routing-id: false}
  /gitops/api/v1/applicationset:
    x-body: {only: [applicationset, upsert]}
    x-about: [application set, agent]
    x-routing-id: true
    parameters: [&by-agent {name: agentIdentifier, in: query, required: true, schema: *text, x-argument: agent}]
    post: {operationId: create_gitops_application_set, requestBody: *json, responses: *bare-object, x-reply: *partial}
    put: {operationId: update_gitops_application_set, requestBody: *json, responses: *bare-object}
  /gitops/api/v1/applicationset/{identifier}:
    x-about: [application set, agent]
    x-routing-id: true
    parameters: [*identifier, *by-agent]
    get: {operationId: get_gitops_application_set, responses: *bare-object, x-reply: {requires: appset.metadata.name}}
    delete: {operationId: delete_gitops_application_set, responses: *done}

  /gitops/api/v1/agents/{agent}/projects:
    x-about: [app project, agent]
    parameters: [*agent]
    get: {operationId: list_gitops_projects, responses: *list, x-reply: {items: /items}}
    post: {operationId: create_gitops_project, requestBody: *json, responses: *bare-object, x-body: {only: [project, upsert]}, x-reply: *partial}
  /gitops/api/v1/agents/{agent}/projects/{identifier}:
    x-about: [app project, agent]
    parameters: [*agent, *identifier]
    get: {operationId: get_gitops_project, responses: *bare-object, x-reply: {requires: metadata.name}}
    put: {operationId: update_gitops_project, requestBody: *json, responses: *bare-object, x-body: {only: [project]}}
    delete: {operationId: delete_gitops_project, responses: *done}

  /gitops/api/v2/agents/{agent}/appprojectsmappings:
    parameters: [*agent]
    get: {operationId: list_gitops_mappings, responses: *list, x-reply: {items: /appProjectMappings}, x-about: [agent], x-routing-id: true}
  /gitops/api/v2/agents/{agent}/appprojectsmapping:
    x-body: {keep-empties: true, add: *on-agent}
    parameters: [*agent]
    post:
      operationId: create_gitops_mapping
      requestBody: *json
      responses: *bare-object
      x-about: [agent]
      x-routing-id: true
      x-scope: account
      x-reply: *partial
  /gitops/api/v2/agents/{agent}/appprojectsmapping/{identifier}:
    x-body: {keep-empties: true, add: *on-agent}
    x-about: [mapping, agent]
    x-routing-id: true
    parameters: [*agent, *identifier]
    get:
      operationId: get_gitops_mapping
      parameters: [{name: argoProjectName, in: query, required: true, schema: *text}]
      responses: *bare-object
      x-reply: {requires: identifier}
    put: {operationId: update_gitops_mapping, requestBody: *json, responses: *bare-object, x-scope: account}
    delete: {operationId: delete_gitops_mapping, responses: *done}
