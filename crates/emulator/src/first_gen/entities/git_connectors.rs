//! Git connectors. They are stored under their YAML keys, onto which the mutations are mapped.

use serde_json::{Value, json};

use crate::first_gen::account::{Account, Object, token};
use crate::first_gen::deletion;
use crate::first_gen::failure::{Failure, Outcome, refuse_if, refuse_padded};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

const RENAMED: [(&str, &str); 4] = [
    ("URL", "url"),
    ("userName", "username"),
    ("passwordSecretId", "password"),
    ("sshSettingId", "sshKeyName"),
];
const COMMIT_DETAILS: &[&str] = &["authorName", "authorEmailId", "commitMessage"];

pub fn create(account: &mut Account, input: &Value) -> Outcome<String> {
    let details = details(input)?;
    let has_credential = details
        .text("passwordSecretId")
        .or(details.text("sshSettingId"))
        .is_some();
    refuse_if(
        !has_credential,
        "No secretId provided with the request for connector",
    )?;
    let name = details.string("name").trim();
    let mut connector = account.draft(Kind::GitConnector, None, name);
    connector.fields = json!({"type": "GIT", "generateWebhookUrl": false});
    write(account, connector, details)
}

pub fn update(account: &mut Account, input: &Value) -> Outcome<String> {
    let details = details(input)?;
    let mut connector = account
        .get(Kind::GitConnector, input.string("connectorId"))?
        .clone();
    if let Some(name) = details.at("name").as_str() {
        name.clone_into(&mut connector.name);
    }
    write(account, connector, details)
}

pub fn delete(account: &mut Account, input: &Value) -> Outcome {
    let id = input.string("connectorId");
    let kind = Kind::CONNECTORS
        .iter()
        .find(|kind| account.find(**kind, id).is_some());
    deletion::delete(
        account,
        *kind.ok_or_else(|| Failure::invalid_request(format!("Invalid connectorId: {id}")))?,
        id,
    )
}

fn details(input: &Value) -> Outcome<&Value> {
    let details = input
        .present("gitConnector")
        .filter(|_| input.string("connectorType") == "GIT");
    details.ok_or_else(|| {
        Failure::invalid_request("No input provided with the request for the connector type")
    })
}

fn write(account: &mut Account, mut connector: Object, input: &Value) -> Outcome<String> {
    let (password, key) = (input.text("passwordSecretId"), input.text("sshSettingId"));
    refuse_if(
        password.is_some() && key.is_some(),
        "Just one secretId should be specified",
    )?;
    account.check_ids(Kind::EncryptedText, password.as_slice())?;
    account.check_ids(Kind::SshCredential, key.as_slice())?;

    let fields = &mut connector.fields;
    if password.or(key).is_some() {
        fields.unset("password");
        fields.unset("sshKeyName");
    }
    for (sent, stored) in RENAMED {
        if let Some(value) = input.present(sent) {
            fields.set(stored, value.clone());
        }
    }
    fields.merge(input.pick(&[
        "urlType",
        "providerType",
        "branch",
        "delegateSelectors",
        "generateWebhookUrl",
        "disableUserGitConfig",
    ]));
    fields.merge(input.at("customCommitDetails").pick(COMMIT_DETAILS));
    // A connector that changes to a password keeps the scope that it had.
    if input.present("usageScope").is_some() && fields.text("sshKeyName").is_some() {
        connector.scope.update(account, input)?;
    }
    settle(&mut connector)?;
    account.save(connector)
}

/// The rules that hold however a connector is written.
pub fn settle(connector: &mut Object) -> Outcome {
    let fields = &mut connector.fields;
    refuse_padded("name", &connector.name)?;
    for key in COMMIT_DETAILS.iter().chain(&["url"]) {
        refuse_padded(key, fields.string(key))?;
    }
    refuse_if(
        fields.text("password").is_some() && fields.text("username").is_none(),
        "userName should be specified",
    )?;
    fields.set_default("urlType", "REPO");
    if fields.string("urlType") == "ACCOUNT" {
        fields.unset("branch");
    }
    if fields.flag("generateWebhookUrl") {
        fields.set_default("webhookToken", token(&connector.id, 40));
    }
    Ok(())
}

pub fn view(account: &Account, connector: &Object) -> Value {
    let fields = &connector.fields;
    let webhook = fields.text("webhookToken").map(|token| {
        format!(
            "{}/gateway/api/setup-as-code/yaml/webhook/{token}?accountId={}",
            account.moment.base_url, account.id
        )
    });
    let mut view = json!({"__typename": "GitConnector", "webhookUrl": webhook, "customCommitDetails": fields.pick(COMMIT_DETAILS)});
    RENAMED
        .into_iter()
        .for_each(|(shown, stored)| view.set(shown, fields.at(stored).clone()));
    // The flag is transient: it makes the token, and always reads false.
    view.set("generateWebhookUrl", json!(false));
    view
}
