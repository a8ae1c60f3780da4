//! The permissions of a user group.

use serde_json::{Value, json};

use super::groups;
use crate::first_gen::account::Account;
use crate::first_gen::failure::{Failure, Outcome, fail_if, refuse_if};
use crate::first_gen::json::{Json, unordered};
use crate::first_gen::kind::Kind;

const ACCOUNT_TYPES: &str = "accountPermissions.accountPermissionTypes";
const COST_MANAGEMENT: [&str; 2] = ["VIEW_CE", "ADMINISTER_CE"];
const EXECUTE: [&str; 5] = [
    "EXECUTE",
    "EXECUTE_WORKFLOW",
    "EXECUTE_PIPELINE",
    "ROLLBACK_WORKFLOW",
    "ABORT_WORKFLOW",
];

/// A permission type, and the key of the filter that it needs.
const FILTERS: [(&str, &str); 7] = [
    ("SERVICE", "services"),
    ("ENV", "environments"),
    ("WORKFLOW", "workflows"),
    ("PIPELINE", "pipelines"),
    ("DEPLOYMENT", "deployments"),
    ("PROVISIONER", "provisioners"),
    ("TEMPLATE", "templates"),
];

const ID_LISTS: [(&str, Kind); 6] = [
    ("serviceIds", Kind::Service),
    ("envIds", Kind::Environment),
    ("workflowIds", Kind::Workflow),
    ("pipelineIds", Kind::Pipeline),
    ("provisionerIds", Kind::Provisioner),
    ("templateIds", Kind::Template),
];

pub fn replace(account: &mut Account, input: &Value) -> Outcome<Value> {
    let mut group = groups::existing(account, input)?;
    let permissions = read(account, input.at("permissions"))?;
    let shown = view(&permissions);
    group.fields.set("permissions", permissions);
    account.put(group);
    Ok(shown)
}

pub fn add_for_account(account: &mut Account, input: &Value) -> Outcome<String> {
    let mut group = groups::existing(account, input)?;
    let current = group.fields.unset("permissions");
    let new = input
        .text("accountPermission")
        .ok_or_else(Failure::unexpected)?;
    fail_if(
        current.lists(ACCOUNT_TYPES, new),
        "The account permission already exists in the user group",
    )?;
    let types = [current.strings(ACCOUNT_TYPES), vec![new]].concat();
    check_account_types(&types)?;
    group.fields.set(
        "permissions",
        stored(types, current.list("appPermissions").to_vec()),
    );
    Ok(account.put(group))
}

pub fn add_for_application(account: &mut Account, input: &Value) -> Outcome<String> {
    let mut group = groups::existing(account, input)?;
    let current = group.fields.unset("permissions");
    let new = application_permission(
        account,
        input
            .present("appPermission")
            .ok_or_else(Failure::unexpected)?,
    )?;
    fail_if(
        current.list("appPermissions").contains(&new),
        "The application permission already exists in the user group",
    )?;
    group.fields.set(
        "permissions",
        stored(
            current.strings(ACCOUNT_TYPES),
            [current.list("appPermissions"), &[new]].concat(),
        ),
    );
    Ok(account.put(group))
}

/// Checks a `Permissions` input, and gives it as it is stored.
pub fn read(account: &Account, input: &Value) -> Outcome<Value> {
    let types = input.strings(ACCOUNT_TYPES);
    check_account_types(&types)?;
    let entries = input
        .list("appPermissions")
        .iter()
        .map(|entry| application_permission(account, entry));
    Ok(stored(types, entries.collect::<Outcome<_>>()?))
}

pub fn view(permissions: &Value) -> Value {
    let mut types = permissions.strings(ACCOUNT_TYPES);
    types.retain(|name| !COST_MANAGEMENT.contains(name));
    stored(types, permissions.list("appPermissions").to_vec())
}

/// Gives a new group the hidden permissions that Harness adds.
pub fn add_cost_management(group: &mut Value) {
    let current = group.unset("permissions");
    let mut types = current.strings(ACCOUNT_TYPES);
    types.push("VIEW_CE");
    if types.contains(&"ADMINISTER_OTHER_ACCOUNT_FUNCTIONS") {
        types.push("ADMINISTER_CE");
    }
    group.set(
        "permissions",
        stored(types, current.list("appPermissions").to_vec()),
    );
}

pub fn of_administrators() -> Value {
    let types = "ADMINISTER_OTHER_ACCOUNT_FUNCTIONS CREATE_AND_DELETE_APPLICATION MANAGE_API_KEYS MANAGE_AUTHENTICATION_SETTINGS \
        MANAGE_CLOUD_PROVIDERS MANAGE_CONFIG_AS_CODE MANAGE_CONNECTORS MANAGE_DELEGATES MANAGE_SECRETS MANAGE_SECRET_MANAGERS \
        MANAGE_SSH_AND_WINRM MANAGE_TAGS MANAGE_TEMPLATE_LIBRARY MANAGE_USERS_AND_GROUPS READ_USERS_AND_GROUPS VIEW_AUDITS";
    let actions = unordered(
        ["CREATE", "READ", "UPDATE", "DELETE"]
            .into_iter()
            .chain(EXECUTE),
    );
    let everything =
        json!({"permissionType": "ALL", "applications": {"filterType": "ALL"}, "actions": actions});
    stored(types.split_whitespace().collect(), vec![everything])
}

/// Takes deleted applications out of permissions, once their turn in the queue has come.
pub fn clean_up(account: &mut Account) {
    let now = account.moment.now;
    let due: Vec<_> = account
        .clean_ups
        .extract_if(.., |(due, _)| *due <= now)
        .collect();
    for (_, application) in due {
        account.edit_all(Kind::UserGroup, |group| {
            let current = group.fields.unset("permissions");
            let entries = current
                .list("appPermissions")
                .iter()
                .cloned()
                .filter_map(|mut entry| {
                    if let Some(Value::Array(ids)) = entry.pointer_mut("/applications/appIds") {
                        ids.retain(|id| *id != application);
                        if ids.is_empty() {
                            return None;
                        }
                    }
                    Some(entry)
                });
            group.fields.set(
                "permissions",
                stored(current.strings(ACCOUNT_TYPES), entries.collect()),
            );
        });
    }
}

fn stored(account_types: Vec<&str>, entries: Vec<Value>) -> Value {
    json!({"accountPermissions": {"accountPermissionTypes": unordered(account_types)}, "appPermissions": unordered(entries)})
}

fn check_account_types(types: &[&str]) -> Outcome {
    refuse_if(
        types.contains(&"MANAGE_USERS_AND_GROUPS") && !types.contains(&"READ_USERS_AND_GROUPS"),
        "The permission MANAGE_USERS_AND_GROUPS cannot be set without setting READ_USERS_AND_GROUPS",
    )
}

fn application_permission(account: &Account, input: &Value) -> Outcome<Value> {
    let kind = input.string("permissionType");
    let application_ids = input.strings("applications.appIds");
    account.check_ids(Kind::Application, &application_ids)?;
    let applications = match (
        input.string("applications.filterType"),
        application_ids.is_empty(),
    ) {
        ("ALL", true) => json!({"filterType": "ALL"}),
        (_, true) => {
            return Err(Failure::invalid_request(
                "No appIds or filterType ALL provided in the application filter",
            ));
        }
        ("EXCLUDE_SELECTED", false) => {
            json!({"filterType": "EXCLUDE_SELECTED", "appIds": unordered(application_ids)})
        }
        (_, false) => json!({"filterType": "SELECTED", "appIds": unordered(application_ids)}),
    };
    let names_applications = applications.has("appIds");
    let mut entry = json!({"permissionType": kind, "applications": applications, "actions": actions(kind, input.strings("actions"))?});
    if let Some((_, key)) = FILTERS.iter().find(|(of, _)| *of == kind) {
        let missing = || {
            Failure::invalid_request(format!(
                "No {key} filter provided for the permission type {kind}"
            ))
        };
        entry.set(
            key,
            filter(
                account,
                input.present(key).ok_or_else(missing)?,
                names_applications,
            )?,
        );
    }
    Ok(entry)
}

fn actions(kind: &str, mut actions: Vec<&str>) -> Outcome<Value> {
    refuse_if(
        actions.is_empty(),
        format!("No Actions supplied for the {kind} permission type"),
    )?;
    for action in &actions {
        let allowed = match kind {
            "ALL" => true,
            "DEPLOYMENT" => *action == "READ" || EXECUTE.contains(action),
            _ => !EXECUTE.contains(action),
        };
        refuse_if(
            !allowed,
            format!("Invalid action {action} for the {kind} permission type"),
        )?;
    }
    if actions.contains(&"EXECUTE") {
        actions.extend(EXECUTE);
    }
    Ok(unordered(actions))
}

fn filter(account: &Account, input: &Value, names_applications: bool) -> Outcome<Value> {
    let mut filter = json!({});
    for (key, kind) in ID_LISTS
        .into_iter()
        .filter(|(key, _)| !input.list(key).is_empty())
    {
        refuse_if(
            !names_applications,
            format!("{key} can only be given with appIds"),
        )?;
        account.check_ids(kind, &input.strings(key))?;
        filter.set(key, unordered(input.strings(key)));
    }
    if !input.list("filterTypes").is_empty() {
        refuse_if(
            filter.has("envIds"),
            "Cannot set both envIds and filterTypes in the filter",
        )?;
        filter.set("filterTypes", unordered(input.strings("filterTypes")));
    }
    if filter == json!({}) {
        refuse_if(
            input.present("filterType").is_none(),
            "The filter needs ids or a filter type",
        )?;
        filter.set("filterType", "ALL");
    }
    filter.merge(input.pick(&["executableElementFilter"]));
    Ok(filter)
}
