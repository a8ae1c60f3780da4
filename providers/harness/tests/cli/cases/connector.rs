use harness_testkit::{Provider, Result, Workspace};
use serde_json::json;

use super::outside::{mutate, on_server};

#[test]
fn a_git_connector_is_found_by_name_on_any_page() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let key = &on_server(&workspace, "ssh-credential/github-deploy-key")?["id"];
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

#[test]
fn a_usage_scope_goes_when_a_key_gives_way_to_a_password() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let with_key =
        include_str!("../../../../../examples/harness/resources/harness_git_connector/full.tf");
    let with_password =
        include_str!("../../../../../examples/harness/resources/harness_git_connector/resource.tf");
    workspace.config(with_key)?.apply()?;
    workspace.config(with_password)?.apply()?;
    let connector = on_server(&workspace, "git-connector/payroll-manifests")?;
    assert_eq!(connector.get("usageScope"), None);
    workspace.assert_settles()
}

#[test]
fn a_scope_that_a_change_to_a_password_has_left_behind_is_not_read() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let environment = json!({"filterType": "PRODUCTION_ENVIRONMENTS"});
    let scope = json!({"application": {"filterType": "ALL"}, "environment": environment});
    let connector = json!({
        "name": "config",
        "URL": "git@github.com:example/config.git",
        "urlType": "REPO",
        "sshSettingId": on_server(&workspace, "ssh-credential/github-deploy-key")?["id"],
        "usageScope": {"appEnvScopes": [scope]},
    });
    let input = json!({"connectorType": "GIT", "gitConnector": connector});
    mutate(&workspace, "createConnector", input)?;
    let token = &on_server(&workspace, "encrypted-text/shop_github_token")?["id"];
    let input = json!({
        "connectorId": on_server(&workspace, "git-connector/config")?["id"],
        "connectorType": "GIT",
        "gitConnector": {"userName": "deploy", "passwordSecretId": token},
    });
    mutate(&workspace, "updateConnector", input)?;
    assert!(on_server(&workspace, "git-connector/config")?["usageScope"].is_object());

    let look_up = r#"data "harness_git_connector" "config" { name = "config" }"#;
    let found = workspace.config(look_up)?.plan()?.data;
    let scopes = &found["data.harness_git_connector.config"]["usage_scope"];
    assert!(scopes[0].is_null(), "{scopes}");
    Ok(())
}
