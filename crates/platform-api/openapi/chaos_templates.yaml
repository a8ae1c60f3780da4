paths:
  /chaos/manager/api/rest/hubs:
    x-about: [hub]
    get:
      operationId: list_chaos_hubs_v2
      parameters:
        - &any-name {name: search, in: query, required: true, schema: *text, x-constant: ""}
        - &own-scope {name: includeAllScope, in: query, required: true, schema: *flag, x-constant: "false"}
      responses: *list
      x-paging: *by-limit
      x-reply: {items: /items}
    post:
      operationId: create_chaos_hub_v2
      requestBody: *json
      responses: *bare-object
      x-reply: {partial: true}
  /chaos/manager/api/rest/hubs/{hubIdentity}:
    x-about: [hub]
    parameters: [{name: hubIdentity, in: path, required: true, schema: *text, x-argument: identifier}]
    get: {operationId: get_chaos_hub_v2, responses: *bare-object}
    put:
      operationId: update_chaos_hub_v2
      requestBody: *json
      responses: *bare-object
      x-body: {only: [name, description, tags]}
      x-reply: {partial: true}
    delete: {operationId: delete_chaos_hub_v2, responses: *done}

  /chaos/manager/api/rest/templates/actions:
    x-about: [template, action template, hub]
    get:
      operationId: list_chaos_action_templates
      parameters: [&hub {name: hubIdentity, in: query, required: true, schema: *text}, *any-name]
      responses: *list
      x-paging: *by-limit
      x-reply: {items: /data}
    post:
      operationId: create_chaos_action_template
      requestBody: *json
      responses: *bare-object
      x-body: &in-hub {add: {hubRef: hub_identity}}
      x-reply:
        partial: true
        add: &place {accountID: account, orgID: org, projectID: project, hubIdentity: hub_identity}
  /chaos/manager/api/rest/templates/actions/{identifier}:
    x-about: [template, action template, hub]
    parameters: [*identifier]
    get:
      operationId: get_chaos_action_template
      parameters: [*hub]
      responses: *object
      x-reply: {requires: identity, add: *place}
    put:
      operationId: update_chaos_action_template
      # An update saves a new revision, which reads give only if it is made the default.
      parameters: [&as-default {name: isDefault, in: query, required: true, schema: *flag, x-constant: "true"}]
      requestBody: *json
      responses: *done
      x-body: *in-hub
    delete: {operationId: delete_chaos_action_template, parameters: [*hub], responses: *done}

  # The replies for probes and faults have the credentials that they hold.
  /chaos/manager/api/rest/templates/probes:
    x-about: [template, probe template, hub]
    x-secret-reply: true
    get:
      operationId: list_chaos_probe_templates
      parameters: [*hub, *any-name]
      responses: *list
      x-paging: *by-limit
      x-reply: {items: /data}
    post:
      operationId: create_chaos_probe_template
      requestBody: *json
      responses: *bare-object
      x-body: *in-hub
      x-reply:
        partial: true
        add: *place
  /chaos/manager/api/rest/templates/probes/{identifier}:
    x-about: [template, probe template, hub]
    x-secret-reply: true
    parameters: [*identifier]
    get:
      operationId: get_chaos_probe_template
      parameters: [*hub]
      responses: *object
      x-reply: {requires: identity, add: *place}
    put:
      operationId: update_chaos_probe_template
      parameters: [*as-default]
      requestBody: *json
      responses: *done
      x-body: *in-hub
    delete: {operationId: delete_chaos_probe_template, parameters: [*hub], responses: *done}

  /chaos/manager/api/rest/faulttemplates:
    x-about: [template, fault template, hub]
    x-secret-reply: true
    parameters: [*hub]
    get:
      operationId: list_chaos_fault_templates
      parameters: [*own-scope]
      responses: *list
      x-paging: *by-limit
      x-reply: {items: /data}
    post: {operationId: create_chaos_fault_template, requestBody: *json, responses: *done}
  /chaos/manager/api/rest/faulttemplates/{identifier}:
    x-about: [template, fault template, hub]
    x-secret-reply: true
    parameters: [*identifier, *hub]
    get:
      operationId: get_chaos_fault_template
      parameters: [{name: revision, in: query, schema: *text}]
      responses: *bare-object
      x-reply: {wrapper: data, lift: [fault], requires: fault.identity}
    put: {operationId: update_chaos_fault_template, requestBody: *json, responses: *done}
    delete: {operationId: delete_chaos_fault_template, responses: *done}
