use harness_emulator::first_gen::SsoType;
use harness_testkit::{Provider, Result, Workspace};
use serde_json::{Value, json};

use super::outside::{mutate, on_server};

const GROUP: &str = r#"
    resource "harness_user_group" "shared" {
      name = "Shared"
    }"#;

fn grant(application: &str) -> String {
    format!(
        r#"
        data "harness_user_group" "shared" {{
          name = "Shared"
        }}
        data "harness_application" "own" {{
          name = "{application}"
        }}
        resource "harness_user_group_permissions" "own" {{
          user_group_id = data.harness_user_group.shared.id
          app_permissions {{
            deployment {{
              actions = ["READ", "EXECUTE"]
              app_ids = [data.harness_application.own.id]
              filters = ["PRODUCTION_ENVIRONMENTS"]
            }}
          }}
        }}"#
    )
}

/// A configuration with a state of its own, in the account of `owner`.
fn team_beside(owner: &Workspace, application: &str) -> Result<Workspace> {
    let mut team = Workspace::new(Provider::FirstGen)?;
    team.env("HARNESS_ENDPOINT", owner.emulator().endpoint())?;
    team.config(grant(application))?.apply()?;
    Ok(team)
}

fn rules(workspace: &Workspace) -> Result<Vec<Value>> {
    let group = on_server(workspace, "user-group/Shared")?;
    Ok(serde_json::from_value(
        group["permissions"]["appPermissions"].clone(),
    )?)
}

fn set_rules(workspace: &Workspace, rules: Value) -> Result<()> {
    let id = &on_server(workspace, "user-group/Shared")?["id"];
    let input = json!({"userGroupId": id, "permissions": {"appPermissions": rules}});
    mutate(workspace, "updateUserGroupPermissions", input)
}

#[test]
fn separate_configurations_grant_and_revoke_only_their_own_permissions() -> Result<()> {
    let owner = Workspace::seeded(Provider::FirstGen)?;
    owner.config(GROUP)?.apply()?;
    let shop = team_beside(&owner, "shop")?;
    let shops_rules = rules(&owner)?;
    let payroll = team_beside(&owner, "payroll")?;
    assert_eq!([shops_rules.len(), rules(&owner)?.len()], [1, 2]);
    shop.assert_settles()?;
    let plan = owner.outline(&[])?;
    assert!(plan.changes.is_empty() && plan.drift.is_empty(), "{plan}");

    owner.config(GROUP.replace("name =", "description = \"For all teams\"\nname ="))?;
    owner.apply()?;
    payroll.destroy()?;
    assert_eq!(rules(&owner)?, shops_rules);
    Ok(())
}

#[test]
fn a_grant_revoked_outside_comes_back_and_never_takes_over_other_rules() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    mutate(&workspace, "createUserGroup", json!({"name": "Shared"}))?;
    workspace.config(grant("shop"))?.apply()?;

    let payroll = &on_server(&workspace, "application/payroll")?["id"];
    let all_but_payroll = json!({"filterType": "EXCLUDE_SELECTED", "appIds": [payroll]});
    let rule =
        json!({"permissionType": "ALL", "actions": ["READ"], "applications": all_but_payroll});
    set_rules(&workspace, json!([rule]))?;
    workspace.apply_with(&["-refresh-only"])?;
    workspace.apply()?;
    assert_eq!(rules(&workspace)?.len(), 2);

    workspace.destroy()?;
    assert_eq!(rules(&workspace)?, [rule]);
    Ok(())
}

#[test]
fn a_group_that_manages_its_permissions_revokes_others() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(
        r#"
        resource "harness_user_group" "shared" {
          name = "Shared"
          permissions {
            account_permissions = ["VIEW_CE"]
            app_permissions {
              all { actions = ["EXECUTE"] }
            }
          }
        }"#,
    )?;
    workspace.apply()?;
    workspace.assert_settles()?;
    let written = rules(&workspace)?;

    let all = json!({"filterType": "ALL"});
    let extra = json!({"permissionType": "ALL", "actions": ["DELETE"], "applications": all});
    set_rules(&workspace, json!([written[0], extra]))?;
    workspace.apply()?;
    assert_eq!(rules(&workspace)?, written);
    Ok(())
}

#[test]
fn adding_an_empty_permissions_block_revokes_them_all() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(GROUP)?.apply()?;
    let all = json!({"filterType": "ALL"});
    let rule = json!({"permissionType": "ALL", "actions": ["READ"], "applications": all});
    set_rules(&workspace, json!([rule]))?;

    workspace.config(GROUP.replace("name =", "permissions {}\nname ="))?;
    workspace.apply()?;
    assert!(rules(&workspace)?.is_empty());
    workspace.assert_settles()
}

#[test]
fn new_notification_settings_keep_a_pagerduty_key_and_do_not_log_it() -> Result<()> {
    let mut workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(GROUP)?.apply()?;
    let id = &on_server(&workspace, "user-group/Shared")?["id"];
    let settings = json!({"pagerDutyIntegrationKey": "pager-4711"});
    let input = json!({"userGroupId": id, "notificationSettings": settings});
    mutate(&workspace, "updateUserGroup", input)?;

    let slack = "notification_settings { slack_channel = \"ops\" }\nname =";
    workspace.log("TRACE")?;
    let run = workspace.config(GROUP.replace("name =", slack))?.apply()?;
    let settings = &on_server(&workspace, "user-group/Shared")?["notificationSettings"];
    assert_eq!(settings["pagerDutyIntegrationKey"], "pager-4711");
    assert!(run.log.contains("slackChannelName") && !run.log.contains("pager-4711"));
    Ok(())
}

#[test]
fn a_new_description_sends_neither_the_permissions_nor_a_link_made_in_harness() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    let audits = "permissions { account_permissions = [\"VIEW_AUDITS\"] }\nname =";
    workspace.config(GROUP.replace("name =", audits))?.apply()?;
    let okta =
        (workspace.emulator()).first_gen(|account| account.add_sso_provider("Okta", SsoType::Saml));
    let link = json!({"samlSettings": {"ssoProviderId": okta, "groupName": "shared"}});
    let id = &on_server(&workspace, "user-group/Shared")?["id"];
    mutate(
        &workspace,
        "updateUserGroup",
        json!({"userGroupId": id, "ssoSetting": link}),
    )?;
    let before = on_server(&workspace, "user-group/Shared")?;

    let described = format!("description = \"For all teams\"\n{audits}");
    workspace
        .config(GROUP.replace("name =", &described))?
        .apply()?;
    let after = on_server(&workspace, "user-group/Shared")?;
    assert_eq!(after["description"], "For all teams");
    assert_eq!(after["permissions"], before["permissions"]);
    assert_eq!(after["ssoSetting"], before["ssoSetting"]);
    // Harness refuses to link a group that is linked already.
    let sent: Value = serde_json::from_str(&workspace.writes().last().unwrap().body)?;
    assert_eq!(sent["variables"]["input"].get("ssoSetting"), None);
    Ok(())
}

#[test]
fn a_part_that_the_permissions_block_has_never_had_is_revoked_too() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    let audits = "permissions { account_permissions = [\"VIEW_AUDITS\"] }\nname =";
    workspace.config(GROUP.replace("name =", audits))?.apply()?;
    let group = on_server(&workspace, "user-group/Shared")?;
    let all = json!({"filterType": "ALL"});
    let permissions = json!({
        "accountPermissions": {"accountPermissionTypes": ["VIEW_AUDITS"]},
        "appPermissions": [{"permissionType": "ALL", "actions": ["DELETE"], "applications": all}],
    });
    let input = json!({"userGroupId": group["id"], "permissions": permissions});
    mutate(&workspace, "updateUserGroupPermissions", input)?;
    workspace.apply()?;
    assert!(rules(&workspace)?.is_empty());
    Ok(())
}

#[test]
fn dropping_the_block_revokes_what_a_configuration_granted_and_nothing_imported() -> Result<()> {
    let granting = GROUP.replace(
        "name =",
        "permissions {\n app_permissions {\n all { actions = [\"READ\"] }\n }\n}\nname =",
    );
    for is_imported in [false, true] {
        let mut workspace = Workspace::new(Provider::FirstGen)?;
        workspace.config(&granting)?.apply()?;
        if is_imported {
            let id = on_server(&workspace, "user-group/Shared")?["id"].clone();
            std::fs::remove_file(workspace.state_path())?;
            workspace.import("harness_user_group.shared", id.as_str().unwrap())?;
            workspace.expect_warning("Nothing is removed");
        }
        let said = workspace.config(GROUP)?.apply()?.diagnostics;
        assert_eq!(said.mention("Nothing is removed"), is_imported);
        assert_eq!(rules(&workspace)?.len(), usize::from(is_imported));
        workspace.assert_settles()?;
    }
    Ok(())
}

const EMPTIES: &str = "removes all of its members";

fn linked(provider: &str, group: &str) -> String {
    let link =
        format!("saml_settings {{\nsso_provider_id = {provider:?}\ngroup_name = {group:?}\n}}");
    GROUP.replace("name =", &format!("{link}\nname ="))
}

/// A workspace whose group is linked to `staff` and has one member, and the provider's id.
fn linked_group() -> Result<(Workspace, String)> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    let okta =
        (workspace.emulator()).first_gen(|account| account.add_sso_provider("Okta", SsoType::Saml));
    workspace.config(GROUP)?.apply()?;
    let membership = json!({
        "userId": on_server(&workspace, "user/admin@example.com")?["id"],
        "userGroupId": on_server(&workspace, "user-group/Shared")?["id"],
    });
    mutate(&workspace, "addUserToUserGroup", membership)?;
    // A first link warns of nothing, and keeps the members.
    workspace.config(linked(&okta, "staff"))?.apply()?;
    assert!(has_members(&workspace)?);
    Ok((workspace, okta))
}

fn has_members(workspace: &Workspace) -> Result<bool> {
    Ok(!on_server(workspace, "user-group/Shared")?["userIds"][0].is_null())
}

#[test]
fn a_link_changes_or_goes_and_the_plan_says_that_this_empties_the_group() -> Result<()> {
    for next in [Some("contractors"), None] {
        let (mut workspace, okta) = linked_group()?;
        workspace.expect_warning(EMPTIES);
        workspace.config(next.map_or(GROUP.to_owned(), |group| linked(&okta, group)))?;
        let planned = workspace.outline(&[])?.diagnostics;

        workspace.apply()?;
        let group = on_server(&workspace, "user-group/Shared")?;
        assert_eq!(group["ssoSetting"]["groupName"].as_str(), next);
        assert!(!has_members(&workspace)?);
        assert!(planned.mention(EMPTIES), "{planned}");
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_linked_group_keeps_its_members_through_a_rename_and_a_mistaken_link() -> Result<()> {
    let (mut workspace, okta) = linked_group()?;
    let before = on_server(&workspace, "user-group/Shared")?;
    for name in ["Renamed", "Shared"] {
        let renamed = linked(&okta, "staff").replace("Shared", name);
        workspace.config(renamed)?.apply()?;
    }

    workspace.expect_warning(EMPTIES);
    let errors = workspace
        .config(linked("mistyped", "staff"))?
        .apply_fails()?;
    assert!(errors.mention("SSO Provider does not exist"), "{errors}");
    assert_eq!(on_server(&workspace, "user-group/Shared")?, before);
    Ok(())
}

#[test]
fn the_administrators_notifications_can_be_set() -> Result<()> {
    const KEY: &str = "user-group/Account Administrator";
    let workspace = Workspace::new(Provider::FirstGen)?;
    let before = on_server(&workspace, KEY)?;
    workspace.config(format!(
        r#"
        import {{
          to = harness_user_group.administrators
          id = {}
        }}
        resource "harness_user_group" "administrators" {{
          name = "Account Administrator"
          notification_settings {{ slack_channel = "ops" }}
          lifecycle {{ ignore_changes = [permissions] }}
        }}"#,
        before["id"]
    ))?;
    workspace.apply()?;
    let after = on_server(&workspace, KEY)?;
    let slack = &after["notificationSettings"]["slackNotificationSetting"];
    assert_eq!(slack["slackChannelName"], "ops");
    assert_eq!(after["permissions"], before["permissions"]);
    workspace.assert_settles()
}

/// Harness sends PagerDuty a test event each time that it is given a key.
#[test]
fn a_new_description_does_not_send_the_notification_settings() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    let slack = "notification_settings { slack_channel = \"ops\" }\nname =";
    workspace.config(GROUP.replace("name =", slack))?.apply()?;

    let described = format!("description = \"For all teams\"\n{slack}");
    (workspace.config(GROUP.replace("name =", &described))?).apply()?;
    let sent: Value = serde_json::from_str(&workspace.writes().last().unwrap().body)?;
    let id = &on_server(&workspace, "user-group/Shared")?["id"];
    let expected = json!({"userGroupId": id, "description": "For all teams"});
    assert_eq!(sent["variables"]["input"], expected);
    Ok(())
}
