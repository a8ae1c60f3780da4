paths:
  /servicediscovery/api/v1/agents:
    x-about: [agent]
    get:
      operationId: list_discovery_agents
      parameters:
        - {name: environmentIdentifier, in: query, schema: *text, x-argument: environment}
        - {name: all, in: query, required: true, schema: *flag, x-constant: "false"}
      responses: *list
      x-paging: *by-limit
      x-reply: {items: /items}
    post:
      operationId: create_discovery_agent
      parameters: [&discovery-correlation {name: correlationID, in: query, schema: *text, x-argument: correlation_id}]
      requestBody: *json
      responses: *bare-object
  /servicediscovery/api/v1/agents/{identifier}:
    x-about: [agent]
    parameters:
      - *identifier
      - *discovery-correlation
      - {name: environmentIdentifier, in: query, required: true, schema: *text, x-argument: environment}
    get: {operationId: get_discovery_agent, responses: *bare-object}
    put:
      operationId: update_discovery_agent
      requestBody: *json
      responses: *bare-object
      x-body: {only: [name, config]}
      x-reply: {partial: true}
    delete: {operationId: delete_discovery_agent, responses: *done}

  /servicediscovery/api/v1/settings:
    x-about: [setting]
    parameters: [*discovery-correlation]
    get: {operationId: get_discovery_setting, responses: *bare-object}
    post: {operationId: save_discovery_setting, requestBody: *json, responses: *done}
  /servicediscovery/api/v1/resetimageregistrysettings:
    x-about: [setting]
    parameters: [*discovery-correlation]
    post: {operationId: reset_discovery_setting, requestBody: *json, responses: *done}
