//! What Harness makes for each project is not offered for import.

use harness_testkit::{Provider, Result, Workspace};

#[test]
fn lists_leave_out_the_roles_and_assignments_of_a_new_project() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    workspace.on_newest_terraform()?.config(
        r#"
        resource "harness_project" "books" {
          org_id     = "default"
          identifier = "books"
          name       = "Books"
        }
        resource "harness_roles" "editor" {
          org_id     = "default"
          project_id = harness_project.books.id
          identifier = "editor"
          name       = "Editor"
        }
        resource "harness_service_account" "bot" {
          org_id     = "default"
          project_id = harness_project.books.id
          identifier = "bot"
          name       = "Bot"
          email      = "bot@service.example.com"
        }
        resource "harness_role_assignments" "bot" {
          org_id                    = "default"
          project_id                = harness_project.books.id
          role_identifier           = "_project_admin"
          resource_group_identifier = "_all_project_level_resources"
          principal {
            type       = "SERVICE_ACCOUNT"
            identifier = harness_service_account.bot.id
          }
        }"#,
    )?;
    workspace.apply()?;
    let state = workspace.state()?;
    let ours = state
        .resource("harness_role_assignments.bot")?
        .string("id")?;

    for (type_name, expected) in [
        ("harness_roles", "editor"),
        ("harness_role_assignments", ours),
    ] {
        let query = format!(
            r#"list "{type_name}" "all" {{
              provider = harness
              config {{
                org_id     = "default"
                project_id = "books"
              }}
            }}"#
        );
        workspace.write("all.tfquery.hcl", query)?;
        let shown = workspace.run(&["query", "-no-color"])?.stdout;
        let found: Vec<_> = shown.lines().filter(|it| it.starts_with("list.")).collect();
        assert!(
            matches!(found[..], [only] if only.contains(expected)),
            "{shown}"
        );
    }
    Ok(())
}
