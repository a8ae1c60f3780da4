//! The kinds of object that arguments refer to, for `#[tf(refers_to = to::SECRET)]`.
//!
//! Unless its name says otherwise, a target takes `account.` or `org.` before an identifier, and
//! with neither means the referrer's own scope.

mod scope;
mod yaml;

use provider_core::{Located, Site, Target, nearest};

use self::scope::{Scope, anywhere, in_own_scope, prefixed, prefixed_strictly, under};
pub use self::yaml::in_yaml;
use crate::access::parts::{EVERYONE, LEVELS};

const SCOPE: &[&str] = &["org_id", "project_id"];

/// An object that its scope and its `identifier` name.
const fn scoped(noun: &'static str, types: &'static [&'static str]) -> Target {
    Target {
        by: &["identifier"],
        within: SCOPE,
        container: scope::container,
        prefixes: &["", "org.", "account."],
        is_sought: true,
        ..Target::new(noun, types, prefixed)
    }
}

/// The same, where only the referrer's own scope will do.
const fn local(noun: &'static str, types: &'static [&'static str]) -> Target {
    Target {
        prefixes: &[],
        ..scoped(noun, types).located_by(in_own_scope)
    }
}

/// The same, by an attribute that no plan looks for.
const fn local_by(
    by: &'static [&'static str],
    noun: &'static str,
    types: &'static [&'static str],
) -> Target {
    Target {
        by,
        ..local(noun, types).unsought()
    }
}

/// An object whose `id` Harness chooses, and which is unique in the account.
const fn by_id(noun: &'static str, types: &'static [&'static str]) -> Target {
    Target::new(noun, types, anywhere)
}

/// `locate`, if the `sibling` of the argument has the value `expected`.
fn when(
    site: &Site<'_>,
    sibling: &str,
    expected: &str,
    locate: fn(&Site<'_>) -> Option<Located>,
) -> Option<Located> {
    let applies = (site.block.get(sibling).text()).eq_ignore_ascii_case(expected);
    applies.then(|| locate(site))?
}

// The structure of the account.

pub const ORGANIZATION: Target = Target {
    within: &[],
    container: |_| None,
    ..local("organization", &["harness_organization"]).located_by(anywhere)
};
pub const PROJECT: Target = Target {
    within: &["org_id"],
    ..local("project", &["harness_project"]).located_by(scope::project)
};

// Secrets and connectors.

const SECRETS: &[&str] = &[
    "harness_secret_text",
    "harness_secret_file",
    "harness_secret_sshkey",
    "harness_secret_winrm",
];
pub const SECRET: Target = Target {
    is_confidential: true,
    ..scoped("secret", SECRETS)
};
/// Harness holds a connector's secrets to the rules of scope when it saves the connector.
pub const SECRET_OF_CONNECTOR: Target = Target {
    is_enforced: true,
    ..SECRET.located_by(prefixed_strictly)
};
pub const SECRET_IF_TYPE: Target = SECRET.located_by(|it| when(it, "type", "secret", prefixed));
pub const SECRET_IF_VALUE_TYPE: Target =
    SECRET.located_by(|it| when(it, "value_type", "secret", prefixed));
/// A registry checks its secrets itself, at apply.
pub const REGISTRY_PASSWORD: Target =
    (SECRET.unsought()).located_by(|it| scope::in_space(it, "secret_space_path"));
pub const REGISTRY_ACCESS_KEY: Target =
    REGISTRY_PASSWORD.located_by(|it| scope::in_space(it, "access_key_secret_path"));
pub const REGISTRY_SECRET_KEY: Target =
    REGISTRY_PASSWORD.located_by(|it| scope::in_space(it, "secret_key_secret_path"));

pub const CONNECTOR: Target = Target {
    built_in: &["harnessSecretManager", "harnessImage"],
    ..scoped("connector", &["harness_connector_*"])
};
pub const CONNECTOR_OF_MODULE: Target = CONNECTOR.located_by(|site| {
    Scope::of(site.block, ["connector_org", "connector_project"])?.find(site.text)
});
pub const CONNECTOR_OF_HUB: Target = Target {
    prefixes: &[],
    ..CONNECTOR.located_by(|it| scope::at_level(it, it.block.get("connector_scope")))
};

// Delivery.

pub const SERVICE: Target = scoped("service", &["harness_service"]);
pub const ENVIRONMENT: Target = scoped("environment", &["harness_environment"]);
pub const ENVIRONMENT_GROUP: Target = scoped("environment group", &["harness_environment_group"]);
/// In the environment that `env_id`, or a sibling of a like name, gives.
pub const INFRASTRUCTURE: Target = Target {
    within: &["org_id", "project_id", "env_id"],
    ..local("infrastructure", &["harness_infrastructure"]).located_by(|site| {
        let parents = ["env_id", "environment_id", "environment_identifier"];
        under(site, "environment", &parents)
    })
};
pub const FOLDER: Target = local("folder", &["harness_file_store_folder"]).unsought();

// Pipelines.

pub const PIPELINE: Target = local("pipeline", &["harness_pipeline"]);
pub const TEMPLATE: Target = scoped("template", &["harness_template"]);
/// The read of an input set does not find an overlay, so no plan looks for either.
pub const INPUT_SET: Target = Target {
    within: &["org_id", "project_id", "pipeline_id"],
    ..local(
        "input set",
        &["harness_input_set", "harness_overlay_input_set"],
    )
    .located_by(|site| under(site, "pipeline", &["pipeline_id", "target_id"]))
    .unsought()
};
pub const POLICY: Target = scoped("policy", &["harness_policy"]);
pub const POLICY_SET: Target = scoped("policy set", &["harness_policyset"]);

// Access control.

const BUILT_IN_ROLES: &[&str] = &[
    "_account_admin",
    "_account_basic",
    "_account_viewer",
    "_billing_admin",
    "_ccm_admin",
    "_ccm_viewer",
    "_cet_admin",
    "_chaos_admin",
    "_code_admin",
    "_dashboard_admin",
    "_dashboard_viewer",
    "_feature_flag_admin_role",
    "_feature_flag_manage_role",
    "_gitops_admin_role",
    "_idp_admin",
    "_idp_platform_engineer",
    "_organization_admin",
    "_organization_basic",
    "_organization_viewer",
    "_pipeline_executor",
    "_project_admin",
    "_project_basic",
    "_project_viewer",
    "_sei_admin",
    "_sei_collections_admin",
    "_sei_viewer",
    "_sto_developer_role",
    "_sto_secops_role",
];

const BUILT_IN_GROUPS: &[&str] = &[
    "_all_account_level_resources",
    "_all_organization_level_resources",
    "_all_project_level_resources",
    "_all_resources_including_child_scopes",
];

/// Whether it starts as a built-in role does, such as with `_project_`, or is one with its level
/// misspelt. A module's name is too short to tell a slip from a name of the user's own.
fn has_form_of_built_in_role(name: &str) -> bool {
    fn first_word(name: &str) -> Option<&str> {
        Some(name.strip_prefix('_')?.split_once('_')?.0)
    }
    let own = first_word(name);
    let is_near_a_level = own.is_some_and(|word| nearest(word, LEVELS).is_some());
    BUILT_IN_ROLES.iter().any(|role| first_word(role) == own)
        || (is_near_a_level && is_slip_of(name, BUILT_IN_ROLES))
}

fn has_form_of_built_in_group(name: &str) -> bool {
    (name.starts_with("_all_") && name.contains("_resourc"))
        || (name.starts_with("_a") && is_slip_of(name, BUILT_IN_GROUPS))
}

fn is_slip_of(name: &str, built_in: &[&str]) -> bool {
    nearest(name, built_in.iter().copied()).is_some()
}

/// At the level that `role_reference` gives, if there is one.
pub const ROLE: Target = Target {
    has_built_in_form: has_form_of_built_in_role,
    built_in: BUILT_IN_ROLES,
    ..local("role", &["harness_roles"])
        .located_by(|it| scope::at_level(it, it.object.at("role_reference.scope_level")))
};
pub const RESOURCE_GROUP: Target = Target {
    has_built_in_form: has_form_of_built_in_group,
    built_in: BUILT_IN_GROUPS,
    ..local("resource group", &["harness_resource_group"])
};
/// Harness takes an invitation whatever its bindings name, so a missing one is no sure refusal.
pub const INVITED_ROLE: Target = Target {
    has_built_in_form: |_| false,
    ..ROLE
};
pub const INVITED_RESOURCE_GROUP: Target = Target {
    has_built_in_form: |_| false,
    ..RESOURCE_GROUP
};
pub const USER_GROUP: Target = Target {
    built_in: &EVERYONE,
    ..scoped("user group", &["harness_usergroup"])
};
pub const OWN_USER_GROUP: Target = Target {
    prefixes: &[],
    ..USER_GROUP.located_by(in_own_scope)
};
pub const USER: Target = local("user", &["harness_user"]).unsought();
const SERVICE_ACCOUNT: Target = local("service account", &["harness_service_account"]);

fn principal(site: &Site<'_>) -> Option<Located> {
    scope::at_level(site, site.block.get("scope_level"))
}

pub const PRINCIPAL_USER: Target = USER.located_by(|it| when(it, "type", "USER", in_own_scope));
pub const PRINCIPAL_GROUP: Target =
    OWN_USER_GROUP.located_by(|it| when(it, "type", "USER_GROUP", principal));
pub const PRINCIPAL_ACCOUNT: Target =
    SERVICE_ACCOUNT.located_by(|it| when(it, "type", "SERVICE_ACCOUNT", principal));
pub const OWNING_USER: Target = USER.located_by(|it| when(it, "apikey_type", "USER", in_own_scope));
pub const OWNING_ACCOUNT: Target =
    SERVICE_ACCOUNT.located_by(|it| when(it, "apikey_type", "SERVICE_ACCOUNT", in_own_scope));
/// Harness makes a key that a token names, so none is missing.
pub const API_KEY: Target = Target {
    within: &["org_id", "project_id", "parent_id"],
    ..local("API key", &["harness_apikey"])
        .located_by(|site| under(site, "owner", &["parent_id"]))
        .unsought()
};
pub const DELEGATE_TOKEN: Target =
    local_by(&["name"], "delegate token", &["harness_delegatetoken"]);

/// What a resource group selects. It may be in any of the group's scopes.
macro_rules! selected {
    ($($name:ident: $target:ident if $type:literal),* $(,)?) => {$(
        pub const $name: Target =
            ($target.unsought()).located_by(|it| when(it, "resource_type", $type, in_own_scope));
    )*};
}

selected! {
    SELECTED_CONNECTOR: CONNECTOR if "CONNECTOR",
    SELECTED_ENVIRONMENT: ENVIRONMENT if "ENVIRONMENT",
    SELECTED_PIPELINE: PIPELINE if "PIPELINE",
    SELECTED_SECRET: SECRET if "SECRET",
    SELECTED_SERVICE: SERVICE if "SERVICE",
    SELECTED_TEMPLATE: TEMPLATE if "TEMPLATE",
}

// What a filter matches need not exist.

pub const FILTERED_ENVIRONMENT: Target = ENVIRONMENT.unsought();
pub const FILTERED_PIPELINE: Target = PIPELINE.unsought();
pub const FILTERED_SERVICE: Target = SERVICE.unsought();

// GitOps. The agent of a cluster or a repository is left out, as a reference need not give it.

pub const AGENT: Target = scoped("GitOps agent", &["harness_gitops_agent"]);
pub const CLUSTER: Target = scoped("GitOps cluster", &["harness_gitops_cluster"]).unsought();
pub const GITOPS_REPOSITORY: Target =
    scoped("GitOps repository", &["harness_gitops_repository"]).unsought();
pub const GNUPG_KEY: Target = local("GnuPG key", &["harness_gitops_gnupg"]).unsought();

// Infrastructure as code.

pub const WORKSPACE: Target = local("workspace", &["harness_workspace"]);
pub const WORKSPACE_OF_HOSTS: Target =
    WORKSPACE.located_by(|it| when(it, "connector_type", "workspace", in_own_scope));
pub const VARIABLE_SET: Target = scoped("variable set", &["harness_infra_variable_set"]);
pub const MODULE: Target = by_id("module", &["harness_infra_module"]);
pub const REGISTRY_PROVIDER: Target = by_id("provider", &["harness_infra_provider"]);
pub const PROVIDER_VERSION: Target = Target {
    by: &["version"],
    within: &["provider_id"],
    ..Target::new("version", &["harness_infra_provider_version"], |site| {
        scope::in_parent(site, "provider_id")
    })
};
pub const SIGNING_KEY: Target = Target {
    by: &["key_id"],
    ..by_id("signing key", &["harness_infra_provider_signing_key"])
};

// Cost.

pub const GOVERNANCE_RULE: Target = by_id("rule", &["harness_governance_rule"]);
pub const GOVERNANCE_RULE_SET: Target = by_id("rule set", &["harness_governance_rule_set"]);
pub const ORCHESTRATOR: Target = by_id("orchestrator", &["harness_cluster_orchestrator"]);
pub const AUTOSTOPPING_RULE: Target = by_id("AutoStopping rule", &["harness_autostopping_rule_*"]);
pub const PROXY: Target = by_id(
    "proxy",
    &[
        "harness_autostopping_aws_*",
        "harness_autostopping_azure_*",
        "harness_autostopping_gcp_proxy",
    ],
);

// Chaos engineering.

pub const HUB: Target = local_by(&["identity"], "chaos hub", &["harness_chaos_hub_v2"]);
pub const HUB_OF_EXPERIMENT: Target = HUB.located_by(|site| {
    let name = site.text.rsplit('.').next()?;
    Scope::of(site.object, ["hub_org_id", "hub_project_id"])?.find(name)
});
pub const EXPERIMENT_TEMPLATE: Target = Target {
    by: &["identity"],
    types: &["harness_chaos_experiment_template"],
    noun: "experiment template",
    ..HUB_OF_EXPERIMENT
};
pub const GIT_HUB: Target = by_id("chaos hub", &["harness_chaos_hub"]);
pub const GUARD_CONDITION: Target = by_id(
    "condition",
    &["harness_chaos_security_governance_condition*"],
);

// Feature management.

pub const FME_ENVIRONMENT: Target = by_id("FME environment", &["harness_fme_environment"]);
pub const TRAFFIC_TYPE: Target = by_id("traffic type", &["harness_fme_traffic_type"]);
pub const FME_FLAG: Target = local_by(&["name"], "feature flag", &["harness_fme_feature_flag"]);
pub const FME_SEGMENT: Target = local_by(
    &["name"],
    "segment",
    &[
        "harness_fme_segment",
        "harness_fme_large_segment",
        "harness_fme_rule_based_segment",
    ],
);

// The other modules.

pub const CHANNEL: Target = Target {
    within: &["org", "project"],
    ..scoped("channel", &["harness_central_notification_channel"])
};
pub const CODE_REPOSITORY: Target = local("repository", &["harness_repo"]).unsought();
pub const DASHBOARD_FOLDER: Target = by_id("folder", &["harness_dashboard_folder"]);
pub const DATABASE_SCHEMA: Target = local("database schema", &["harness_db_schema"]);
pub const MONITORED_SERVICE: Target = local("monitored service", &["harness_monitored_service"]);
pub const NOTIFICATION_RULE: Target = local("notification rule", &["harness_notification_rule"]);
/// Its identifier is unique in the account.
pub const REGISTRY: Target = Target {
    by: &["identifier"],
    ..by_id("registry", &["harness_har_registry"])
};
pub const BLUEPRINT: Target = Target {
    by: &["identifier"],
    ..by_id("blueprint", &["harness_idp_environment_blueprint"])
};
