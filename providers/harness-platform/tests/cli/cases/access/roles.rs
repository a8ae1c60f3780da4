use harness_testkit::{Effect, Fault, Provider, Result, Workspace};
use serde_json::json;

use super::on_server;

#[test]
fn an_assignment_whose_reply_is_lost_is_found_by_what_it_grants() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(
        r#"
        data "harness_user" "ops" { email = "ops@example.com" }
        resource "harness_role_assignments" "example" {
          role_identifier           = "_billing_admin"
          resource_group_identifier = "_all_account_level_resources"
          principal {
            type        = "USER"
            identifier  = data.harness_user.ops.identifier
            scope_level = "account"
          }
        }"#,
    )?;
    workspace.emulator().inject(
        Fault::new(Effect::DropAfterWork)
            .path("/roleassignments")
            .once(),
    );
    workspace.apply()?;
    workspace.assert_settles()?;

    let mut made = on_server(&workspace, "role_assignment/");
    made.retain(|assignment| assignment["roleIdentifier"] == "_billing_admin");
    let state = workspace.state()?;
    assert_eq!(made.len(), 1);
    assert_eq!(
        state
            .resource("harness_role_assignments.example")?
            .get("id"),
        &made[0]["identifier"]
    );
    Ok(())
}

#[test]
fn removing_a_resource_groups_scopes_narrows_it_to_its_own() -> Result<()> {
    let group = |scopes: &str| {
        format!(
            r#"resource "harness_resource_group" "example" {{
              org_id     = "default"
              identifier = "wide"
              name       = "Wide"
              {scopes}
            }}"#
        )
    };
    let wide = r#"included_scopes {
      filter = "INCLUDING_CHILD_SCOPES"
      org_id = "default"
    }"#;
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(group(wide))?.apply()?;
    workspace.config(group(""))?.apply()?;
    workspace.assert_settles()?;
    let own = json!({
        "filter": "EXCLUDING_CHILD_SCOPES", "accountIdentifier": workspace.emulator().account_id(),
        "orgIdentifier": "default", "projectIdentifier": null,
    });
    assert_eq!(
        on_server(&workspace, "resource_group/")[0]["includedScopes"],
        json!([own])
    );
    Ok(())
}

#[test]
fn a_filter_that_was_widened_in_harness_is_narrowed_again() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(
        r#"resource "harness_resource_group" "example" {
          identifier = "nothing"
          name       = "Nothing"
          resource_filter {
            include_all_resources = false
          }
        }"#,
    )?;
    workspace.apply()?;
    let path = "/resourcegroup/api/v2/resourcegroup/nothing";
    let group = || workspace.emulator().call("GET", path, None).1["data"]["resourceGroup"].clone();
    let (before, mut widened) = (group(), group());
    widened["resourceFilter"]["resources"] = json!([{"resourceType": "SECRET"}]);
    let body = Some(json!({"resourceGroup": widened}));
    assert_eq!(workspace.emulator().call("PUT", path, body).0, 200);

    workspace.apply()?;
    assert_eq!(group()["resourceFilter"], before["resourceFilter"]);
    Ok(())
}

#[test]
fn the_permissions_and_roles_of_later_modules_can_be_given() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    let config = r#"
        resource "harness_roles" "release" {
          org_id      = "default"
          project_id  = "shop"
          identifier  = "release"
          name        = "Release"
          permissions = [
            "artifact_artregistry_uploadartifact", "core_certificate_view", "core_pipeline_abort",
            "fme_fmefeatureflag_edit", "iac_variableset_view", "idp_scorecard_view",
          ]
        }
        data "harness_roles" "executor" {
          org_id     = "default"
          project_id = "shop"
          identifier = "_idp_workflow_executor"
        }"#;
    workspace.config(config)?.apply()?;
    workspace.assert_settles()?;

    // A banner belongs to the account.
    workspace.config(config.replace("core_certificate_view", "core_banner_view"))?;
    assert!(workspace.plan_fails()?.mention("`core_banner_view`"));
    workspace.env("HARNESS_PLAN_CHECKS", "false")?;
    let said = workspace.apply_fails()?;
    assert!(said.mention("cannot be given at this scope"), "{said}");
    Ok(())
}
