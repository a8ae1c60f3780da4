paths:
  /ng/api/connectors:
    x-body: {wrapper: connector}
    x-reply: {wrapper: connector}
    x-about: [connector]
    x-scope: account
    post: {operationId: create_connector, requestBody: *json, responses: *object}
    put: {operationId: update_connector, requestBody: *json, responses: *object}
  /ng/api/connectors/{identifier}:
    x-reply: {wrapper: connector}
    x-about: [connector]
    parameters: [*identifier]
    get: {operationId: get_connector, responses: *object}
    delete: {operationId: delete_connector, parameters: [*force], responses: *done}
  /ng/api/connectors/listV2:
    x-body: {constants: {filterType: Connector}}
    x-reply: {wrapper: connector, lift: [harnessManaged]}
    post:
      operationId: list_connectors
      parameters: [{name: includeAllConnectorsAvailableAtScope, in: query, schema: *flag}, *search]
      requestBody: *json
      responses: *page
      x-paging: *by-index
      x-read-only: true
  /ng/api/connectors/testConnection/{identifier}:
    x-about: [connector]
    parameters: [*identifier]
    post: {operationId: test_connector, responses: *object, x-read-only: true}
  /ng/api/connectors/{identifier}/gcp-projects:
    x-about: [connector]
    parameters: [*identifier]
    get: {operationId: get_gcp_projects, responses: *object, x-routing-id: true}
