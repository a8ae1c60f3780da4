//! How the lists of a NextGen account hang together, for `export` and `doctor`.

mod known;

use clap::Args;
use provider_core::Value;
use provider_export::{
    AccountLayout, Caller, Filler, Fixed, InGit, Level, Membership, Overlap, Upload, Within,
};

use self::known::KNOWN;

#[derive(Args)]
pub struct Part {
    /// Only this organization, and what it holds
    #[arg(long, value_name = "IDENTIFIER")]
    org: Option<String>,
    /// Only this project of that organization, and what it holds
    #[arg(long, value_name = "IDENTIFIER", requires = "org")]
    project: Option<String>,
}

impl Within for Part {
    fn path(self) -> Vec<String> {
        self.org.into_iter().chain(self.project).collect()
    }
}

pub const LAYOUT: AccountLayout = AccountLayout {
    levels: &[
        Level {
            noun: "organization",
            type_name: "harness_organization",
            key: "identifier",
            arguments: &["org_id", "org", "org_identifier"],
            prefix_above: "account.",
            built_in: &[&["default"]],
            lists_built_in: false,
        },
        Level {
            noun: "project",
            type_name: "harness_project",
            key: "identifier",
            arguments: &["project_id", "project", "project_identifier"],
            prefix_above: "org.",
            built_in: &[&["default", "default_project"]],
            lists_built_in: true,
        },
    ],
    parents: &[
        ("parent_id", &["harness_service_account"]),
        (
            "cloud_connector_id",
            &[
                "harness_connector_awscc",
                "harness_connector_azure_cloud_cost",
                "harness_connector_gcp_cloud_cost",
            ],
        ),
    ],
    inherited: &["agent_id"],
    fixed: &[
        // A user's keys are that user's alone to see.
        Fixed {
            type_name: "harness_apikey",
            argument: "apikey_type",
            filler: Filler::Each(&["SERVICE_ACCOUNT"]),
        },
        // These types accept more than their services have lists for.
        Fixed {
            type_name: "harness_ccm_filters",
            argument: "type",
            filler: Filler::Each(&["Anomaly", "CCMRecommendation", "RuleExecution"]),
        },
        Fixed {
            type_name: "harness_pipeline_filters",
            argument: "type",
            filler: Filler::Each(&["PipelineExecution", "PipelineSetup"]),
        },
        Fixed {
            type_name: "harness_template_filters",
            argument: "type",
            filler: Filler::Each(&["Template"]),
        },
        Fixed {
            type_name: "harness_har_registry",
            argument: "parent_ref",
            filler: Filler::ScopePath,
        },
        Fixed {
            type_name: "harness_idp_environment_blueprint",
            argument: "identifier",
            filler: Filler::Nothing,
        },
    ],
    covered: &[
        ("harness_dashboard_folders", "harness_dashboard_folder"),
        ("harness_iacm_workspace_template", "harness_workspace"),
        ("harness_overrides", "harness_service_overrides_v2"),
        ("harness_usergroup_member", "harness_usergroup"),
    ],
    overlaps: &[
        Overlap {
            type_name: "harness_role_assignments",
            keys: grant_of_assignment,
            with: "harness_user",
            their_keys: grants_of_user,
        },
        Overlap {
            type_name: "harness_environment_service_overrides",
            keys: overridden,
            with: "harness_service_overrides_v2",
            their_keys: |it| match it.get("infra_id").is_zero() {
                true => overridden(it),
                false => Vec::new(),
            },
        },
    ],
    is_built_in,
    versioned: &[
        ("harness_template", "is_stable"),
        ("harness_idp_environment_blueprint", "stable"),
    ],
    essential: &[
        "Access control",
        "Connectors",
        "Files",
        "Organizations",
        "Pipelines",
        "Secrets",
        "Services and environments",
    ],
    on_by_default: &[
        "enabled",
        "execute_on_delegate",
        "is_enabled",
        "send_email_to_all_users",
    ],
    in_git: Some(InGit {
        block: "git_details",
        path: "file_path",
    }),
    upload: Some(Upload {
        type_name: "harness_file_store_file",
        content: "content",
        path: "file_content_path",
        bytes: "contentBase64",
    }),
    bookkeeping: &[
        "account",
        "accountID",
        "accountId",
        "accountIdentifier",
        "account_id",
        "account_identifier",
        "contentBase64",
        "created",
        "createdAt",
        "createdBy",
        "created_at",
        "created_by",
        "creationTime",
        "deleted",
        "isRemoved",
        "lastModifiedAt",
        "lastUpdatedAt",
        "modifiedAt",
        "orgID",
        "organizationIdentifier",
        "projectID",
        "updated",
        "updatedAt",
        "updatedBy",
        "updated_at",
        "updated_by",
    ],
    known: KNOWN,
    membership: Some(Membership {
        group_type: "harness_usergroup",
        members: "user_emails",
        member_type: "harness_user",
        member_key: "email",
        groups: "user_groups",
    }),
    caller: Some(Caller {
        data_source: "harness_current_user",
        type_name: "harness_user",
        key: "email",
    }),
    account_id: Some(("harness_current_account", "account_id")),
    unlisted: None,
};

fn is_built_in(type_name: &str, object: &Value) -> bool {
    match type_name {
        "harness_fme_traffic_type" => object.get("name").text() == "user",
        "harness_user" => may_be_creator(object),
        _ => false,
    }
}

/// Harness makes whoever creates a scope its administrator. The list of role assignments leaves that
/// grant out, and has the grant of any other administrator, so none is lost with such a member.
fn may_be_creator(member: &Value) -> bool {
    let is_admin = |binding: &Value| {
        ["_organization_admin", "_project_admin"].contains(&binding.get("role_identifier").text())
    };
    matches!(member.get("role_bindings").items(), [only] if is_admin(only))
        && member.get("user_groups").is_zero()
}

fn grant(user: &Value, binding: &Value) -> String {
    let [role, group] = ["role_identifier", "resource_group_identifier"].map(|it| binding.get(it));
    [user.get("identifier"), role, group]
        .map(Value::text)
        .join("/")
}

fn grant_of_assignment(assignment: &Value) -> Vec<String> {
    let principals = assignment.get("principal").objects();
    let users = principals.filter(|principal| principal.get("type").text() == "USER");
    users.map(|user| grant(user, assignment)).collect()
}

fn grants_of_user(user: &Value) -> Vec<String> {
    let bindings = user.get("role_bindings").objects();
    bindings.map(|binding| grant(user, binding)).collect()
}

fn overridden(overrides: &Value) -> Vec<String> {
    let [environment, service] = ["env_id", "service_id"].map(|it| overrides.get(it).text());
    let environment = environment.rsplit('.').next().unwrap_or_default();
    vec![format!("{environment}/{service}")]
}
