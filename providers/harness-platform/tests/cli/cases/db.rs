//! Database DevOps.

use harness_testkit::{Provider, Result, Workspace};
use serde_json::{Value, json};

fn orders(source: &str, revision: &str) -> String {
    format!(
        r#"
        resource "harness_db_schema" "it" {{
          org_id     = "default"
          project_id = "shop"
          identifier = "orders"
          name       = "Orders"
          schema_source {{
            repo     = "orders"
            location = "changelog.yaml"
            {source}
          }}
        }}
        resource "harness_db_instance" "it" {{
          org_id     = "default"
          project_id = "shop"
          schema     = harness_db_schema.it.id
          identifier = "live"
          name       = "Live"
          connector  = "orders_database"
          {revision}
        }}"#
    )
}

const GITHUB: &str = r#"connector = "account.shop_repositories""#;

#[test]
fn an_instance_sends_only_its_new_revision_and_the_others_read_as_empty() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    for (argument, sent, expected) in [
        ("git_tag", "gitTag", ["", "", "v2"]),
        ("branch", "branch", ["v2", "", ""]),
        ("commit_sha", "commitSha", ["", "v2", ""]),
    ] {
        let config = orders(GITHUB, &format!("{argument} = \"v2\""));
        workspace.config(config)?.apply()?;
        let body: Value = serde_json::from_str(&workspace.writes().pop().unwrap().body)?;
        let mut names = vec!["branch", "commitSha", "gitTag"];
        names.retain(|name| body.get(name).is_some());
        assert_eq!(names, [sent]);

        let state = workspace.state()?;
        let instance = state.resource("harness_db_instance.it")?;
        let remote = ["branch", "commit_sha", "git_tag"].map(|name| instance.get(name));
        assert_eq!(json!(remote), json!(expected));
    }
    workspace.assert_settles()
}

#[test]
fn a_schema_in_harness_code_has_an_empty_connector() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    for (source, connector) in [("", ""), (GITHUB, "account.shop_repositories"), ("", "")] {
        let config = orders(source, r#"branch = "main""#);
        workspace.config(config)?.apply()?;
        let state = workspace.state()?;
        let schema = state.resource("harness_db_schema.it")?;
        assert_eq!(schema.get("schema_source.0.connector"), connector);
        workspace.assert_settles()?;
    }
    Ok(())
}
