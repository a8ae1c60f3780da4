use harness_testkit::{Action, Provider, Result, Workspace};
use serde_json::json;

use super::outside::{SHOP, mutate, on_server};

#[test]
fn git_sync_that_is_pointed_elsewhere_is_restored() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let connector = &on_server(&workspace, "git-connector/shop-github")?["id"];
    workspace.config(format!(
        r#"{SHOP}
        resource "harness_application_gitsync" "shop" {{
          app_id          = data.harness_application.shop.id
          connector_id    = {connector}
          repository_name = "shop-config"
          branch          = "main"
          enabled         = true
        }}"#
    ))?;
    workspace.apply()?;
    let applied = on_server(&workspace, "application/shop")?;

    let elsewhere = json!({
        "applicationId": applied["id"],
        "gitConnectorId": connector,
        "repositoryName": "sandbox",
        "branch": "trial",
        "syncEnabled": true,
    });
    mutate(&workspace, "updateApplicationGitSyncConfig", elsewhere)?;
    let plan = workspace.plan()?;
    let change = plan.resource("harness_application_gitsync.shop")?;
    assert_eq!(change.action(), Action::Update);
    assert_eq!(change.changed(), ["branch", "repository_name"]);

    workspace.apply()?;
    assert_eq!(on_server(&workspace, "application/shop")?, applied);
    Ok(())
}

#[test]
fn a_forbidden_application_is_an_error_and_a_deleted_one_is_created_again() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(
        r#"
        resource "harness_application" "billing" {
          name = "billing"
        }
        resource "harness_service_ecs" "web" {
          app_id = harness_application.billing.id
          name   = "web"
        }
        resource "harness_environment" "qa" {
          app_id = harness_application.billing.id
          name   = "qa"
          type   = "NON_PROD"
        }
        resource "harness_yaml_config" "build" {
          app_id  = harness_application.billing.id
          path    = "Setup/Applications/billing/Workflows/build.yaml"
          content = yamlencode({ harnessApiVersion = "1.0", type = "BUILD" })
        }"#,
    )?;
    workspace.apply()?;
    let applied = workspace.state()?;

    let emulator = workspace.emulator();
    emulator.first_gen(|account| account.forbid_application("billing", true));
    assert!(workspace.apply_fails()?.mention("not authorized"));
    assert_eq!(workspace.state()?.resources, applied.resources);

    emulator.first_gen(|account| account.forbid_application("billing", false));
    let id = applied.resource("harness_application.billing")?.get("id");
    mutate(
        &workspace,
        "deleteApplication",
        json!({"applicationId": id}),
    )?;
    let actions: Vec<_> = workspace.outline(&[])?.changes.into_values().collect();
    assert_eq!(actions, [Action::Create; 4]);
    Ok(())
}

#[test]
fn the_current_account_is_known_without_a_request() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    let example = include_str!(
        "../../../../../examples/harness/data-sources/harness_current_account/data-source.tf"
    );
    let plan = workspace.config(example)?.plan()?;

    let emulator = workspace.emulator();
    let (id, endpoint) = (emulator.account_id(), emulator.endpoint());
    let expected = json!({"id": id, "account_id": id, "endpoint": endpoint});
    assert_eq!(plan.data["data.harness_current_account.example"], expected);
    assert!(emulator.exchanges().is_empty());
    Ok(())
}

#[test]
fn an_application_and_a_secret_are_found_by_id() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let application = &on_server(&workspace, "application/shop")?["id"];
    let secret = &on_server(&workspace, "encrypted-text/cluster_token")?["id"];
    workspace.config(format!(
        r#"
        data "harness_application" "found" {{ id = {application} }}
        data "harness_encrypted_text" "found" {{ id = {secret} }}"#
    ))?;
    let found = workspace.plan()?.data;
    assert_eq!(found["data.harness_application.found"]["name"], "shop");
    assert_eq!(
        found["data.harness_encrypted_text.found"]["name"],
        "cluster_token"
    );
    Ok(())
}
