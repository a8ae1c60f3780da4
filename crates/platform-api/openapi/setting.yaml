paths:
  /ng/api/settings:
    get:
      operationId: list_settings
      parameters: [{name: category, in: query, required: true, schema: *text}]
      responses: *array
      # An inherited setting names the scope that it comes from.
      x-reply: {wrapper: setting, add: {orgIdentifier: org, projectIdentifier: project}}
    put: {operationId: update_settings, requestBody: *json-objects, responses: *array}
