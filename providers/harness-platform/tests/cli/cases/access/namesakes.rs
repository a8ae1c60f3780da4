//! Harness's searches for a token also find those of other scopes.

use harness_testkit::{Action, Provider, Result, Workspace};
use serde_json::json;

use super::on_server;

/// A token of the account, or with `org_id` one of an organization.
fn token(label: &str, org_id: &str) -> String {
    format!(
        r#"
        resource "harness_service_account" "{label}" {{
          org_id     = {org_id}
          identifier = "deployer"
          name       = "Deployer"
          email      = "deployer@service.example.com"
        }}
        resource "harness_token" "{label}" {{
          org_id      = {org_id}
          identifier  = "primary"
          name        = "{label}"
          apikey_type = "SERVICE_ACCOUNT"
          parent_id   = harness_service_account.{label}.id
          apikey_id   = "key"
        }}"#
    )
}

#[test]
fn a_token_of_the_account_is_not_taken_for_that_of_an_organization() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(token("above", "null"))?.apply()?;
    let both = token("above", "null") + &token("below", "\"default\"");
    workspace.config(both)?.apply()?;
    workspace.assert_settles()?;

    let query = "apiKeyType=SERVICE_ACCOUNT&parentIdentifier=deployer&apiKeyIdentifier=key";
    let path = format!("/ng/api/token/primary?{query}");
    assert_eq!(workspace.emulator().call("DELETE", &path, None).0, 200);
    let run = workspace.apply()?;
    assert_eq!(run.action("harness_token.above"), Action::Create);
    assert_eq!(run.action("harness_token.below"), Action::NoOp);
    assert_eq!(on_server(&workspace, "token/").len(), 2);
    Ok(())
}

#[test]
fn a_delegate_token_that_has_taken_the_name_in_another_scope_is_left_alone() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace
        .config(r#"resource "harness_delegatetoken" "example" { name = "cluster" }"#)?
        .apply()?;
    let path = "/ng/api/delegate-token-ng?tokenName=cluster";
    workspace.emulator().call("DELETE", path, None);
    workspace
        .emulator()
        .call("POST", &format!("{path}&orgIdentifier=default"), None);

    let action = workspace
        .outline(&[])?
        .action("harness_delegatetoken.example");
    assert_eq!(action, Action::Create);
    workspace.destroy_with(&["-refresh=false"])?;
    let theirs = on_server(&workspace, "delegate_token/default/cluster");
    assert_eq!(
        theirs.first().map(|token| &token["status"]),
        Some(&json!("ACTIVE"))
    );
    Ok(())
}
