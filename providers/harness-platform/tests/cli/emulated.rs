//! What the emulator gives a team's own tests, as the provider meets it.

use harness_emulator::{AccountFile, Snapshot};
use harness_testkit::{Provider, Result, Workspace};

const DEPLOYER: &str = r#"
    resource "harness_service_account" "deployer" {
      identifier = "deployer"
      name       = "Deployer"
      email      = "deployer@service.example.com"
    }"#;

const KEY: &str = "HARNESS_PLATFORM_API_KEY";

/// Whether another run of the CLI gets in with this key.
fn works_as_key(account: &Workspace, key: &str) -> Result<bool> {
    let mut client = Workspace::new(Provider::Platform)?;
    client.env("HARNESS_ENDPOINT", account.emulator().endpoint())?;
    client.env(KEY, key)?;
    client.config(r#"data "harness_organization" "it" { identifier = "default" }"#)?;
    let Err(error) = client.plan() else {
        return Ok(true);
    };
    assert!(
        format!("{error:#}").contains("Token is not valid"),
        "{error:#}"
    );
    Ok(false)
}

#[test]
fn an_ephemeral_token_configures_a_provider_and_is_refused_after_the_run() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(DEPLOYER)?.apply()?;
    workspace.config(format!(
        r#"{DEPLOYER}
        ephemeral "harness_token" "run" {{
          apikey_type = "SERVICE_ACCOUNT"
          parent_id   = "deployer"
          apikey_id   = "runs"
          name_prefix = "run"
          ttl         = "15m"
        }}
        provider "harness" {{
          alias            = "deployer"
          platform_api_key = ephemeral.harness_token.run.value
        }}
        resource "harness_organization" "sales" {{
          provider   = harness.deployer
          identifier = "sales"
          name       = "Sales"
        }}"#
    ))?;
    workspace.apply()?;
    assert!(
        workspace
            .emulator()
            .objects()
            .contains_key("organization/sales")
    );

    let mut exchanges = workspace.emulator().exchanges().into_iter();
    let issue = exchanges.rfind(|it| it.method == "POST" && it.path == "/ng/api/token");
    let reply: serde_json::Value = serde_json::from_str(&issue.unwrap().reply)?;
    assert!(!works_as_key(&workspace, reply["data"].as_str().unwrap())?);
    Ok(())
}

#[test]
fn a_rotated_token_works_for_its_grace_period_and_a_destroyed_one_does_not() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let rotate = |trigger: u8, grace: &str, name: &str| -> Result<String> {
        workspace.config(format!(
            r#"{DEPLOYER}
            resource "harness_token" "ci" {{
              identifier            = "ci"
              name                  = "{name}"
              apikey_type           = "SERVICE_ACCOUNT"
              parent_id             = harness_service_account.deployer.id
              apikey_id             = "key"
              rotation_trigger      = {trigger}
              rotation_grace_period = "{grace}"
            }}
            output "token" {{
              value     = harness_token.ci.value
              sensitive = true
            }}"#
        ))?;
        workspace.apply()?;
        workspace.output("token")
    };
    let first = rotate(1, "1h", "CI")?;
    let second = rotate(2, "1h", "CI")?;
    let third = rotate(3, "0s", "CI")?;
    assert_eq!(rotate(3, "0s", "Renamed")?, third);
    assert!(works_as_key(&workspace, &first)? && works_as_key(&workspace, &third)?);
    assert!(!works_as_key(&workspace, &second)?);
    workspace.destroy()?;
    assert!(!works_as_key(&workspace, &third)?);
    Ok(())
}

#[test]
fn a_saved_organization_plans_nothing_once_it_is_loaded() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.copy_example("organization")?.apply()?;
    let path = workspace.path().join("account.json");
    AccountFile::new(&path)?.save(&workspace.emulator().snapshot())?;
    workspace.emulator().restore(&Snapshot::load(&path)?);
    workspace.assert_settles()?;
    workspace.destroy()?;
    Ok(())
}

#[test]
fn a_route_that_is_not_emulated_is_named_and_removes_nothing() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    let objects = r#"
        resource "harness_organization" "sales" {
          identifier = "sales"
          name       = "Sales"
        }
        resource "harness_policy" "rule" {
          identifier = "rule"
          name       = "Rule"
          rego       = "package rule"
        }"#;
    workspace.config(objects)?.apply()?;
    let (endpoint, state) = (
        workspace.emulator().endpoint().to_owned(),
        workspace.state()?,
    );

    // Each answers in the shape of a service whose 404 would count.
    for service in ["ng", "pm", "gitops", "chaos", "code"] {
        workspace.env("HARNESS_ENDPOINT", format!("{endpoint}/{service}"))?;
        workspace.emulator().take_exchanges();
        let errors = workspace.plan_fails()?;
        for route in ["ng/api/organizations/sales", "pm/api/v1/policies/rule"] {
            let said = format!("GET /{service}/{route} is not emulated");
            assert!(errors.mention(&said), "{errors}");
        }
        assert_eq!(workspace.emulator().exchanges().len(), 2, "it was retried");
    }
    let errors = workspace.run_fails(&["destroy", "-json", "-auto-approve", "-refresh=false"])?;
    assert!(errors.mention("is not emulated"), "{errors}");
    assert_eq!(workspace.state()?.addresses(), state.addresses());
    Ok(())
}
