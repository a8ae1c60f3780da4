//! What keeps an organization or a project from being deleted.

use harness_platform_api::Client;
use provider_core::{Block, Dependents, Search};

/// Not here is what Harness makes by itself, such as role assignments, and runs and settings.
const IN_ANY_SCOPE: &[&str] = &[
    "harness_connector_*",
    "harness_environment",
    "harness_environment_group",
    "harness_file_store_*",
    "harness_manual_freeze",
    "harness_resource_group",
    "harness_roles",
    "harness_secret_*",
    "harness_service",
    "harness_service_account",
    "harness_template",
    "harness_usergroup",
    "harness_variables",
];

const OF_MODULES_IN_ANY_SCOPE: &[&str] = &[
    "harness_gitops_agent",
    "harness_gitx_webhook",
    "harness_idp_catalog_entity",
    "harness_infra_variable_set",
    "harness_policy",
    "harness_policyset",
    "harness_repo",
];

const OF_MODULES_IN_A_PROJECT: &[&str] = &[
    "harness_db_schema",
    "harness_feature_flag",
    "harness_iacm_ansible_inventory",
    "harness_iacm_ansible_playbook",
    "harness_idp_environment",
    "harness_monitored_service",
    "harness_slo",
    "harness_workspace",
];

#[derive(Block)]
pub struct ForceDeleteContents {
    /// Deletes it even if it holds objects that this run does not delete, and those with it. It
    /// must be applied before the destroy.
    #[tf(local)]
    force_delete: Option<bool>,
}

pub fn contents(api: &Client, org: &str, project: Option<&str>) -> Dependents {
    let scope = [("org_id", Some(org)), ("project_id", project)];
    let (own, of_modules) = match project {
        Some(_) => (
            Search::new("harness_pipeline", scope),
            OF_MODULES_IN_A_PROJECT,
        ),
        None => (
            Search::new("harness_project", [("org_id", Some(org))]),
            &[][..],
        ),
    };
    let space = Vec::from_iter([api.account_id(), org].into_iter().chain(project)).join("/");
    let registries = Search::new("harness_har_registry", [("parent_ref", Some(&*space))]);
    let in_scope = |type_name: &&'static str| Search::new(type_name, scope);
    let of_modules = OF_MODULES_IN_ANY_SCOPE.iter().chain(of_modules);
    let of_modules = of_modules
        .map(in_scope)
        .chain([registries])
        .map(|search| Search {
            may_be_unserved: true,
            ..search
        });
    let searches = [own].into_iter().chain(IN_ANY_SCOPE.iter().map(in_scope));
    Dependents {
        are_guarded: true,
        ..Dependents::new("all that is in it", searches.chain(of_modules))
    }
}
