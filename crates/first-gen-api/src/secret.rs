//! Secrets and secret managers.

use harness_transport::{Error, Method};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::graphql::operations;
use crate::{Document, FirstGen};

/// The kinds of secret. A secret of another kind reads as missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum SecretType {
    /// Written as an `EncryptedTextInput`. Its `value` and `scopedToAccount` cannot be read back.
    EncryptedText,
    /// Can be read, but is written only by an upload.
    EncryptedFile,
    /// Written as an `SSHCredentialInput`. Kerberos's way of getting a ticket cannot be read back.
    SshCredential,
}

impl SecretType {
    fn input_key(self) -> &'static str {
        match self {
            Self::EncryptedText => "encryptedText",
            Self::EncryptedFile => "encryptedFile",
            Self::SshCredential => "sshCredential",
        }
    }
}

impl FirstGen {
    pub async fn secret(&self, kind: SecretType, id: &str) -> Result<Option<Document>, Error> {
        self.find::<SecretById, _>(secret_by_id::Variables {
            id: id.into(),
            kind,
        })
        .await
    }

    pub async fn secret_by_name(
        &self,
        kind: SecretType,
        name: &str,
    ) -> Result<Option<Document>, Error> {
        self.find::<SecretByName, _>(secret_by_name::Variables {
            name: name.into(),
            kind,
        })
        .await
    }

    pub async fn create_secret(
        &self,
        kind: SecretType,
        input: Document,
    ) -> Result<Document, Error> {
        hide_value(&input);
        let input = json!({ "secretType": kind, kind.input_key(): input });
        self.mutate::<CreateSecret, _>(create_secret::Variables { input }, "/secret")
            .await
    }

    /// Keeps omitted fields. For an encrypted text, Harness refuses `secretManagerId`, and refuses
    /// `value` beside `secretReference` even if one of them is null.
    pub async fn update_secret(
        &self,
        kind: SecretType,
        id: &str,
        input: Document,
    ) -> Result<Document, Error> {
        hide_value(&input);
        let input = json!({ "secretId": id, "secretType": kind, kind.input_key(): input });
        self.mutate::<UpdateSecret, _>(update_secret::Variables { input }, "/secret")
            .await
    }

    pub async fn delete_secret(&self, kind: SecretType, id: &str) -> Result<(), Error> {
        let input = delete_secret::DeleteSecretInput {
            secret_id: id.into(),
            secret_type: kind,
        };
        self.remove::<DeleteSecret>(delete_secret::Variables { input })
            .await
    }

    pub async fn secret_manager(&self, id: &str) -> Result<Option<Document>, Error> {
        let variables = secret_manager_by_id::Variables { id: id.into() };
        self.find::<SecretManagerById, _>(variables).await
    }

    pub async fn secret_manager_by_name(&self, name: &str) -> Result<Option<Document>, Error> {
        let variables = secret_manager_by_name::Variables { name: name.into() };
        self.find::<SecretManagerByName, _>(variables).await
    }

    /// GraphQL does not say which manager is the default.
    pub async fn default_secret_manager_id(&self) -> Result<Option<String>, Error> {
        #[derive(Deserialize)]
        struct Manager {
            uuid: String,
            default: Option<bool>,
        }

        // Each entry also has the manager's own connection settings.
        let request = self
            .request(Method::GET, &["secrets", "list-configs"])
            .secret_reply();
        let managers: Vec<Manager> = self.get(request).await?;
        let default = managers
            .into_iter()
            .find(|manager| manager.default == Some(true));
        Ok(default.map(|manager| manager.uuid))
    }
}

/// Keeps a secret's value out of logs and errors, whatever the caller has done.
fn hide_value(input: &Document) {
    if let Some(Value::String(value)) = input.get("value") {
        redact::register(value);
    }
}

type CreateSecretInput = Value;
type UpdateSecretInput = Value;

operations! {
    "graphql/secret/schema.graphql", "graphql/secret/operations.graphql":
    SecretById, SecretByName, CreateSecret, UpdateSecret, DeleteSecret,
    SecretManagerById, SecretManagerByName,
}
