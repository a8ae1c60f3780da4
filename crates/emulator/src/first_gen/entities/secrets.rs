//! The secret mutations, and encrypted text.

use serde_json::Value;

use super::credentials;
use crate::first_gen::account::{Account, Object};
use crate::first_gen::deletion;
use crate::first_gen::failure::{Failure, Outcome, fail_if, refuse_if};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

const TAKE_REFERENCES: [&str; 4] = [
    "VAULT",
    "AWS_SECRETS_MANAGER",
    "AZURE_VAULT",
    "GCP_SECRETS_MANAGER",
];

pub fn kind(input: &Value) -> Outcome<Kind> {
    match input.string("secretType") {
        "ENCRYPTED_TEXT" => Ok(Kind::EncryptedText),
        "SSH_CREDENTIAL" => Ok(Kind::SshCredential),
        "WINRM_CREDENTIAL" => Ok(Kind::WinrmCredential),
        // The account can hold no encrypted file, since one can only be uploaded.
        _ => Err(Kind::EncryptedText.missing("")),
    }
}

pub fn create(account: &mut Account, input: &Value) -> Outcome<String> {
    check_permission(account)?;
    let (kind, details) = details(input)?;
    let name = match kind {
        Kind::EncryptedText => details.string("name"),
        _ => details.string("name").trim(),
    };
    let mut secret = account.draft(kind, None, name);
    match kind {
        Kind::EncryptedText => new_text(account, &mut secret.fields, details)?,
        Kind::SshCredential => credentials::write_ssh(account, &mut secret.fields, details)?,
        _ => credentials::new_winrm(account, &mut secret.fields, details)?,
    }
    write(account, secret, details)
}

pub fn update(account: &mut Account, input: &Value) -> Outcome<String> {
    check_permission(account)?;
    let (kind, details) = details(input)?;
    let mut secret = existing(account, input)?.clone();
    if let Some(name) = details.at("name").as_str() {
        name.trim().clone_into(&mut secret.name);
    }
    match kind {
        Kind::EncryptedText => change_text(&mut secret.fields, details)?,
        Kind::SshCredential => credentials::write_ssh(account, &mut secret.fields, details)?,
        _ => credentials::change_winrm(account, &mut secret.fields, details)?,
    }
    write(account, secret, details)
}

fn write(account: &mut Account, mut secret: Object, input: &Value) -> Outcome<String> {
    secret.scope.update(account, input)?;
    let fields = &secret.fields;
    // A scope that lists nothing counts. Only a null one does not.
    let has_scope = input.present("usageScope").is_some() || secret.scope.to_graphql().is_some();
    fail_if(
        fields.flag("inheritScopesFromSM") && (has_scope || fields.flag("scopedToAccount")),
        "Invalid scopes, please either select to inherit scopes from Secret Manager or provide your own scopes. You cannot do both.",
    )?;
    account.save(secret)
}

pub fn delete(account: &mut Account, input: &Value) -> Outcome {
    check_permission(account)?;
    let kind = existing(account, input)?.kind;
    deletion::delete(account, kind, input.string("secretId"))
}

fn check_permission(account: &Account) -> Outcome {
    refuse_if(
        account.conditions.secret_writes_forbidden,
        "User not authorized",
    )
}

fn existing<'a>(account: &'a Account, input: &Value) -> Outcome<&'a Object> {
    let id = input.string("secretId");
    account
        .find(kind(input)?, id)
        .ok_or_else(|| Failure::invalid_request(format!("No secret exists with the id {id}")))
}

fn details(input: &Value) -> Outcome<(Kind, &Value)> {
    let kind = kind(input)?;
    let key = match kind {
        Kind::EncryptedText => "encryptedText",
        Kind::SshCredential => "sshCredential",
        _ => "winRMCredential",
    };
    let missing = || {
        Failure::invalid_request(format!(
            "No {key} input provided with secretType {}",
            input.string("secretType")
        ))
    };
    Ok((kind, input.present(key).ok_or_else(missing)?))
}

fn new_text(account: &Account, fields: &mut Value, input: &Value) -> Outcome {
    let sources = [
        ("value", input.text("value").is_some()),
        ("secretReference", input.text("secretReference").is_some()),
        ("parameters", !input.list("parameters").is_empty()),
    ];
    let requested: Vec<_> = sources
        .iter()
        .filter(|(_, requested)| *requested)
        .map(|(key, _)| *key)
        .collect();
    refuse_if(
        requested.len() != 1,
        "Exactly ONE out of secret value, secret reference or secret parameters is to be passed",
    )?;
    let manager = match input.text("secretManagerId") {
        Some(id) => account.get(Kind::SecretManager, id)?,
        None => {
            let default = account
                .all(Kind::SecretManager)
                .into_iter()
                .find(|manager| manager.fields.flag("default"));
            default.ok_or_else(Failure::unexpected)?
        }
    };
    fail_if(
        requested == ["secretReference"]
            && !TAKE_REFERENCES.contains(&manager.fields.string("encryptionType")),
        "Cannot create a referenced secret with the selected secret manager",
    )?;
    *fields = input.pick(&requested);
    fields.set("secretManagerId", manager.id.as_str());
    for key in ["scopedToAccount", "inheritScopesFromSM"] {
        fields.set(key, input.flag(key));
    }
    Ok(())
}

fn change_text(fields: &mut Value, input: &Value) -> Outcome {
    refuse_if(
        input.has("value") && input.has("secretReference"),
        "Cannot update both value and secret reference for the encrypted text secret",
    )?;
    for key in ["value", "secretReference"]
        .into_iter()
        .filter(|key| input.has(key))
    {
        refuse_if(
            input.text(key).is_none(),
            format!("Cannot set the {key} of an encrypted text as blank"),
        )?;
        fail_if(!fields.has(key), "Cannot change the type of secret")?;
    }
    fail_if(
        !input.list("parameters").is_empty() && !fields.has("parameters"),
        "Cannot change the type of secret",
    )?;
    fields.merge(input.pick(&[
        "value",
        "secretReference",
        "scopedToAccount",
        "inheritScopesFromSM",
    ]));
    if fields.has("parameters") {
        fields.merge(input.pick(&["parameters"]));
    }
    Ok(())
}
