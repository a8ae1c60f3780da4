paths:
  /v1/dbschema:
    x-about: [schema]
    get: {operationId: list_db_schemas, responses: *bare-array, x-paging: *by-limit}
    post: {operationId: create_db_schema, requestBody: *json, responses: *bare-object}
  /v1/dbschema/{schema}:
    x-about: [schema]
    parameters: [{name: schema, in: path, required: true, schema: *text, x-argument: identifier}]
    get: {operationId: get_db_schema, responses: *bare-object}
    put: {operationId: update_db_schema, requestBody: *json, responses: *bare-object, x-body: {without: [identifier]}}
    delete: {operationId: delete_db_schema, responses: *done}

  /v1/dbschema/{schema}/instance:
    x-about: [instance, schema]
    parameters: [&db-schema {name: schema, in: path, required: true, schema: *text}]
    post: {operationId: create_db_instance, requestBody: *json, responses: *bare-object}
  /v1/dbschema/{schema}/instancelist:
    x-about: [instance, schema]
    parameters: [*db-schema]
    x-reply: {add: {schema: schema}}
    post: {operationId: list_db_instances, requestBody: *json, responses: *bare-array, x-paging: *by-limit, x-read-only: true}
  /v1/dbschema/{schema}/instance/{identifier}:
    x-about: [instance, schema]
    parameters: [*db-schema, *identifier]
    get: {operationId: get_db_instance, responses: *bare-object}
    put: {operationId: update_db_instance, requestBody: *json, responses: *bare-object, x-body: {without: [identifier]}}
    delete: {operationId: delete_db_instance, responses: *done}
