//! What ties a secret manager to other objects.

use harness_testkit::{Provider, Result, Workspace};

use super::{VAULT, VAULT_SERVER, connector, on_server};

fn secret(identifier: &str, manager: &str) -> String {
    format!(
        r#"resource "harness_secret_text" "{identifier}" {{
          identifier                = "{identifier}"
          name                      = "Vault token"
          secret_manager_identifier = {manager}
          value_type                = "Inline"
          value                     = "hvs.example-token"
        }}
        "#
    )
}

#[test]
fn the_default_moves_in_one_apply_and_returns_to_the_built_in_one() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let defaults = || {
        ["harnessSecretManager", "vault", "gcp_secret_manager"]
            .map(|id| on_server(&workspace, id)["spec"]["default"] == true)
    };
    for [vault, google] in [[true, false], [false, true], [false, false], [true, false]] {
        let first = format!("{VAULT}\ndefault = {vault}");
        let second = format!("credentials_ref = \"account.private_key\"\nis_default = {google}");
        let config = connector("vault", &first) + &connector("gcp_secret_manager", &second);
        workspace.config(config)?.apply()?;
        assert_eq!(defaults(), [!vault && !google, vault, google]);
        workspace.assert_settles()?;
    }
    workspace.destroy()?;
    assert_eq!(defaults(), [true, false, false]);
    Ok(())
}

#[test]
fn a_vault_lets_go_of_its_token_when_it_signs_in_another_way() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let token = secret("vault_token", "\"harnessSecretManager\"");
    let by_token =
        format!("{VAULT_SERVER}\nauth_token = \"account.${{harness_secret_text.vault_token.id}}\"");
    workspace
        .config(connector("vault", &by_token) + &token)?
        .apply()?;

    let by_role =
        format!("{VAULT_SERVER}\napp_role_id = \"shop\"\nsecret_id = \"account.password\"");
    workspace
        .config(connector("vault", &by_role) + &token)?
        .apply()?;
    workspace.config(connector("vault", &by_role))?.apply()?;
    assert!(on_server(&workspace, "vault")["spec"]["authToken"].is_null());
    workspace.assert_settles()
}

#[test]
fn a_credential_in_another_secret_manager_is_refused() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let config = [
        connector("vault", VAULT),
        secret("key", "harness_connector_vault.example.id"),
        connector(
            "gcp_secret_manager",
            "credentials_ref = \"account.${harness_secret_text.key.id}\"",
        ),
    ];
    let said = workspace.config(config.concat())?.apply_fails()?;
    assert!(said.mention("built-in secret manager"), "{said}");
    Ok(())
}
