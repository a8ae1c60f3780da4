//! How config as code refers to a secret.

use harness_first_gen_api::{FirstGen, SecretReference, SecretType};
use provider_core::{Codec, Document, DocumentExt, Result, Target, Text, TextKind};

use crate::to;

/// A secret's name, with or without its manager's prefix. Map it `with = SECRET_NAME`.
pub type SecretName = Text<SecretNameRule>;

pub struct SecretNameRule;

const ID_LENGTH: usize = 22;

impl TextKind for SecretNameRule {
    const TARGETS: &[Target] = &[to::SECRET];

    fn canonical(text: &str) -> String {
        without_prefix(text).to_owned()
    }
}

pub const SECRET_NAME: Codec = Codec {
    encode: |json| {
        let reference = json.as_str().map(SecretReference::parse);
        Ok(reference.map(SecretReference::to_yaml).into())
    },
    decode: |json| Ok(json.as_str().map(without_prefix).into()),
};

/// The one of `written` that means the same secret as Harness's `read`.
///
/// A secret given by id reads back by name, and one in Vault reads back by its address there. Only
/// those two cases cost a request.
pub async fn secret_as_written<'a>(
    api: &FirstGen,
    read: &str,
    written: &[&'a str],
) -> Result<Option<&'a str>> {
    let read = SecretReference::parse(read);
    let spelt_alike = (written.iter()).find(|text| SecretReference::parse(text) == read);
    if spelt_alike.is_some() {
        return Ok(spelt_alike.copied());
    }
    for text in written {
        let secret = look_up(api, without_prefix(text), read).await?;
        if secret.is_some_and(|secret| reads_as(&secret, read)) {
            return Ok(Some(text));
        }
    }
    Ok(None)
}

pub fn without_prefix(text: &str) -> &str {
    let (SecretReference::Named(bare) | SecretReference::VaultUrl(bare)) =
        SecretReference::parse(text);
    bare
}

async fn look_up(
    api: &FirstGen,
    name_or_id: &str,
    read: SecretReference<'_>,
) -> Result<Option<Document>> {
    for kind in [SecretType::EncryptedText, SecretType::EncryptedFile] {
        if name_or_id.len() == ID_LENGTH
            && let Some(secret) = api.secret(kind, name_or_id).await?
        {
            return Ok(Some(secret));
        }
        if matches!(read, SecretReference::VaultUrl(_))
            && let Some(secret) = api.secret_by_name(kind, name_or_id).await?
        {
            return Ok(Some(secret));
        }
    }
    Ok(None)
}

fn reads_as(secret: &Document, read: SecretReference<'_>) -> bool {
    let name = secret.text_at("name").unwrap_or_default();
    match (read, secret.text_at("secretReference")) {
        (SecretReference::Named(read), _) => read == name,
        (SecretReference::VaultUrl(url), Some(path)) => {
            url.ends_with(&format!("/{}", path.trim_start_matches('/')))
        }
        (SecretReference::VaultUrl(url), None) => url.ends_with(&format!("/{name}#value")),
    }
}
