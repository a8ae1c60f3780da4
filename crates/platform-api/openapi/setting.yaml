paths:
  /ng/api/settings:
    get:
      operationId: list_settings
      parameters: [{name: category, in: query, required: true, schema: *text}]
      responses: *array
    put: {operationId: update_settings, requestBody: *json-objects, responses: *array}
