use super::{Exception, parameters, properties};

pub const EXCEPTIONS: &[Exception] = &[
    parameters(
        &[
            "POST /pipeline/api/pipeline/execute/{identifier}",
            "POST /pipeline/api/pipeline/execute/{identifier}/inputSetList",
        ],
        &["notesForPipelineExecution"],
        "harness-core: PlanExecutionResource",
    ),
    properties(
        &["MergeInputSetRequest"],
        &["lastYamlToMerge"],
        "harness-core: MergeInputSetRequestDTOPMS",
    ),
];
