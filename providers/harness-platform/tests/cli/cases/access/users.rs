use std::time::Duration;

use harness_testkit::world::accept_invitations;
use harness_testkit::{Action, Provider, Result, Workspace};
use serde_json::{Value, json};

use super::{SHOP, on_server};

const USER: &str = "harness_user.example";

/// A user of the project `default/shop`, with one role.
fn user(email: &str, groups: &[&str], role: &str) -> String {
    format!(
        r#"resource "harness_user" "example" {{
          org_id      = "default"
          project_id  = "shop"
          email       = "{email}"
          user_groups = {groups:?}
          role_bindings {{
            role_identifier = "{role}"
          }}
        }}"#
    )
}

fn roles_of(workspace: &Workspace, id: &str) -> Vec<Value> {
    let mut assignments = on_server(workspace, "role_assignment/default/shop/");
    assignments.retain(|assignment| assignment["principal"]["identifier"] == id);
    let mut roles: Vec<_> = assignments
        .iter()
        .map(|remote| remote["roleIdentifier"].clone())
        .collect();
    roles.sort_by_key(Value::to_string);
    roles
}

fn developers(workspace: &Workspace) -> Value {
    on_server(workspace, "user_group/default/shop/developers")[0]["users"].clone()
}

#[test]
fn thirty_users_are_each_invited_once_within_the_limit() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.emulator().configure(|options| {
        options.invitations_per_minute = Some(10);
        options.platform_minute = Duration::from_secs(3);
    });
    workspace.config(
        r#"resource "harness_user" "example" {
          count       = 30
          email       = "desk${count.index}@example.com"
          user_groups = []
        }"#,
    )?;
    workspace.apply()?;
    let accepted = workspace
        .writes()
        .into_iter()
        .filter(|sent| sent.status != 429);
    assert_eq!(accepted.count(), 30);
    assert_eq!(on_server(&workspace, "invitation/").len(), 30);
    workspace.assert_settles()
}

#[test]
fn an_invited_user_is_in_the_state_before_and_after_accepting() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let email = "Release+EU@example.com";
    workspace
        .config(user(email, &["developers"], "_project_admin"))?
        .apply()?;
    assert_eq!(workspace.state()?.resource(USER)?.get("identifier"), "");
    workspace.assert_settles()?;

    accept_invitations(workspace.emulator(), SHOP)?;
    assert_eq!(workspace.apply()?.action(USER), Action::NoOp);
    let state = workspace.state()?;
    let id = state.resource(USER)?.string("identifier")?;
    assert_eq!(developers(&workspace), json!([id]));
    assert_eq!(roles_of(&workspace, id), ["_project_admin"]);
    Ok(())
}

#[test]
fn an_open_invitation_is_renewed_by_an_update_and_withdrawn_by_a_destroy() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace
        .config(user("release@example.com", &[], "_project_admin"))?
        .apply()?;
    workspace
        .config(user("release@example.com", &[], "_project_viewer"))?
        .apply()?;
    let invitations = on_server(&workspace, "invitation/");
    assert_eq!(invitations.len(), 1);
    assert_eq!(
        invitations[0]["roleBindings"][0]["roleIdentifier"],
        "_project_viewer"
    );
    workspace.destroy()?;
    assert!(on_server(&workspace, "invitation/").is_empty());
    Ok(())
}

#[test]
fn a_users_listed_access_is_restored_and_withdrawn_and_other_access_is_left() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace
        .config(user("ops@example.com", &["developers"], "_project_admin"))?
        .apply()?;
    let id = workspace
        .state()?
        .resource(USER)?
        .string("identifier")?
        .to_owned();

    let emulator = workspace.emulator();
    emulator.call(
        "DELETE",
        &format!("/ng/api/user-groups/developers/member/{id}?{SHOP}"),
        None,
    );
    let other =
        json!({"emails": ["ops@example.com"], "roleBindings": [{"roleIdentifier": "_code_admin"}]});
    emulator.call("POST", &format!("/ng/api/user/users?{SHOP}"), Some(other));
    assert_eq!(workspace.apply()?.action(USER), Action::Update);
    assert_eq!(developers(&workspace), json!([id]));

    workspace
        .config(user("ops@example.com", &[], "_project_viewer"))?
        .apply()?;
    assert_eq!(developers(&workspace), json!([]));
    assert_eq!(
        roles_of(&workspace, &id),
        ["_code_admin", "_project_viewer"]
    );
    Ok(())
}

fn group(arguments: &str) -> String {
    format!(
        r#"resource "harness_usergroup" "example" {{
          identifier = "operations"
          {arguments}
        }}"#
    )
}

#[test]
fn an_imported_group_has_both_its_members() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let body = json!({"identifier": "operations", "name": "Operations", "users": ["ops@example.com", "oncall@example.com"]});
    workspace
        .emulator()
        .call("POST", "/ng/api/v2/user-groups", Some(body));
    workspace.config(group(
        "name = \"Operations\"\nuser_emails = [\"Oncall@example.com\", \"ops@example.com\"]",
    ))?;
    workspace.import("harness_usergroup.example", "operations")?;

    let state = workspace.state()?;
    let mut members: Vec<String> = serde_json::from_value(
        state
            .resource("harness_usergroup.example")?
            .get("user_emails")
            .clone(),
    )?;
    members.sort();
    assert_eq!(members, ["oncall@example.com", "ops@example.com"]);
    workspace.assert_settles()
}

#[test]
fn updating_a_linked_group_keeps_the_members_that_sign_on_put_there() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace
        .config(group("name = \"Operations\"\nsso_linked = true"))?
        .apply()?;
    let signed_on =
        json!({"emails": ["ops@example.com"], "userGroups": ["operations"], "roleBindings": []});
    workspace
        .emulator()
        .call("POST", "/ng/api/user/users", Some(signed_on));
    workspace.assert_settles()?;

    workspace
        .config(group("name = \"Operators\"\nsso_linked = true"))?
        .apply()?;
    let remote = &on_server(&workspace, "user_group/operations")[0];
    assert_eq!(remote["name"], "Operators");
    assert_eq!(remote["users"].as_array().unwrap().len(), 1);
    Ok(())
}
