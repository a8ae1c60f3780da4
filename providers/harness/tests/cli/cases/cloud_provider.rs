use harness_testkit::{Action, Fault, Provider, Result, Workspace};
use serde_json::json;

use super::outside::on_server;

const CLUSTER: &str = "harness_cloudprovider_kubernetes.cluster";

const BY_TOKEN: &str = r#"
    service_account {
      master_url                        = "https://cluster.example.com"
      service_account_token_secret_name = "cluster_token"
    }"#;

fn cluster(name: &str, authentication: &str) -> String {
    format!(
        r#"
        resource "harness_cloudprovider_kubernetes" "cluster" {{
          name = "{name}"
          authentication {{
            {authentication}
          }}
        }}"#
    )
}

#[test]
fn a_rename_keeps_the_id_and_the_token_and_a_refused_one_keeps_the_name() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    workspace.config(cluster("blue", BY_TOKEN))?.apply()?;
    let mut expected = on_server(&workspace, "cloud-provider/blue")?;

    let refusal = Fault::refusal(400, "Invalid request: Renames are frozen");
    (workspace.emulator()).inject(refusal.body("UpdateCloudProvider").once());
    workspace.config(cluster("green", BY_TOKEN))?;
    assert!(workspace.apply_fails()?.mention("Renames are frozen"));
    assert_eq!(workspace.state()?.resource(CLUSTER)?.get("name"), "blue");

    assert_eq!(workspace.apply()?.action(CLUSTER), Action::Update);
    expected["name"] = "green".into();
    assert_eq!(on_server(&workspace, "cloud-provider/green")?, expected);
    assert!(on_server(&workspace, "cloud-provider/blue").is_err());
    Ok(())
}

#[test]
fn new_delegate_selectors_replace_the_old() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    for selector in ["a", "b"] {
        let authentication = format!("delegate_selectors = [{selector:?}]");
        workspace
            .config(cluster("blue", &authentication))?
            .apply()?;
        let stored = on_server(&workspace, "cloud-provider/blue")?;
        assert_eq!(stored["delegateSelectors"], json!([selector]));
    }
    Ok(())
}

#[test]
fn a_secret_settles_however_harness_respells_it() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let vault = &on_server(&workspace, "secret-manager/Team Vault")?["id"];
    let key_file = &on_server(&workspace, "encrypted-text/gcp_service_account_key")?["id"];
    workspace.config(format!(
        r#"
        resource "harness_encrypted_text" "in_vault" {{
          name              = "spot_token_in_vault"
          secret_manager_id = {vault}
          secret_reference  = "shop/spot#token"
        }}
        resource "harness_cloudprovider_spot" "by_name" {{
          name              = "spot"
          account_id        = "act-12ab34cd"
          token_secret_name = harness_encrypted_text.in_vault.name
        }}
        resource "harness_cloudprovider_gcp" "by_id" {{
          name           = "gcp"
          secret_file_id = {key_file}
        }}
        resource "harness_cloudprovider_tanzu" "with_prefix" {{
          name                 = "tanzu"
          endpoint             = "api.sys.example.com"
          username             = "deploy"
          password_secret_name = "safeharness:tanzu_password"
        }}"#
    ))?;
    workspace.apply()?;
    let token = &on_server(&workspace, "cloud-provider/spot")?["spotInstToken"];
    assert_eq!(token, "hashicorpvault://Team Vault/shop/spot#token");
    workspace.assert_settles()
}
