use harness_testkit::{Provider, Result, Workspace};
use serde_json::json;

use super::outside::{held, mutate};

#[test]
fn a_git_connector_is_found_by_name_on_any_page() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let key = &held(&workspace, "ssh-credential/github-deploy-key")?["id"];
    for number in 0..=100 {
        let connector = json!({
            "name": format!("repo-{number}"),
            "URL": format!("git@github.com:example/{number}.git"),
            "urlType": "REPO",
            "sshSettingId": key,
            "delegateSelectors": ["eu"],
        });
        let input = json!({"connectorType": "GIT", "gitConnector": connector});
        mutate(&workspace, "createConnector", input)?;
    }
    workspace.config(
        r#"
        data "harness_git_connector" "ends" {
          for_each = toset(["repo-0", "repo-100"])
          name     = each.key
        }
        output "found" {
          value = [for c in data.harness_git_connector.ends : "${c.url} ${c.delegate_selectors[0]}"]
        }"#,
    )?;
    workspace.apply()?;
    assert_eq!(
        workspace.output::<Vec<String>>("found")?,
        [
            "git@github.com:example/0.git eu",
            "git@github.com:example/100.git eu"
        ]
    );
    Ok(())
}

#[test]
fn a_branch_on_a_connector_for_a_whole_account_settles() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let example =
        include_str!("../../../../../examples/harness/resources/harness_git_connector/resource.tf");
    workspace
        .config(example.replace("REPO", "ACCOUNT"))?
        .apply()?;
    workspace.assert_settles()
}
