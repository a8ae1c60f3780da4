use anyhow::{Result, ensure};
use harness_emulator::Emulator;
use serde_json::{Value, json};

/// Text secrets of the account, written `account.github_token` in an example.
const SECRETS: [&str; 6] = [
    "api_token",
    "certificate",
    "github_token",
    "password",
    "private_key",
    "username",
];

/// More of them, for the examples that are only shown.
const CREDENTIALS: [&str; 15] = [
    "aws_access_key_id",
    "aws_secret_access_key",
    "azure_client_secret",
    "azure_devops_token",
    "bitbucket_client_secret",
    "datadog_api_key",
    "datadog_application_key",
    "github_app_key",
    "kms_key_arn",
    "service_now_client_id",
    "service_now_client_secret",
    "service_now_refresh_token",
    "sumo_access_id",
    "sumo_access_key",
    "vault_secret_id",
];

/// The project `default/shop`, the organization `retail`, [`SECRETS`], and what `delivery` adds.
pub fn platform(emulator: &Emulator) -> Result<()> {
    let organization = json!({"organization": {"identifier": "retail", "name": "Retail"}});
    create(emulator, "/ng/api/organizations", organization)?;

    let project = json!({
        "project": {"identifier": "shop", "name": "Shop", "orgIdentifier": "default"}
    });
    create(emulator, "/ng/api/projects?orgIdentifier=default", project)?;

    secrets(emulator, &SECRETS)?;
    super::connector::seed(emulator)?;
    super::people::seed(emulator)?;
    super::delivery::seed(emulator)?;
    super::pipeline::seed(emulator)?;
    super::idp::seed(emulator);
    super::gitops::seed(emulator)?;
    Ok(())
}

/// Goes on top of [`platform`]: secrets that are named for the services that they open.
pub fn credentials(emulator: &Emulator) -> Result<()> {
    secrets(emulator, &CREDENTIALS)
}

fn secrets(emulator: &Emulator, identifiers: &[&str]) -> Result<()> {
    for identifier in identifiers {
        let secret = json!({"secret": {
            "type": "SecretText",
            "identifier": identifier,
            "name": identifier,
            "spec": {
                "secretManagerIdentifier": "harnessSecretManager",
                "valueType": "Inline",
                "value": format!("value of {identifier}"),
            },
        }});
        create(emulator, "/ng/api/v2/secrets", secret)?;
    }
    Ok(())
}

pub(super) fn create(emulator: &Emulator, path: &str, body: Value) -> Result<()> {
    let (status, reply) = emulator.call("POST", path, Some(body));
    ensure!(
        (200..300).contains(&status),
        "POST {path}: {status} {reply}"
    );
    Ok(())
}
