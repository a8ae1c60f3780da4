use super::{Exception, parameters, properties, route};

const CLIENT: &str = "harness-openapi-go-client";
const SERVER: &str = "harness-core: pipeline-service/contracts/openapi";

const ACCOUNT: &[&str] = &["Harness-Account"];
const OF_PIPELINE: &[&str] = &["Harness-Account", "pipeline"];
const INPUT_SET: &[&str] = &[
    "input_set_yaml",
    "identifier",
    "name",
    "description",
    "tags",
    "git_details.branch_name",
    "git_details.commit_message",
    "git_details.base_branch",
    "git_details.file_path",
    "git_details.connector_ref",
    "git_details.store_type",
    "git_details.repo_name",
    "git_details.is_harness_code_repo",
];
const INPUT_SET_UPDATE: &[&str] = &[
    "input_set_yaml",
    "identifier",
    "name",
    "description",
    "tags",
    "git_details.branch_name",
    "git_details.commit_message",
    "git_details.base_branch",
    "git_details.last_object_id",
    "git_details.last_commit_id",
    "git_details.parent_entity_connector_ref",
    "git_details.parent_entity_repo_name",
    "git_details.isHarnessCodeRepo",
];
const IMAGES: &[&str] = &["accountIdentifier", "infra", "overridesOnly"];
const MOVE: &[&str] = &[
    "pipeline_identifier",
    "input_set_identifier",
    "move_config_operation_type",
    "git_details.branch_name",
    "git_details.file_path",
    "git_details.commit_message",
    "git_details.base_branch",
    "git_details.connector_ref",
    "git_details.repo_name",
];

pub const EXCEPTIONS: &[Exception] = &[
    properties(
        &["PipelineCreateRequestBody", "PipelineUpdateRequestBody"],
        &["version"],
        "mcp-server: toolsets/pipelines.ts",
    ),
    properties(
        &["TemplateCreateRequestBody", "TemplateUpdateRequestBody"],
        &[
            "identifier",
            "name",
            "label",
            "description",
            "tags",
            "yaml_version",
        ],
        "mcp-server: toolsets/templates.ts. harness-core: TemplateResourceApiHelper has all but the last",
    ),
    parameters(
        &[
            "POST /pipeline/api/inputSets/overlay",
            "PUT /pipeline/api/inputSets/overlay/{inputSetIdentifier}",
        ],
        &[
            "storeType",
            "connectorRef",
            "repoName",
            "isNewBranch",
            "lastCommitId",
            "isHarnessCodeRepo",
        ],
        "harness-core: GitEntityCreateInfoDTO and GitEntityUpdateInfoDTO, in InputSetResourcePMS",
    ),
    parameters(
        &["GET /pipeline/api/inputSets/overlay/{inputSetIdentifier}"],
        &["repoName", "loadFromFallbackBranch"],
        "harness-core: InputSetResourcePMS",
    ),
    properties(
        &["OverlayInputSetResponse", "InputSetSummaryResponse"],
        &["storeType", "connectorRef"],
        "harness-core: PMSInputSetElementMapper",
    ),
    properties(
        &["PipelineEntityGitDetails"],
        &["commitId", "fileUrl", "repoUrl"],
        "harness-core: EntityGitDetails",
    ),
    route(
        "GET /pipeline/api/inputSets/{inputSetIdentifier}/yaml-diff",
        &[
            "accountIdentifier",
            "orgIdentifier",
            "projectIdentifier",
            "pipelineIdentifier",
            "pipelineBranch",
            "branch",
        ],
        &[],
        "harness-core: InputSetResourcePMS",
    ),
    route(
        "POST /v1{scope}/pipelines/{pipeline}/import",
        ACCOUNT,
        &[
            "git_import_info.connector_ref",
            "git_import_info.repo_name",
            "git_import_info.branch_name",
            "git_import_info.file_path",
            "git_import_info.is_force_import",
            "pipeline_import_request.pipeline_name",
            "pipeline_import_request.pipeline_description",
        ],
        CLIENT,
    ),
    route(
        "POST /v1{scope}/pipelines/{pipeline}/move-config",
        ACCOUNT,
        MOVE,
        SERVER,
    ),
    parameters(
        &["GET /v1{scope}/pipelines/{pipeline}"],
        &["load_from_fallback_branch", "Load-From-Cache"],
        CLIENT,
    ),
    route(
        "GET /v1{scope}/input-sets",
        &["Harness-Account", "pipeline", "page", "limit"],
        &[],
        CLIENT,
    ),
    route("POST /v1{scope}/input-sets", OF_PIPELINE, INPUT_SET, CLIENT),
    route(
        "GET /v1{scope}/input-sets/{input-set}",
        &[
            "Harness-Account",
            "pipeline",
            "branch_name",
            "parent_entity_connector_ref",
            "parent_entity_repo_name",
            "load_from_fallback_branch",
            "Load-From-Cache",
        ],
        &[],
        CLIENT,
    ),
    route(
        "PUT /v1{scope}/input-sets/{input-set}",
        OF_PIPELINE,
        INPUT_SET_UPDATE,
        CLIENT,
    ),
    route(
        "DELETE /v1{scope}/input-sets/{input-set}",
        OF_PIPELINE,
        &[],
        CLIENT,
    ),
    route(
        "POST /v1{scope}/input-sets/{input-set}/import",
        OF_PIPELINE,
        &[
            "git_import_info.connector_ref",
            "git_import_info.repo_name",
            "git_import_info.branch_name",
            "git_import_info.file_path",
            "git_import_info.is_force_import",
            "input_set_import_request.input_set_name",
            "input_set_import_request.input_set_description",
        ],
        CLIENT,
    ),
    route(
        "POST /v1{scope}/input-sets/{input-set}/move-config",
        ACCOUNT,
        MOVE,
        SERVER,
    ),
    route(
        "POST /v1{scope}/templates/{template}/import",
        ACCOUNT,
        &[
            "git_import_details.connector_ref",
            "git_import_details.repo_name",
            "git_import_details.branch_name",
            "git_import_details.file_path",
            "git_import_details.is_force_import",
            "template_import_request.template_name",
            "template_import_request.template_version",
            "template_import_request.template_description",
        ],
        CLIENT,
    ),
    route(
        "GET /template/api/templates/{template}",
        &[
            "accountIdentifier",
            "orgIdentifier",
            "projectIdentifier",
            "versionLabel",
            "branch",
            "repoName",
            "loadFromFallbackBranch",
        ],
        &[],
        "harness-core: NGTemplateResource",
    ),
    route(
        "POST /template/api/templates/update/git-metadata/{template}/{version}",
        &["accountIdentifier", "orgIdentifier", "projectIdentifier"],
        &["connectorRef", "repoName", "filePath"],
        "harness-core: NGTemplateResource",
    ),
    parameters(
        &["DELETE /v1{scope}/templates/{template}/versions/{version}"],
        &["forceDelete"],
        CLIENT,
    ),
    properties(
        &[
            "GitCreateDetails",
            "GitCreateDetails1",
            "GitUpdateDetails",
            "GitUpdateDetails1",
            "GitFindDetails",
            "GitDetails",
        ],
        &["is_harness_code_repo"],
        CLIENT,
    ),
    route(
        "GET /idp/execution-config/{read}",
        IMAGES,
        &[],
        "harness-go-sdk: idp",
    ),
    route(
        "POST /idp/execution-config/{write}",
        IMAGES,
        &["field", "value"],
        "harness-go-sdk: idp",
    ),
    properties(
        &["GitDetails"],
        &["base_branch", "connector_ref", "commit_message"],
        CLIENT,
    ),
    properties(
        &["ExecutionConfigResponse"],
        &["data"],
        "harness-core: CIExecutionConfigResource answers a write with a boolean",
    ),
];
