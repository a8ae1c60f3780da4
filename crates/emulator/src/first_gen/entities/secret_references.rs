//! How YAML names a secret.

use serde_json::json;

use crate::first_gen::account::{Account, token};
use crate::first_gen::failure::{Failure, Outcome};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

const VAULT: &str = "hashicorpvault://";

/// The id of the secret in `<prefix>:<name or id>`. An unknown Vault address makes a secret.
pub fn resolve(account: &mut Account, reference: &str) -> Outcome<String> {
    if let Some((manager, path)) = reference
        .strip_prefix(VAULT)
        .and_then(|address| address.split_once('/'))
    {
        let secrets = account.all(Kind::EncryptedText);
        if let Some(known) = secrets
            .iter()
            .find(|secret| show(account, &secret.id).as_deref() == Some(reference))
        {
            return Ok(known.id.clone());
        }
        let manager = account
            .named(Kind::SecretManager, None, manager)
            .ok_or_else(|| Kind::SecretManager.missing(manager))?;
        let fields = json!({"secretManagerId": manager.id, "secretReference": path});
        return Ok(account.seed(Kind::EncryptedText, None, &token(reference, 22), fields));
    }
    let name = reference
        .split_once(':')
        .map_or(reference, |(_prefix, name)| name);
    let secret = account
        .named(Kind::EncryptedText, None, name)
        .or_else(|| account.find(Kind::EncryptedText, name));
    let missing = || {
        Failure::general(format!(
            "Could not find secret: {name} in account: {}",
            account.id
        ))
    };
    secret.map(|secret| secret.id.clone()).ok_or_else(missing)
}

pub fn show(account: &Account, id: &str) -> Option<String> {
    let secret = account.referent(id)?;
    let manager = account.referent(secret.fields.string("secretManagerId"))?;
    let prefix = match manager.fields.string("encryptionType") {
        "VAULT" => {
            let own_path = format!("harness/SECRET_TEXT/{}#value", secret.name);
            let path = secret.fields.text("secretReference").unwrap_or(&own_path);
            return Some(format!("{VAULT}{}/{path}", manager.name));
        }
        "KMS" => "amazonkms",
        "GCP_KMS" => "gcpkms",
        "AWS_SECRETS_MANAGER" => "awssecretsmanager",
        "AZURE_VAULT" => "azurevault",
        "GCP_SECRETS_MANAGER" => "gcpsecretsmanager",
        "CUSTOM" => "custom",
        _ => "safeharness",
    };
    Some(format!("{prefix}:{}", secret.name))
}
