use harness_testkit::{Action, Provider, Result, Workspace};
use serde_json::json;

use super::outside::{mutate, on_server};

const EMAIL: &str = "ops@example.com";
const GROUPS: [&str; 3] = ["a", "b", "c"];

/// All of `GROUPS`, and a user who gets `own` of them by `group_ids` and `added` one by one.
fn user_in(own: &[&str], added: &[&str]) -> String {
    format!(
        r#"
        resource "harness_user_group" "each" {{
          for_each = toset({GROUPS:?})
          name     = each.key
        }}
        resource "harness_user" "ops" {{
          email     = "Ops@Example.com"
          name      = "Operations"
          group_ids = [for name in {own:?} : harness_user_group.each[name].id]
        }}
        resource "harness_add_user_to_group" "each" {{
          for_each = toset({added:?})
          user_id  = harness_user.ops.id
          group_id = harness_user_group.each[each.key].id
        }}"#
    )
}

fn accept_invite(workspace: &Workspace) {
    assert!((workspace.emulator()).first_gen(|account| account.accept_invitation(EMAIL)));
}

fn memberships(workspace: &Workspace) -> Result<Vec<&'static str>> {
    let user = on_server(workspace, &format!("user/{EMAIL}"))?;
    let has_user = |name: &&str| {
        let group = on_server(workspace, &format!("user-group/{name}")).unwrap();
        (group["userIds"].as_array()).is_some_and(|members| members.contains(&user["id"]))
    };
    Ok(GROUPS.into_iter().filter(has_user).collect())
}

#[test]
fn the_invite_carries_the_groups_and_settles_before_and_after_it_is_accepted() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(user_in(&["a", "b"], &[]))?.apply()?;
    workspace.assert_settles()?;

    accept_invite(&workspace);
    assert_eq!(memberships(&workspace)?, ["a", "b"]);
    workspace.assert_settles()
}

#[test]
fn a_members_group_ids_change_in_place_and_leave_other_groups_alone() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(user_in(&["a"], &["c"]))?.apply()?;
    accept_invite(&workspace);

    let run = workspace.config(user_in(&["b"], &["c"]))?.apply()?;
    assert_eq!(run.action("harness_user.ops"), Action::Update);
    assert_eq!(memberships(&workspace)?, ["b", "c"]);

    let (user, group) = (
        on_server(&workspace, "user/ops@example.com")?,
        on_server(&workspace, "user-group/b")?,
    );
    let membership = json!({"userId": user["id"], "userGroupId": group["id"]});
    mutate(&workspace, "removeUserFromUserGroup", membership)?;
    workspace.apply()?;
    assert_eq!(memberships(&workspace)?, ["b", "c"]);
    Ok(())
}

#[test]
fn groups_go_on_a_new_invite_and_a_later_one_waits_for_acceptance() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(user_in(&[], &["a", "b"]))?.apply()?;
    workspace.assert_settles()?;

    let before = workspace.emulator().objects();
    workspace.config(user_in(&[], &GROUPS))?;
    assert!((workspace.apply_fails()?).mention("has not accepted the invite"));
    assert_eq!(workspace.emulator().objects(), before);

    accept_invite(&workspace);
    assert_eq!(memberships(&workspace)?, ["a", "b"]);
    workspace.apply()?;
    assert_eq!(memberships(&workspace)?, GROUPS);
    Ok(())
}

#[test]
fn a_group_taken_from_an_invited_user_is_never_joined() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(user_in(&["a"], &["b", "c"]))?.apply()?;
    workspace.config(user_in(&["a"], &["b"]))?.apply()?;

    accept_invite(&workspace);
    assert!(!memberships(&workspace)?.contains(&"c"));
    workspace.apply()?;
    assert_eq!(memberships(&workspace)?, ["a", "b"]);
    Ok(())
}

#[test]
fn inviting_a_member_suggests_an_import_and_keeps_the_members_groups() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(
        r#"
        resource "harness_user" "admin" {
          email = "Admin@example.com"
          name  = "Admin"
        }"#,
    )?;
    let errors = workspace.apply_fails()?;
    assert!(errors.mention(r#"import it with the id "Admin@example.com""#));
    assert!(workspace.writes().is_empty());
    Ok(())
}
