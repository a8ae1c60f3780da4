paths:
  /chaos/manager/api/rest/hubs:
    x-about: [hub]
    get:
      operationId: list_chaos_hubs_v2
      parameters: [{name: includeAllScope, in: query, required: true, schema: *flag, x-constant: "false"}]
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
