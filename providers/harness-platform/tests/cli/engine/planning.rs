use harness_testkit::{Action, Provider, Result, Workspace, insta};
use serde_json::json;

use super::{PROJECT, change_outside, on_server, project};

#[test]
fn a_name_changes_in_place_and_an_identifier_replaces() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.config(project(""))?.apply()?;
    let plan = workspace
        .config(project("").replace("Books", "Novels"))?
        .plan()?;
    assert_eq!(plan.actions(), [(PROJECT, Action::Update)]);
    assert_eq!(plan.resource(PROJECT)?.changed(), ["name"]);

    let plan = workspace
        .expect_warning("deletes more")
        .config(project("").replace("books", "novels"))?
        .plan()?;
    assert_eq!(plan.resource(PROJECT)?.replaced_by(), ["identifier"]);
    Ok(())
}

#[test]
fn tags_keep_their_colons_and_the_last_can_be_removed() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let tags = r#"tags = ["image:registry:5000/app", "window:09:30", "solo"]"#;
    workspace.config(project(tags))?.apply()?;
    let whole = json!({"image": "registry:5000/app", "window": "09:30", "solo": ""});
    assert_eq!(on_server(&workspace)["tags"], whole);
    workspace.assert_settles()?;

    workspace.config(project(""))?.apply()?;
    assert_eq!(on_server(&workspace)["tags"], json!({}));
    change_outside(&workspace, "tags", json!({"stray": "yes"}));
    workspace.apply()?;
    assert_eq!(on_server(&workspace)["tags"], json!({}));
    Ok(())
}

#[test]
fn ignored_changes_stay_ignored() -> Result<()> {
    for ignored in ["[description]", "all"] {
        for written in ["", r#"description = "Ours""#] {
            let workspace = Workspace::new(Provider::Platform)?;
            let arguments = format!("{written}\nlifecycle {{ ignore_changes = {ignored} }}");
            workspace.config(project(&arguments))?.apply()?;
            change_outside(&workspace, "description", "Theirs".into());
            workspace.assert_settles()?;

            workspace
                .config(project(&arguments).replace("Books", "Novels"))?
                .apply()?;
            assert_eq!(on_server(&workspace)["description"], "Theirs");
        }
    }
    Ok(())
}

#[test]
fn a_change_that_means_nothing_to_the_server_makes_no_request() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(project(""))?.apply()?;
    let same = "timeouts { create = \"5m\" }";
    workspace.config(project(same))?.apply()?;
    workspace.assert_settles()?;
    assert_eq!(workspace.writes().len(), 1);
    Ok(())
}

#[test]
fn values_that_are_unknown_at_plan_time_arrive() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = r#"
        resource "terraform_data" "later" { input = { text = "Late", tags = ["a:b"], org = "retail" } }
        data "harness_organization" "found" { identifier = terraform_data.later.output.org }
        resource "harness_connector_github" "late" {
          org_id          = data.harness_organization.found.id
          identifier      = "late"
          name            = terraform_data.later.output.text
          tags            = terraform_data.later.output.tags
          url             = "https://github.com/example"
          connection_type = "Account"
          credentials {
            dynamic "ssh" {
              for_each = terraform_data.later.output.tags
              content { ssh_key_ref = "account.private_key" }
            }
          }
        }"#;
    let plan = workspace.config(config)?.plan()?;
    let unknown = plan.resource("harness_connector_github.late")?.unknown();
    assert!(
        ["org_id", "name", "tags_all"]
            .iter()
            .all(|name| unknown.contains(&name.to_string()))
    );
    workspace.apply()?;
    assert_eq!(
        workspace.emulator().objects()["connector/retail/late"]["name"],
        "Late"
    );
    workspace.assert_settles()
}

#[test]
fn mistakes_are_reported_where_they_are_before_any_request() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let config = r#"
        resource "harness_connector_github" "wrong" {
          project_id      = "shop"
          identifier      = "9 lives"
          name            = "Wrong"
          tags            = ["team:a", "team:b"]
          url             = "https://github.com/example"
          connection_type = "repo"
          credentials {
            http {
              username     = "bot"
              username_ref = "account.username"
            }
          }
          api_authentication {}
          timeouts { create = "soon" }
        }"#;
    insta::assert_snapshot!(workspace.config(config)?.plan_fails()?);
    assert!(workspace.emulator().exchanges().is_empty());
    Ok(())
}
