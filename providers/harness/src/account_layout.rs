//! How the lists of a FirstGen account hang together, for `export` and `doctor`.

use clap::Args;
use provider_core::Value;
use provider_export::{AccountLayout, Level, Overlap, Within};

#[derive(Args)]
pub struct Part {
    /// Only this application, and what it holds
    #[arg(long, value_name = "NAME_OR_ID")]
    app: Option<String>,
}

impl Within for Part {
    fn path(self) -> Vec<String> {
        Vec::from_iter(self.app)
    }
}

pub const LAYOUT: AccountLayout = AccountLayout {
    levels: &[Level {
        noun: "application",
        type_name: "harness_application",
        key: "id",
        arguments: &["app_id"],
        prefix_above: "",
        built_in: &[],
        lists_built_in: true,
    }],
    parents: &[],
    inherited: &[],
    fixed: &[],
    covered: &[],
    // Every entity has a file, but only those with no type of their own are exported as one.
    overlaps: &[
        Overlap {
            type_name: "harness_yaml_config",
            keys: entity_of_file,
            with: "*",
            their_keys: id,
        },
        Overlap {
            type_name: "harness_yaml_config",
            keys: environment_of_values,
            with: "harness_environment",
            their_keys: |it| match it.get("values_override").is_zero() {
                true => Vec::new(),
                false => vec![it.get("name").text().to_owned()],
            },
        },
    ],
    is_built_in,
    versioned: &[],
    essential: &[""],
    on_by_default: &[],
    in_git: None,
    upload: None,
    bookkeeping: &[
        "__typename",
        "accountId",
        "createdAt",
        "createdBy",
        "harnessApiVersion",
    ],
    known: KNOWN,
    membership: None,
    // An API key belongs to no user.
    caller: None,
    account_id: None,
    unlisted: Some("Secrets were skipped, since FirstGen cannot list them. Import them by id."),
};

const KNOWN: &[(&str, &[&str])] = &[
    ("harness_cloudprovider_azure", &["usageScope"]),
    ("harness_cloudprovider_datacenter", &["usageRestrictions"]),
    ("harness_cloudprovider_gcp", &["usageRestrictions"]),
    ("harness_cloudprovider_kubernetes", &["usageRestrictions"]),
    ("harness_cloudprovider_spot", &["usageScope"]),
    ("harness_cloudprovider_tanzu", &["usageScope"]),
    ("harness_provisioner_arm", &["gitFileConfig.connectorId"]),
    (
        "harness_provisioner_cloudformation",
        &["gitFileConfig.connectorId"],
    ),
    ("harness_service_tanzu", &["cfCliVersion"]),
    (
        "harness_trigger",
        &[
            "condition.branchRegex",
            "condition.deployOnlyIfFilesChanged",
            "condition.triggerConditionType",
            "condition.webhookDetails",
            "condition.webhookEvent",
            "condition.webhookSecret",
            "condition.webhookSource",
        ],
    ),
];

fn id(entity: &Value) -> Vec<String> {
    vec![entity.get("id").text().to_owned()]
}

/// Defaults and tags are listed under the id of the application or the account that has them.
fn entity_of_file(file: &Value) -> Vec<String> {
    let path = file.get("path").text();
    let is_a_part = path.ends_with("/Defaults.yaml") || path.ends_with("/Tags.yaml");
    if is_a_part { Vec::new() } else { id(file) }
}

fn environment_of_values(file: &Value) -> Vec<String> {
    match Vec::from_iter(file.get("path").text().split('/')).as_slice() {
        [_, _, _, "Environments", name, "Values", ..] => vec![name.to_string()],
        _ => Vec::new(),
    }
}

fn is_built_in(type_name: &str, object: &Value) -> bool {
    match type_name {
        "harness_user_group" => object.get("name").text() == "Account Administrator",
        "harness_yaml_config" => is_untouched(object),
        _ => false,
    }
}

/// Whether it is a file that comes with its application or its service, and is still as it came.
fn is_untouched(file: &Value) -> bool {
    let path = file.get("path").text();
    let given = ["/Defaults.yaml", "/Tags.yaml", "/Manifests/Index.yaml"];
    let says_nothing = |line: &str| {
        let starts = ["harnessApiVersion:", "type:", "storeType: Local"];
        starts.iter().any(|start| line.starts_with(start)) || line.ends_with(": []")
    };
    given.iter().any(|end| path.ends_with(end))
        && file.get("content").text().lines().all(says_nothing)
}
