use anyhow::{Result, ensure};
use harness_emulator::Emulator;
use harness_emulator::first_gen::{FeatureFlag, SecretManagerType};
use serde_json::{Value, json};

const FEATURES: [FeatureFlag; 3] = [
    FeatureFlag::WebhookTriggerAuthorization,
    FeatureFlag::GithubWebhookAuthentication,
    FeatureFlag::SpgAllowDisableTriggers,
];

/// The credentials that cloud providers and variables name.
const SECRETS: [&str; 14] = [
    "aws_access_key_id",
    "aws_secret_access_key",
    "azure_client_secret",
    "cluster_ca_certificate",
    "cluster_password",
    "cluster_token",
    "cluster_username",
    "gcp_service_account_key",
    "oidc_client_id",
    "oidc_client_secret",
    "shop_database_password",
    "spot_api_token",
    "tanzu_password",
    "tanzu_username",
];

/// The application `shop`, the secret manager `Team Vault`, the Git connector `shop-github` for a
/// whole Git account, and some secrets. The server chooses ids, so examples look them up by name.
pub fn first_gen(emulator: &Emulator) -> Result<()> {
    emulator.first_gen(|account| {
        for feature in FEATURES {
            account.set_feature_flag(feature, true);
        }
        account.add_secret_manager("Team Vault", SecretManagerType::Vault, false);
    });
    create(emulator, "Application", json!({"name": "shop"}))?;
    super::access::seed(emulator)?;
    for name in SECRETS {
        secret(emulator, name)?;
    }
    let connector = json!({
        "name": "shop-github",
        "URL": "https://github.com/example",
        "urlType": "ACCOUNT",
        "userName": "deploy",
        "passwordSecretId": secret(emulator, "shop_github_token")?,
    });
    let input = json!({"connectorType": "GIT", "gitConnector": connector});
    create(emulator, "Connector", input).map(drop)
}

pub(super) fn secret(emulator: &Emulator, name: &str) -> Result<Value> {
    let text = json!({"name": name, "value": format!("value of {name}")});
    let input = json!({"secretType": "ENCRYPTED_TEXT", "encryptedText": text});
    create(emulator, "Secret", input)
}

/// Runs the mutation `create<kind>`, and gives the new object's id.
pub(super) fn create(emulator: &Emulator, kind: &str, input: Value) -> Result<Value> {
    let field = kind.to_lowercase();
    let query = format!(
        "mutation($input: Create{kind}Input!) {{ \
           made: create{kind}(input: $input) {{ object: {field} {{ id }} }} }}"
    );
    let body = json!({"query": query, "variables": {"input": input}});
    let (status, reply) = emulator.call("POST", "/api/graphql", Some(body));
    let id = crate::json::at(&reply, "data.made.object.id");
    ensure!(id.is_string(), "cannot create {input}: {status} {reply}");
    Ok(id.clone())
}
