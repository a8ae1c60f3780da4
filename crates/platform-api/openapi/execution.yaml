paths:
  /pipeline/api/pipeline/execute/{identifier}:
    parameters:
      - *identifier
      - &module {name: moduleType, in: query, required: true, schema: *text}
      - &notes {name: notesForPipelineExecution, in: query, schema: *text}
    post: {operationId: start_execution, requestBody: *yaml, responses: *object, x-git: {branch: branch}}
  /pipeline/api/pipeline/execute/{identifier}/inputSetList:
    parameters: [*identifier, *module, *notes]
    x-body: {without: [orgIdentifier, projectIdentifier]}
    post: {operationId: start_execution_with_input_sets, requestBody: *json, responses: *object, x-git: {branch: branch}}
  /pipeline/api/pipeline/execute/interrupt/{identifier}:
    parameters: [*identifier, {name: interruptType, in: query, required: true, schema: *text, x-constant: AbortAll}]
    put: {operationId: abort_execution, responses: *done}
  /pipeline/api/pipelines/execution/v2/{identifier}:
    x-about: [plan execution]
    parameters: [*identifier]
    get: {operationId: get_execution, responses: *object, x-reply: {wrapper: pipelineExecutionSummary}}
