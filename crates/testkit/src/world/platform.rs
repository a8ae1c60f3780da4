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

/// The project `default/shop`, the organization `retail`, [`SECRETS`], and what `delivery` adds.
pub fn platform(emulator: &Emulator) -> Result<()> {
    let organization = json!({"organization": {"identifier": "retail", "name": "Retail"}});
    create(emulator, "/ng/api/organizations", organization)?;

    let project = json!({
        "project": {"identifier": "shop", "name": "Shop", "orgIdentifier": "default"}
    });
    create(emulator, "/ng/api/projects?orgIdentifier=default", project)?;

    for identifier in SECRETS {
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
    super::connector::seed(emulator)?;
    super::people::seed(emulator)?;
    super::delivery::seed(emulator)?;
    super::pipeline::seed(emulator)?;
    super::idp::seed(emulator);
    super::gitops::seed(emulator)?;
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
