//! How YAML refers to a secret.

/// What Harness may put before a secret's name: the one that we send, and one for each manager.
const PREFIXES: [&str; 9] = [
    "secretName",
    "safeharness",
    "gcpkms",
    "amazonkms",
    "awssecretsmanager",
    "azurevault",
    "gcpsecretsmanager",
    "hashicorpvault",
    "custom",
];

/// A reference to a secret in YAML.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecretReference<'a> {
    /// The secret's name or id, without a prefix. Harness takes either and gives back the name.
    Named(&'a str),
    /// `hashicorpvault://<manager>/<path>#<key>`, which is how a Vault secret reads back. Its name
    /// cannot be told from it.
    VaultUrl(&'a str),
}

impl<'a> SecretReference<'a> {
    /// Reads a reference with any prefix, or a bare name.
    pub fn parse(text: &'a str) -> Self {
        match text.split_once(':') {
            _ if text.starts_with("hashicorpvault://") => Self::VaultUrl(text),
            Some((prefix, name)) if PREFIXES.contains(&prefix) => Self::Named(name),
            _ => Self::Named(text),
        }
    }

    /// The text to send.
    pub fn to_yaml(self) -> String {
        match self {
            Self::Named(name) => format!("secretName:{name}"),
            Self::VaultUrl(url) => url.to_owned(),
        }
    }
}
