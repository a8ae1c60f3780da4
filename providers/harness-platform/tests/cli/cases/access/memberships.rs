use std::time::Duration;

use harness_testkit::{Action, Effect, Fault, Provider, Result, Workspace};
use serde_json::json;

use super::{forget_attributes, on_server};
use crate::outside::{call, inherit};

fn group(arguments: &str) -> String {
    format!(
        r#"
        resource "harness_usergroup" "shared" {{
          identifier = "shared"
          name       = "Shared"
          {arguments}
        }}"#
    )
}

fn member(name: &str) -> String {
    format!(
        r#"
        resource "harness_usergroup_member" "{name}" {{
          usergroup_id = harness_usergroup.shared.identifier
          email        = "{name}@Example.com"
        }}"#
    )
}

fn members(workspace: &Workspace) -> usize {
    let group = &on_server(workspace, "user_group/shared")[0];
    group["users"].as_array().unwrap().len()
}

/// Adds a member as another team would.
fn add(workspace: &Workspace, name: &str) {
    let email = format!("{name}@example.com");
    let body = json!({"emails": [email], "userGroups": ["shared"], "roleBindings": []});
    call(workspace, "POST", "/ng/api/user/users", body);
}

#[test]
fn members_come_and_go_one_by_one_while_the_group_is_updated() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let both = member("ops") + &member("oncall");
    workspace.config(group("") + &both)?.apply()?;
    add(&workspace, "admin");
    assert_eq!(members(&workspace), 3);
    workspace.assert_settles()?;

    let described = group("description = \"Of all teams.\"");
    workspace.config(described + &member("ops"))?.apply()?;
    assert_eq!(members(&workspace), 2);
    workspace.assert_settles()
}

#[test]
fn a_group_with_no_list_keeps_its_members_in_inherited_state_too() -> Result<()> {
    for stored in [json!(null), json!([])] {
        let workspace = Workspace::seeded(Provider::Platform)?;
        workspace.config(group(""))?.apply()?;
        let mut state = workspace.state()?;
        let attributes = &mut state.resource_mut("harness_usergroup.shared")?.attributes;
        attributes["user_emails"] = stored;
        attributes["unlisted_users"] = json!(null);
        workspace.set_state(&state)?;
        inherit(&workspace)?;

        workspace.config(group("") + &member("ops"))?.apply()?;
        workspace.assert_settles()?;
        let described = group("description = \"Of all teams.\"");
        workspace.config(described + &member("ops"))?.apply()?;
        assert_eq!(members(&workspace), 1);
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_group_with_an_empty_list_is_still_kept_empty() -> Result<()> {
    for list in ["users = []", "user_emails = []"] {
        let workspace = Workspace::seeded(Provider::Platform)?;
        workspace.config(group(list))?.apply()?;
        for has_record in [true, false] {
            if !has_record {
                inherit(&workspace)?;
            }
            add(&workspace, "ops");
            let run = workspace.apply()?;
            assert_eq!(run.action("harness_usergroup.shared"), Action::Update);
            assert_eq!(members(&workspace), 0);
        }
    }
    Ok(())
}

#[test]
fn an_imported_group_that_ignores_its_list_keeps_its_members() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let body = json!({"identifier": "shared", "name": "Old", "users": ["ops@example.com"]});
    call(&workspace, "POST", "/ng/api/v2/user-groups", body);
    workspace.config(group("lifecycle { ignore_changes = [user_emails] }") + &member("oncall"))?;
    workspace.import("harness_usergroup.shared", "shared")?;
    workspace.apply()?;
    assert_eq!(members(&workspace), 2);
    workspace.assert_settles()
}

#[test]
fn someone_who_is_no_user_is_refused_and_a_member_is_not_taken_over() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    workspace.expect_warning("stranger@example.com");
    let said = workspace
        .config(group("") + &member("stranger"))?
        .apply_fails()?;
    assert!(said.mention("not a user of the account"), "{said}");

    add(&workspace, "ops");
    let said = workspace
        .config(group("") + &member("ops"))?
        .apply_fails()?;
    assert!(said.mention("import it"), "{said}");
    assert_eq!(members(&workspace), 1);
    Ok(())
}

#[test]
fn the_members_of_one_group_are_added_one_at_a_time() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let slow = Fault::new(Effect::Delay(Duration::from_millis(300)));
    workspace.emulator().inject(slow.path("/member/"));
    let all = ["ops", "oncall", "admin"].map(member).concat();
    workspace.config(group("") + &all)?.apply()?;
    assert_eq!(members(&workspace), 3);

    // Requests that overlapped would have waited together, with no read between them.
    let sent = workspace.emulator().exchanges();
    let adds: Vec<_> = sent.iter().map(|it| it.path.contains("/member/")).collect();
    assert!(adds.windows(2).all(|pair| !(pair[0] && pair[1])));
    Ok(())
}

#[test]
fn a_member_whom_another_teams_write_has_dropped_is_added_again() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let overwritten = Fault::reply(
        200,
        r#"{"status": "SUCCESS", "data": {"identifier": "shared"}}"#,
    );
    (workspace.emulator()).inject(overwritten.path("/member/").once());
    let impatient = member("ops").replace("email ", "timeouts { create = \"10s\" }\nemail ");
    workspace.config(group("") + &impatient)?.apply()?;
    assert_eq!(members(&workspace), 1);
    Ok(())
}

#[test]
fn an_update_of_the_group_keeps_a_member_who_came_after_its_plan() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(group(""))?.apply()?;
    for (count, name) in [(1, "ops"), (2, "oncall")] {
        add(&workspace, name);
        workspace.config(group(&format!("description = \"With {name}.\"")))?;
        workspace.apply_with(&["-refresh=false"])?;
        assert_eq!(members(&workspace), count);
    }
    workspace.assert_settles()
}

#[test]
fn a_list_gives_way_to_memberships_in_one_apply() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let listed = group(r#"user_emails = ["ops@example.com", "oncall@example.com"]"#);
    workspace.config(listed)?.apply()?;
    workspace.config(group("") + &member("ops"))?.apply()?;
    assert_eq!(members(&workspace), 1);
    workspace.assert_settles()
}

#[test]
fn state_from_before_memberships_plans_nothing() -> Result<()> {
    for list in ["", "users = []", r#"user_emails = ["ops@example.com"]"#] {
        let workspace = Workspace::seeded(Provider::Platform)?;
        workspace.config(group(list))?.apply()?;
        if list.is_empty() {
            add(&workspace, "ops");
        }
        for refresh in ["-refresh=false", "-refresh=true"] {
            forget_attributes(&workspace, "harness_usergroup.shared", &["unlisted_users"])?;
            let run = workspace.apply_with(&[refresh])?;
            assert_eq!(run.action("harness_usergroup.shared"), Action::NoOp);
        }
    }
    Ok(())
}

#[test]
fn a_member_who_is_there_already_is_named_by_the_import_id() -> Result<()> {
    const OPS: &str = "harness_usergroup_member.ops";
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(group("") + &member("ops"))?.apply()?;
    let state = workspace.state()?;
    let id = state.resource(OPS)?.string("id")?;
    workspace.run(&["state", "rm", OPS])?;
    let said = workspace.apply_fails()?;
    assert!(said.mention(&format!("with the id {id:?}")), "{said}");
    assert!(!said.mention("another name"), "{said}");
    Ok(())
}

#[test]
fn a_plan_refuses_an_address_as_a_user_id() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = group("") + &member("ops").replace("email ", "user_id ");
    let said = workspace.config(config)?.plan_fails()?;
    assert!(said.mention("as `email`"), "{said}");
    Ok(())
}
