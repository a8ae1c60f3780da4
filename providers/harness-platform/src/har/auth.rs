//! How an upstream registry signs in to its source.

use harness_platform_api::{Client, ErrorKind, Found, Scope};
use provider_core::{Block, Document, DocumentExt, Error, Failure, Result, Secret, Text, TextKind};
use serde::Deserialize;

use crate::to;

pub struct AuthType;

impl TextKind for AuthType {
    const ALLOWED: &[&str] = &["Anonymous", "UserPassword", "AccessKeySecretKey"];
}

#[derive(Block)]
#[tf(check(
    Self::check,
    needs(auth_type, user_name, secret_identifier, secret_key_identifier)
))]
pub struct Auth {
    /// How to sign in, which decides the arguments that count.
    #[tf(default = "Anonymous")]
    auth_type: Option<Text<AuthType>>,
    /// For `UserPassword`: the user.
    user_name: Option<String>,
    /// For `UserPassword`: the secret that holds the password.
    #[tf(refers_to = to::REGISTRY_PASSWORD)]
    secret_identifier: Option<String>,
    /// The scope of that secret, written as `parent_ref` is.
    secret_space_path: Option<String>,
    /// For `AccessKeySecretKey`: the access key, as text.
    access_key: Option<Secret>,
    /// For `AccessKeySecretKey`: the secret that holds the access key.
    #[tf(at = "accessKeySecretIdentifier")]
    #[tf(refers_to = to::REGISTRY_ACCESS_KEY)]
    access_key_identifier: Option<String>,
    /// The scope of the access key's secret.
    #[tf(at = "accessKeySecretSpacePath")]
    access_key_secret_path: Option<String>,
    /// For `AccessKeySecretKey`: the secret that holds the secret key.
    #[tf(refers_to = to::REGISTRY_SECRET_KEY)]
    secret_key_identifier: Option<String>,
    /// The scope of the secret key's secret.
    #[tf(at = "secretKeySpacePath")]
    secret_key_secret_path: Option<String>,
}

impl Auth {
    pub fn kind(&self) -> &str {
        self.auth_type.as_deref().unwrap_or("Anonymous")
    }

    fn check(&self) -> Result<()> {
        let lacking = match self.kind() {
            "UserPassword" if self.user_name.is_none() => "user_name",
            "UserPassword" if self.secret_identifier.is_none() => "secret_identifier",
            "AccessKeySecretKey" if self.secret_key_identifier.is_none() => "secret_key_identifier",
            _ => return Ok(()),
        };
        Err(Error::new(format!("`{}` needs `{lacking}`.", self.kind())))
    }

    /// Harness drops the arguments that do not count, so `current` gets them from here.
    pub fn restore_unused(&self, current: &mut Document) {
        let key = self.access_key.as_ref().map(|key| key.expose().to_owned());
        let has_text_key = current.text_at("accessKey").is_some();
        let (by_user, by_key) = (
            self.kind() == "UserPassword",
            self.kind() == "AccessKeySecretKey",
        );
        let by_key_secret = by_key && !has_text_key;
        #[rustfmt::skip]
        let arguments = [
            (by_user, "userName", &self.user_name),
            (by_user, "secretIdentifier", &self.secret_identifier),
            (by_user, "secretSpacePath", &self.secret_space_path),
            (by_key, "accessKey", &key),
            (by_key_secret, "accessKeySecretIdentifier", &self.access_key_identifier),
            (by_key_secret, "accessKeySecretSpacePath", &self.access_key_secret_path),
            (by_key, "secretKeyIdentifier", &self.secret_key_identifier),
            (by_key, "secretKeySpacePath", &self.secret_key_secret_path),
        ];
        for (counts, name, value) in arguments {
            if let (false, Some(value)) = (counts, value) {
                current.put(name, value.as_str());
            }
        }
    }

    /// The secrets that count. One that names no scope is looked for in `space`.
    pub fn secrets<'a>(&'a self, space: &'a str) -> Vec<SecretRef<'a>> {
        let access_key = (&self.access_key_identifier, &self.access_key_secret_path);
        let secret_key = (&self.secret_key_identifier, &self.secret_key_secret_path);
        let named = match self.kind() {
            "UserPassword" => vec![(&self.secret_identifier, &self.secret_space_path)],
            "AccessKeySecretKey" if self.access_key.is_some() => vec![secret_key],
            "AccessKeySecretKey" => vec![access_key, secret_key],
            _ => Vec::new(),
        };
        let secrets = named.into_iter().filter_map(|(identifier, path)| {
            Some(SecretRef {
                identifier: identifier.as_deref()?,
                space: path.as_deref().unwrap_or(space),
            })
        });
        secrets.collect()
    }
}

#[derive(PartialEq)]
pub struct SecretRef<'a> {
    identifier: &'a str,
    space: &'a str,
}

#[derive(Deserialize)]
struct StoredSecret {
    spec: Option<SecretSpec>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SecretSpec {
    secret_manager_identifier: Option<String>,
}

impl SecretRef<'_> {
    /// Harness saves a registry with any secret's name, and fails only when something is pulled.
    pub async fn check(&self, api: &Client) -> Result<()> {
        let Self { identifier, space } = self;
        let mut names = space.split('/').skip(1).map(str::to_owned);
        let (org, project) = (names.next(), names.next());
        let api = api.at(&Scope { org, project });
        let call = api.get_secret().identifier(identifier);
        let secret = match call.parse::<StoredSecret>().await.found() {
            // Naming a secret takes no permission to see it.
            Err(error) if error.kind == ErrorKind::Forbidden => return Ok(()),
            reply => reply?,
        };
        let is_external =
            |manager: &str| manager.rsplit('.').next() != Some("harnessSecretManager");
        let fault = match secret.map(|secret| secret.spec?.secret_manager_identifier) {
            None => format!("does not exist in {space:?}"),
            Some(Some(manager)) if is_external(&manager) => {
                "is in another secret manager, and a registry can use only Harness's own".to_owned()
            }
            Some(_) => return Ok(()),
        };
        let error = Error::new(format!("The secret {identifier:?} {fault}."));
        Err(error.at("config").of_kind(Failure::Refused))
    }
}
