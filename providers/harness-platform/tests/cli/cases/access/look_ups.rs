use harness_testkit::{Provider, Result, Workspace, paths};
use serde_json::{Value, json};

#[test]
fn the_data_sources_with_no_resource_answer_their_examples() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.emulator().platform(|platform| {
        platform.register_delegate(Some("retail"), "stores", &["linux", "arm"]);
        platform.register_delegate(None, "desktops", &["windows"]);
    });
    let folder = paths::root().join("examples/harness-platform/data-sources");
    let names = [
        "current_account",
        "current_user",
        "permissions",
        "delegate_list",
        "delegate_default_version",
    ];
    let examples = names.map(|name| {
        std::fs::read_to_string(folder.join(format!("harness_{name}/data-source.tf"))).unwrap()
    });
    workspace.config(examples.join("\n"))?.apply()?;

    let state = workspace.state()?;
    assert_eq!(
        state.output::<String>("account_id")?,
        workspace.emulator().account_id()
    );
    assert_eq!(
        state
            .resource("data.harness_current_account.example")?
            .get("endpoint"),
        workspace.emulator().endpoint()
    );
    assert_eq!(state.output::<String>("email")?, "admin@example.com");
    assert_eq!(state.output::<Value>("names")?, json!(["stores"]));
    assert_eq!(
        state.output::<String>("image")?,
        "harness/delegate:24.01.82004"
    );
    let permissions: Vec<String> = state.output("view_permissions")?;
    let is_listed = |wanted| permissions.iter().any(|listed| listed == wanted);
    assert!(is_listed("core_pipeline_view") && !is_listed("core_account_view"));
    Ok(())
}

#[test]
fn a_new_project_has_the_built_in_roles_and_groups() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(
        r#"
        resource "harness_project" "books" {
          org_id     = "default"
          identifier = "books"
          name       = "Books"
        }
        data "harness_roles" "viewer" {
          org_id     = "default"
          project_id = harness_project.books.id
          name       = "Project Viewer"
        }
        data "harness_resource_group" "all" {
          org_id     = "default"
          project_id = harness_project.books.id
          identifier = "_all_project_level_resources"
        }
        data "harness_usergroup" "everyone" {
          org_id     = "default"
          project_id = harness_project.books.id
          identifier = "_project_all_users"
        }"#,
    )?;
    workspace.apply()?;
    let state = workspace.state()?;
    let viewer = state.resource("data.harness_roles.viewer")?;
    assert_eq!(viewer.get("id"), "_project_viewer");
    assert!(
        viewer
            .get("permissions")
            .as_array()
            .unwrap()
            .contains(&json!("core_pipeline_view"))
    );
    let all = state.resource("data.harness_resource_group.all")?;
    assert_eq!(all.get("resource_filter.0.include_all_resources"), true);
    let everyone = state.resource("data.harness_usergroup.everyone")?;
    assert_eq!(everyone.get("user_emails"), &json!(["admin@example.com"]));
    Ok(())
}

#[test]
fn each_level_finds_its_own_group_of_one_name() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(
        r#"
        resource "harness_usergroup" "ops" {
          for_each    = { account = [null, null], org = ["default", null], project = ["default", "shop"] }
          org_id      = each.value[0]
          project_id  = each.value[1]
          identifier  = "ops"
          name        = "ops"
          description = each.key
        }
        data "harness_usergroup" "ops" {
          for_each   = harness_usergroup.ops
          org_id     = each.value.org_id
          project_id = each.value.project_id
          name       = "ops"
        }"#,
    )?;
    workspace.apply()?;
    let state = workspace.state()?;
    for level in ["account", "org", "project"] {
        let found = state.resource(&format!("data.harness_usergroup.ops[{level:?}]"))?;
        assert_eq!(found.get("description"), level);
    }
    Ok(())
}
