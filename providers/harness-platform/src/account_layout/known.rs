//! The properties that `doctor` need not report: those that a type's own code reads, that repeat its
//! YAML or another property, or that Harness is known to send and no argument stands for.

pub const KNOWN: &[(&str, &[&str])] = &[
    ("harness_autostopping_alert", &["associated_entities"]),
    ("harness_autostopping_aws_alb", &["status"]),
    ("harness_autostopping_aws_proxy", &["status"]),
    ("harness_autostopping_azure_gateway", &["status"]),
    ("harness_autostopping_azure_proxy", &["status"]),
    ("harness_autostopping_gcp_proxy", &["status"]),
    ("harness_autostopping_rule_ecs", &["service.fulfilment"]),
    ("harness_autostopping_rule_k8s", &["service.fulfilment"]),
    ("harness_autostopping_rule_rds", &["service.fulfilment"]),
    (
        "harness_autostopping_rule_scale_group",
        &["service.fulfilment"],
    ),
    ("harness_chaos_action_template", &["hubIdentity", "hubRef"]),
    ("harness_chaos_experiment_template", &["hubIdentity"]),
    (
        "harness_chaos_fault_template",
        &["id", "isDefault", "template"],
    ),
    (
        "harness_chaos_infrastructure",
        &[
            "identifier",
            "infraID",
            "infraScope",
            "infraType",
            "isChaosEnabled",
            "status",
            "updateStatus",
        ],
    ),
    (
        "harness_chaos_infrastructure_v2",
        &["infraID", "isChaosEnabled", "updateStatus"],
    ),
    ("harness_chaos_probe_template", &["hubIdentity", "template"]),
    (
        "harness_connector_awskms",
        &["spec.credential.spec.delegateSelectors"],
    ),
    (
        "harness_connector_azure_artifacts",
        &["spec.executeOnDelegate"],
    ),
    (
        "harness_connector_docker",
        &["spec.auth.spec.executeOnDelegate"],
    ),
    (
        "harness_connector_gcp_kms",
        &[
            "oidc.default",
            "oidc.executeOnDelegate",
            "oidc.keyName",
            "oidc.keyRing",
            "oidc.projectId",
            "oidc.region",
        ],
    ),
    ("harness_connector_jdbc", &["spec.executeOnDelegate"]),
    ("harness_connector_vault", &["spec.enableCache"]),
    (
        "harness_dashboard_folder",
        &["child_count", "sub_folders", "type"],
    ),
    (
        "harness_dashboard_folders",
        &["child_count", "sub_folders", "type"],
    ),
    ("harness_delegatetoken", &["ownerIdentifier"]),
    (
        "harness_environment",
        &[
            "connectorRef",
            "entityGitDetails",
            "git.fileUrl",
            "git.repoUrl",
            "storeType",
        ],
    ),
    (
        "harness_environment_group",
        &[
            "description",
            "envIdentifiers",
            "envResponse",
            "name",
            "tags",
        ],
    ),
    ("harness_file_store_file", &["draft"]),
    ("harness_file_store_folder", &["draft"]),
    (
        "harness_fme_feature_flag_definition",
        &[
            "baselineTreatment",
            "defaultRule",
            "defaultTreatment",
            "environment",
            "killed",
            "rules",
            "trafficAllocation",
            "treatments",
        ],
    ),
    ("harness_fme_flag_set", &["workspace"]),
    (
        "harness_fme_large_segment_environment_association",
        &["environment"],
    ),
    (
        "harness_fme_rule_based_segment",
        &["description", "id", "status", "trafficTypeId"],
    ),
    (
        "harness_fme_rule_based_segment_environment_association",
        &["environment", "excludedKeys", "excludedSegments", "rules"],
    ),
    ("harness_gitops_agent", &["health", "isAuthenticated"]),
    (
        "harness_gitops_app_project",
        &["project.metadata.generation", "project.metadata.uid"],
    ),
    (
        "harness_gitops_applications",
        &["app.metadata.resourceVersion"],
    ),
    (
        "harness_gitops_applicationset",
        &["appset.metadata.resourceVersion"],
    ),
    ("harness_governance_rule", &["isOOTB"]),
    ("harness_governance_rule_set", &["isOOTB"]),
    ("harness_har_registry", &["uuid"]),
    (
        "harness_idp_catalog_entity",
        &[
            "entity_ref",
            "name",
            "owner",
            "referenceType",
            "scope",
            "spec",
        ],
    ),
    (
        "harness_idp_environment",
        &["entity_ref", "kind", "referenceType", "scope", "yaml"],
    ),
    ("harness_idp_environment_blueprint", &["kind"]),
    (
        "harness_infra_module",
        &["testing_enabled", "testing_metadata"],
    ),
    ("harness_infra_provider_version", &["id"]),
    (
        "harness_infrastructure",
        &[
            "connectorRef",
            "entityGitDetails",
            "git.fileUrl",
            "git.repoUrl",
            "storeType",
        ],
    ),
    ("harness_monitored_service", &["enabled"]),
    (
        "harness_overlay_input_set",
        &[
            "entityGitDetails",
            "overlayInputSetYaml",
            "storeType",
            "version",
        ],
    ),
    ("harness_overrides", &["newlyCreated", "yamlInternal"]),
    (
        "harness_pipeline",
        &[
            "connector_ref",
            "git.fileUrl",
            "git.repoUrl",
            "git_details",
            "modules",
            "valid",
        ],
    ),
    ("harness_policyset", &["entity_selector"]),
    (
        "harness_repo",
        &["id", "import_failed", "importing", "is_public"],
    ),
    (
        "harness_repo_rule_branch",
        &[
            "created_by.type",
            "definition.pullreq.status_checks.require_uids",
        ],
    ),
    (
        "harness_service",
        &[
            "connectorRef",
            "entityGitDetails",
            "git.fileUrl",
            "git.repoUrl",
            "storeType",
        ],
    ),
    (
        "harness_service_discovery_agent",
        &["correlationID", "installationDetails.agentDetails.node"],
    ),
    ("harness_service_overrides_v2", &["newlyCreated", "yaml"]),
    (
        "harness_setting",
        &[
            "defaultValue",
            "isSettingEditable",
            "name",
            "settingSource",
            "valueType",
        ],
    ),
    (
        "harness_template",
        &[
            "store_type",
            "template.child_type",
            "template.description",
            "template.entity_type",
            "template.scope",
            "template.store_type",
            "template.version",
            "template.yaml",
        ],
    ),
    (
        "harness_triggers",
        &["description", "enabled", "errorResponse", "type", "version"],
    ),
    (
        "harness_user",
        &[
            "roleBindings.identifier",
            "roleBindings.managedRoleAssignment",
        ],
    ),
    ("harness_variables", &["spec.value"]),
    (
        "harness_workspace",
        &["provisioner_data", "status", "unwritten"],
    ),
];
