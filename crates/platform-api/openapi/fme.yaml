# Feature Management and Experimentation, on Split's admin API. The transport sends /fme to that API's
# own address, and the client fills in `fme_workspace` from the project: see src/fme.rs.
x-fme-anchors:
  - &workspace {name: workspace, in: path, required: true, schema: *text, x-argument: fme_workspace}
  - &environment {name: environment, in: path, required: true, schema: *text}
  - &traffic-type {name: traffic_type, in: path, required: true, schema: *text}
  - &offset {name: offset, in: query, schema: *text, x-argument: fme_offset}
  - &limit {name: limit, in: query, schema: *text, x-constant: "50"}
  - &named {items: /objects, requires: name}
  - &named-in-environment {items: /objects, requires: name, add: {environmentId: environment}}

paths:
  /fme/internal/api/v2/workspaces:
    get:
      operationId: list_fme_workspaces
      x-scope: account
      parameters:
        - *offset
        - {name: limit, in: query, schema: *text, x-constant: "100"}
        - {name: organizationIdentifier, in: query, schema: *text, x-argument: org}
        - {name: projectIdentifier, in: query, schema: *text, x-argument: project}
        - {name: name, in: query, schema: *text, x-argument: workspace_name}
        - {name: nameOp, in: query, schema: *text, x-argument: name_operator}
      responses: *list
      x-reply: {items: /objects, requires: id}

  /fme/internal/api/v2/environments/ws/{workspace}:
    x-about: [workspace]
    parameters: [*workspace]
    get: {operationId: list_fme_environments, responses: *list, x-reply: {items: /objects, requires: id}}
    post: {operationId: create_fme_environment, requestBody: *json, responses: *bare-object, x-reply: {requires: id}, x-secret-reply: true}
  /fme/internal/api/v2/environments/ws/{workspace}/{identifier}:
    x-about: [environment, workspace]
    parameters: [*workspace, *identifier]
    patch: {operationId: update_fme_environment, requestBody: *json-objects, responses: *done, x-secret-reply: true}
    delete: {operationId: delete_fme_environment, responses: *done}
  /fme/internal/api/v2/apiKeys:
    x-about: [environment, workspace]
    post: {operationId: create_fme_api_key, requestBody: *json, responses: *bare-object, x-secret-reply: true}
  /fme/internal/api/v2/apiKeys/{identifier}:
    x-about: [api key]
    parameters: [*identifier]
    get: {operationId: get_fme_api_key, responses: *bare-object, x-secret-reply: true}
    delete: {operationId: delete_fme_api_key, responses: *done}

  /fme/internal/api/v2/trafficTypes/ws/{workspace}:
    x-about: [workspace]
    parameters: [*workspace]
    get: {operationId: list_fme_traffic_types, responses: *list, x-reply: {items: /objects, requires: id}}
    post: {operationId: create_fme_traffic_type, requestBody: *json, responses: *bare-object, x-reply: {requires: id}}
  /fme/internal/api/v2/trafficTypes/{identifier}:
    x-about: [traffic type]
    parameters: [*identifier]
    delete: {operationId: delete_fme_traffic_type, responses: *done}
  /fme/internal/api/v2/schema/ws/{workspace}/trafficTypes/{traffic_type}:
    x-about: [traffic type, workspace]
    parameters: [*workspace, *traffic-type]
    get:
      operationId: list_fme_attributes
      parameters: [{name: afterMarker, in: query, schema: *text, x-argument: fme_marker}]
      responses: *list
      x-reply: {items: /objects, requires: id, add: {trafficTypeId: traffic_type}}
    post: {operationId: create_fme_attribute, requestBody: *json, responses: *done}
  /fme/internal/api/v2/schema/ws/{workspace}/trafficTypes/{traffic_type}/{identifier}:
    x-about: [attribute, traffic type, workspace]
    parameters: [*workspace, *traffic-type, *identifier]
    patch: {operationId: update_fme_attribute, requestBody: *json, responses: *done}
    delete: {operationId: delete_fme_attribute, responses: *done}

  /fme/internal/api/v3/flag-sets:
    x-about: [workspace]
    get:
      operationId: list_fme_flag_sets
      parameters:
        - {name: workspace_id, in: query, required: true, schema: *text, x-argument: fme_workspace}
        - {name: limit, in: query, schema: *text, x-constant: "200"}
        - {name: after, in: query, schema: *text, x-argument: fme_marker}
      responses: *list
      x-reply: {items: /data, requires: id}
    post: {operationId: create_fme_flag_set, requestBody: *json, responses: *bare-object, x-reply: {requires: id, partial: true}}
  /fme/internal/api/v3/flag-sets/{identifier}:
    x-about: [flag set]
    parameters: [*identifier]
    get: {operationId: get_fme_flag_set, responses: *bare-object, x-reply: {requires: id}}
    delete: {operationId: delete_fme_flag_set, responses: *done}

  /fme/internal/api/v2/splits/ws/{workspace}:
    x-about: [workspace]
    parameters: [*workspace]
    get: {operationId: list_fme_flags, parameters: [*offset, *limit], responses: *list, x-reply: *named}
  /fme/internal/api/v2/splits/ws/{workspace}/trafficTypes/{traffic_type}:
    x-about: [traffic type, workspace]
    parameters: [*workspace, *traffic-type]
    post: {operationId: create_fme_flag, requestBody: *json, responses: *done, x-body: {only: [name, description]}}
  /fme/internal/api/v2/splits/ws/{workspace}/{identifier}:
    x-about: [split, feature flag, workspace]
    parameters: [*workspace, *identifier]
    get: {operationId: get_fme_flag, responses: *bare-object, x-reply: {requires: name}}
    delete: {operationId: delete_fme_flag, responses: *done}
  /fme/internal/api/v2/splits/ws/{workspace}/{identifier}/updateDescription:
    x-about: [split, feature flag, workspace]
    parameters: [*workspace, *identifier]
    put: {operationId: describe_fme_flag, requestBody: {required: true, content: {text/plain: {schema: *text}}}, responses: *done}
  /fme/internal/api/v2/tags/ws/{workspace}/object/{identifier}/objecttype/Split:
    x-about: [split, feature flag, workspace]
    parameters: [*workspace, *identifier]
    post: {operationId: tag_fme_flag, requestBody: {required: true, content: {application/json: {schema: *texts}}}, responses: *done}
  /fme/internal/api/v2/splits/ws/{workspace}/environments/{environment}:
    x-about: [environment, workspace]
    parameters: [*workspace, *environment]
    get: {operationId: list_fme_definitions, parameters: [*offset, *limit], responses: *list, x-reply: *named-in-environment}
  /fme/internal/api/v2/splits/ws/{workspace}/{identifier}/environments/{environment}:
    x-about: [split, feature flag, definition, environment, workspace]
    parameters: [*workspace, *environment, *identifier]
    get: {operationId: get_fme_definition, responses: *bare-object, x-reply: {requires: name}}
    post: {operationId: create_fme_definition, requestBody: *json, responses: *done}
    put: {operationId: update_fme_definition, requestBody: *json, responses: *done}
    delete: {operationId: delete_fme_definition, responses: *done}

  /fme/internal/api/v2/segments/ws/{workspace}:
    x-about: [workspace]
    parameters: [*workspace]
    get: {operationId: list_fme_segments, parameters: [*offset, *limit], responses: *list, x-reply: *named}
  /fme/internal/api/v2/segments/ws/{workspace}/trafficTypes/{traffic_type}:
    x-about: [traffic type, workspace]
    parameters: [*workspace, *traffic-type]
    post: {operationId: create_fme_segment, requestBody: *json, responses: *done}
  /fme/internal/api/v2/segments/ws/{workspace}/{identifier}:
    x-about: [segment, workspace]
    parameters: [*workspace, *identifier]
    get: {operationId: get_fme_segment, responses: *bare-object, x-reply: {requires: name}}
    delete: {operationId: delete_fme_segment, responses: *done}
  /fme/internal/api/v2/segments/ws/{workspace}/environments/{environment}:
    x-about: [environment, workspace]
    parameters: [*workspace, *environment]
    get: {operationId: list_fme_segment_associations, parameters: [*offset, *limit], responses: *list, x-reply: *named-in-environment}
  /fme/internal/api/v2/segments/{environment}/{identifier}:
    x-about: [segment, environment]
    parameters: [*environment, *identifier]
    post: {operationId: create_fme_segment_association, responses: *done}
    delete: {operationId: delete_fme_segment_association, responses: *done}
  /fme/internal/api/v2/segments/{environment}/{identifier}/keys:
    x-about: [segment, environment]
    parameters: [*environment, *identifier]
    get: {operationId: list_fme_segment_keys, parameters: [*offset, *limit], responses: *list, x-reply: {items: /keys, requires: key}}
  /fme/internal/api/v2/segments/{environment}/{identifier}/uploadKeys:
    x-about: [segment, environment]
    parameters: [*environment, *identifier]
    put:
      operationId: replace_fme_segment_keys
      parameters: [{name: replace, in: query, required: true, schema: *text, x-constant: "true"}]
      requestBody: *json
      responses: *done
  /fme/internal/api/v2/segments/{environment}/{identifier}/removeKeys:
    x-about: [segment, environment]
    parameters: [*environment, *identifier]
    put: {operationId: remove_fme_segment_keys, requestBody: *json, responses: *done}

  /fme/internal/api/v2/large-segments/ws/{workspace}:
    x-about: [workspace]
    parameters: [*workspace]
    get: {operationId: list_fme_large_segments, parameters: [*offset], responses: *list, x-reply: *named}
  /fme/internal/api/v2/large-segments/ws/{workspace}/trafficTypes/{traffic_type}:
    x-about: [traffic type, workspace]
    parameters: [*workspace, *traffic-type]
    post: {operationId: create_fme_large_segment, requestBody: *json, responses: *done}
  /fme/internal/api/v2/large-segments/ws/{workspace}/{identifier}:
    x-about: [large segment, segment, workspace]
    parameters: [*workspace, *identifier]
    get: {operationId: get_fme_large_segment, responses: *bare-object, x-reply: {requires: name}}
    delete: {operationId: delete_fme_large_segment, responses: *done}
  /fme/internal/api/v2/large-segments/ws/{workspace}/environments/{environment}:
    x-about: [environment, workspace]
    parameters: [*workspace, *environment]
    get: {operationId: list_fme_large_segment_associations, parameters: [*offset], responses: *list, x-reply: *named-in-environment}
  /fme/internal/api/v2/large-segments/{environment}/{identifier}:
    x-about: [large segment, segment, environment]
    parameters: [*environment, *identifier]
    post: {operationId: create_fme_large_segment_association, responses: *done}
    delete: {operationId: delete_fme_large_segment_association, responses: *done}

  /fme/internal/api/v2/rule-based-segments/ws/{workspace}:
    x-about: [workspace]
    parameters: [*workspace]
    get: {operationId: list_fme_rule_based_segments, parameters: [*offset], responses: *list, x-reply: *named}
  /fme/internal/api/v2/rule-based-segments/ws/{workspace}/trafficTypes/{traffic_type}:
    x-about: [traffic type, workspace]
    parameters: [*workspace, *traffic-type]
    post: {operationId: create_fme_rule_based_segment, requestBody: *json, responses: *done}
  /fme/internal/api/v2/rule-based-segments/ws/{workspace}/{identifier}:
    x-about: [rule-based segment, segment, workspace]
    parameters: [*workspace, *identifier]
    get: {operationId: get_fme_rule_based_segment, responses: *bare-object}
    delete: {operationId: delete_fme_rule_based_segment, responses: *done}
  /fme/internal/api/v2/rule-based-segments/ws/{workspace}/environments/{environment}:
    x-about: [environment, workspace]
    parameters: [*workspace, *environment]
    get:
      operationId: list_fme_rule_based_segment_associations
      parameters: [*offset]
      responses: *list
      x-reply: {items: /objects, add: {environmentId: environment}}
  /fme/internal/api/v2/rule-based-segments/{environment}/{identifier}:
    x-about: [rule-based segment, segment, environment]
    parameters: [*environment, *identifier]
    post: {operationId: create_fme_rule_based_segment_association, responses: *done}
    delete: {operationId: delete_fme_rule_based_segment_association, responses: *done}
  /fme/internal/api/v2/rule-based-segments/ws/{workspace}/{identifier}/environments/{environment}:
    x-about: [rule-based segment, segment, environment, workspace]
    parameters: [*workspace, *environment, *identifier]
    put: {operationId: update_fme_rule_based_segment_association, requestBody: *json, responses: *done}
