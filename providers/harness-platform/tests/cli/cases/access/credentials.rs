use harness_testkit::{Action, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

use super::on_server;

const DEPLOYER: &str = r#"
    resource "harness_service_account" "deployer" {
      identifier = "deployer"
      name       = "Deployer"
      email      = "deployer@service.example.com"
    }"#;

#[test]
fn a_tokens_value_is_sensitive_unlogged_and_outlives_a_refresh() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.log("TRACE")?;
    workspace.config(format!(
        r#"{DEPLOYER}
        resource "harness_token" "example" {{
          identifier  = "primary"
          name        = "Primary"
          apikey_type = "SERVICE_ACCOUNT"
          parent_id   = harness_service_account.deployer.id
          apikey_id   = "made_on_the_way"
        }}"#
    ))?;
    let log = workspace.apply()?.log;
    let returned: Value = serde_json::from_str(&workspace.writes().last().unwrap().reply)?;
    let secret = returned["data"]
        .as_str()
        .unwrap()
        .rsplit('.')
        .next()
        .unwrap();
    assert!(log.contains("/ng/api/token") && !log.contains(secret));

    let plan = workspace.plan()?;
    let token = plan.resource("harness_token.example")?;
    assert!(plan.is_empty(), "{plan}");
    assert_eq!(token.after["value"], returned["data"]);
    assert!(token.sensitive().contains(&"value".to_owned()));
    Ok(())
}

#[test]
fn api_keys_below_the_account_settle_with_the_servers_lifetime() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(
        r#"
        resource "harness_platform_service_account" "in" {
          for_each   = { org = null, project = "shop" }
          org_id     = "default"
          project_id = each.value
          identifier = "deployer"
          name       = "Deployer"
          email      = "deployer@service.example.com"
        }
        resource "harness_platform_apikey" "in" {
          for_each    = harness_platform_service_account.in
          account_id  = each.value.account_id
          org_id      = each.value.org_id
          project_id  = each.value.project_id
          apikey_type = "SERVICE_ACCOUNT"
          parent_id   = each.value.id
          identifier  = "builds"
          name        = "Builds"
        }"#,
    )?;
    workspace.apply()?;
    workspace.assert_settles()?;
    let state = workspace.state()?;
    for level in ["org", "project"] {
        let key = state.resource(&format!("harness_platform_apikey.in[{level:?}]"))?;
        assert_eq!(key.get("default_time_to_expire_token"), 2_592_000_000_u64);
    }
    assert_eq!(on_server(&workspace, "api_key/default/").len(), 2);
    Ok(())
}

#[test]
fn a_delegate_token_with_no_creator_is_read() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace
        .config(r#"data "harness_delegatetoken" "first" { name = "default_token" }"#)?
        .apply()?;
    let state = workspace.state()?;
    let token = state.resource("data.harness_delegatetoken.first")?;
    assert_eq!(token.get("created_by"), &json!({}));
    assert_eq!(token.get("token_status"), "ACTIVE");
    assert!(!token.string("value")?.is_empty());
    Ok(())
}

fn delegate_token(status: &str) -> String {
    format!(
        r#"resource "harness_delegatetoken" "example" {{
          name         = "cluster"
          token_status = "{status}"
        }}"#
    )
}

#[test]
fn a_delegate_token_that_was_revoked_outside_is_replaced() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(delegate_token("ACTIVE"))?.apply()?;
    workspace
        .emulator()
        .call("PUT", "/ng/api/delegate-token-ng?tokenName=cluster", None);
    assert_eq!(
        workspace.apply()?.action("harness_delegatetoken.example"),
        Action::Replace
    );
    assert_eq!(
        on_server(&workspace, "delegate_token/cluster")[0]["status"],
        "ACTIVE"
    );
    Ok(())
}

#[test]
fn a_server_that_cannot_delete_a_delegate_token_is_left_with_it_revoked() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(delegate_token("ACTIVE"))?.apply()?;
    workspace
        .emulator()
        .inject(Fault::refusal(405, "HTTP 405 Method Not Allowed").method("DELETE"));
    workspace.destroy()?;
    assert_eq!(
        on_server(&workspace, "delegate_token/cluster")[0]["status"],
        "REVOKED"
    );
    Ok(())
}

#[test]
fn a_service_account_whose_address_has_capitals_is_never_replaced() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let config = DEPLOYER.replace("deployer@service", "ciBot@Service");
    workspace.config(&config)?.apply()?;
    workspace.assert_settles()?;
    let run = workspace
        .config(config.replace("Deployer", "Bot"))?
        .apply()?;
    assert_eq!(
        run.action("harness_service_account.deployer"),
        Action::Update
    );
    let stored = on_server(&workspace, "service_account/deployer");
    assert_eq!(stored[0]["email"], "cibot@service.example.com");
    Ok(())
}

#[test]
fn the_plan_says_that_a_tokens_expiry_has_passed() -> Result<()> {
    let complaint = "`valid_to` has passed: it is 2025-06-15T15:06:40Z";
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.expect_warning(complaint);
    let warns = || -> Result<bool> {
        let said = workspace.outline(&[])?.diagnostics;
        Ok(said.warnings().any(|it| it.mentions(complaint)))
    };
    let ending = |time: u64| {
        workspace.config(format!(
            r#"{DEPLOYER}
            resource "harness_token" "example" {{
              identifier  = "primary"
              name        = "Primary"
              apikey_type = "SERVICE_ACCOUNT"
              parent_id   = harness_service_account.deployer.id
              apikey_id   = "key"
              valid_to    = {time}
            }}"#
        ))
    };
    let (in_2025, in_2100) = (1_750_000_000_000, 4_102_444_800_000);
    assert!(ending(in_2025)?.apply_fails()?.mention("validTo cannot be"));
    assert!(warns()?);
    ending(in_2100)?.apply()?;
    assert!(ending(in_2025)?.plan_fails()?.mention(complaint));

    // As after an expiry, when Harness has purged it. What is left can still be destroyed.
    let query = "apiKeyType=SERVICE_ACCOUNT&parentIdentifier=deployer&apiKeyIdentifier=key";
    let path = format!("/ng/api/token/primary?{query}");
    assert_eq!(workspace.emulator().call("DELETE", &path, None).0, 200);
    assert!(warns()?);
    workspace.destroy()?;
    assert!(on_server(&workspace, "service_account/").is_empty());
    Ok(())
}
