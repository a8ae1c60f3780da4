//! Nothing is deleted for a create that must fail.

use harness_testkit::Result;

use super::{IN_SHOP, assert_one, assert_refused, warnings, workspace};

fn assignment(role: &str, group: &str) -> String {
    format!(
        r#"resource "harness_role_assignments" "example" {{
          {IN_SHOP}
          role_identifier           = "{role}"
          resource_group_identifier = "{group}"
          principal {{
            type       = "USER_GROUP"
            identifier = "developers"
          }}
        }}
        "#
    )
}

fn role(arguments: &str) -> String {
    format!(
        r#"resource "harness_roles" "example" {{
          {IN_SHOP}
          identifier = "runner"
          name       = "Runner"
          {arguments}
        }}
        "#
    )
}

const ALL: &str = "_all_project_level_resources";

#[test]
fn a_misspelt_built_in_fails_the_plan_and_the_assignment_stays() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(assignment("_project_viewer", ALL))?;
    workspace.apply()?;
    workspace.emulator().take_exchanges();
    for (role, group, advice) in [
        ("_project_viewr", ALL, "Did you mean `_project_viewer`?"),
        ("_projct_viewer", ALL, "Did you mean `_project_viewer`?"),
        ("_project_viewer", "_al_project_level_resources", ALL),
        (
            "_account_admin",
            ALL,
            "no role `_account_admin` in the project",
        ),
        ("_project_viewer", "_all_project_level_resource", ALL),
    ] {
        workspace.config(assignment(role, group))?;
        let found = workspace.apply_fails()?;
        assert!(found.mention(advice), "{found}");
        assert!(!found.mention("depends_on"), "{found}");
    }
    assert!(workspace.writes().is_empty());
    Ok(())
}

#[test]
fn an_invitation_is_not_refused_for_its_bindings() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.config(format!(
        r#"resource "harness_user" "new" {{
          {IN_SHOP}
          email       = "new@example.com"
          user_groups = []
          role_bindings {{
            role_identifier           = "_project_viewr"
            resource_group_identifier = "_all_account_level_resources"
          }}
        }}"#
    ))?;
    assert_one(&warnings(&mut workspace)?, &["`_project_viewer`?"]);
    Ok(())
}

#[test]
fn any_other_missing_role_only_warns_even_of_a_replacement() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.config(assignment("_project_viewer", ALL))?;
    workspace.apply()?;
    for missing in ["runner", "_runner"] {
        workspace.config(assignment(missing, ALL))?;
        assert_one(&warnings(&mut workspace)?, &["Unknown role", "depends_on"]);
    }
    workspace.config(assignment("${harness_roles.example.identifier}", ALL) + &role(""))?;
    assert!(warnings(&mut workspace)?.is_empty());
    Ok(())
}

#[test]
fn a_roles_levels_and_permissions_are_checked_before_it_is_replaced() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(role(r#"allowed_scope_levels = ["project"]"#))?;
    workspace.apply()?;
    for (arguments, advice) in [
        (
            r#"allowed_scope_levels = ["projects"]"#,
            "not `projects`. Did you mean `project`?",
        ),
        (
            r#"permissions = ["core_pipeline_view", "core_pipeline_exeute"]"#,
            "Did you mean `core_pipeline_execute`?",
        ),
        (
            r#"permissions = ["core_account_edit"]"#,
            "no permission `core_account_edit` at the project level",
        ),
    ] {
        workspace.config(role(arguments))?;
        assert_refused(&workspace, &[advice]);
    }
    Ok(())
}

#[test]
fn permissions_are_those_of_the_accounts_own_list() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(role(r#"permissions = ["new_module_view"]"#))?;
    assert_refused(&workspace, &["Unknown permission"]);
    let newer = harness_emulator::Fault::rewrite(|reply| {
        reply["data"][0]["permission"]["identifier"] = "new_module_view".into();
    });
    workspace.emulator().inject(newer.path("/permissions"));
    assert!(!workspace.plan()?.is_empty());
    Ok(())
}

#[test]
fn an_address_that_harness_will_drop_is_named() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.config(
        r#"resource "harness_user" "new" {
          org_id      = "default"
          email       = "new@example.com"
          user_groups = []
        }
        resource "harness_usergroup" "example" {
          org_id      = "default"
          identifier  = "on_call"
          name        = "On call"
          user_emails = ["OPS@example.com", "oncal@example.com", harness_user.new.email]
        }"#,
    )?;
    let only_the_stranger = "leave them out of the group:\n  oncal@example.com\n\n";
    assert_one(&warnings(&mut workspace)?, &[only_the_stranger]);

    workspace.config(format!(
        r#"resource "harness_usergroup_member" "example" {{
          {IN_SHOP}
          usergroup_id = "developers"
          email        = "ops@example.com"
        }}"#
    ))?;
    let texts = ["not users of the project", "ops@example.com"];
    assert_one(&warnings(&mut workspace)?, &texts);
    Ok(())
}

#[test]
fn a_user_who_cannot_get_the_role_is_named_before_the_assignment_is_deleted() -> Result<()> {
    let mut workspace = workspace()?;
    let of_user = |id: &str| {
        let user = r#"data "harness_user" "ops" { email = "ops@example.com" }
        data "harness_current_user" "me" {}"#;
        let assignment = assignment("_project_viewer", ALL).replace("USER_GROUP", "USER");
        assignment.replace("developers", id) + user
    };
    workspace.config(assignment("_project_viewer", ALL))?;
    workspace.apply()?;
    workspace.config(of_user("nobody"))?;
    assert_refused(&workspace, &["Unknown user", "`nobody`"]);
    for (id, place) in [
        ("Zm9yIGEgdGVzdCBvbmx5IQ", "of the account"),
        ("${data.harness_user.ops.identifier}", "of the project"),
    ] {
        workspace.config(of_user(id))?;
        assert_one(&warnings(&mut workspace)?, &["Unknown user", place]);
    }
    workspace.config(of_user("${data.harness_current_user.me.uuid}"))?;
    assert_eq!(warnings(&mut workspace)?, [""; 0]);
    Ok(())
}

#[test]
fn a_level_that_a_resource_group_will_not_get_is_named_and_settles() -> Result<()> {
    let mut workspace = workspace()?;
    for level in ["projects", "account"] {
        workspace.config(format!(
            r#"resource "harness_resource_group" "example" {{
              {IN_SHOP}
              identifier           = "apps"
              name                 = "Apps"
              allowed_scope_levels = ["{level}"]
            }}"#
        ))?;
        let ignored = format!("ignores `{level}`");
        assert_one(&warnings(&mut workspace)?, &[&ignored]);
        workspace.apply()?;
        workspace.assert_settles()?;
    }
    Ok(())
}
