paths:
  /dashboard/folders:
    get: {operationId: list_dashboard_folders, responses: *bare-object}
    post: {operationId: create_dashboard_folder, requestBody: *json, responses: *resource}
  /dashboard/folders/{identifier}:
    parameters: [*identifier]
    get: {operationId: get_dashboard_folder, responses: *resource}
    patch: {operationId: update_dashboard_folder, requestBody: *json, responses: *resource}
    delete: {operationId: delete_dashboard_folder, responses: *done}

  /dashboard/clone:
    post: {operationId: create_dashboard, requestBody: *json, responses: *resource, x-reply: {partial: true}}
  /dashboard/dashboards/{identifier}:
    parameters: [*identifier]
    get: {operationId: get_dashboard, responses: *resource}
  /dashboard/:
    patch: {operationId: update_dashboard, requestBody: *json, responses: *done}
  /dashboard/remove:
    delete:
      operationId: delete_dashboard
      parameters: [{name: folderId, in: query, required: true, schema: *text}]
      requestBody: *json
      responses: *done
      x-body: {add: {dashboardId: identifier}}
