//! The variables of services, environments and provisioners.

use std::collections::BTreeSet;

use harness_first_gen_api::{FirstGen, SecretReference};
use provider_core::{Block, Choice, Document, DocumentExt, Error, Json, Result};

use super::secret_as_written;
use super::secret_name::without_prefix;
use crate::to;

/// Where a service and an environment list their variables.
pub(super) const LISTS: [&str; 2] = ["configVariables", "variableOverrides"];

const IDENTITY: [&str; 2] = ["name", "serviceName"];

#[derive(Block)]
#[tf(on_send = Self::refer_to_secret)]
pub struct Variable {
    /// The name by which expressions refer to it.
    pub name: String,
    /// The text itself or, for `ENCRYPTED_TEXT`, the name or the id of a secret. Harness takes no
    /// empty one.
    #[tf(refers_to = to::SECRET_IF_ENCRYPTED)]
    value: String,
    /// Whether `value` is plain text or names a secret.
    #[tf(at = "valueType")]
    r#type: ValueType,
}

#[derive(Choice, PartialEq)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum ValueType {
    Text,
    EncryptedText,
}

impl Variable {
    fn secret(&self) -> Option<&str> {
        (self.r#type == ValueType::EncryptedText && !self.value.is_empty()).then_some(&self.value)
    }

    fn refer_to_secret(&self, body: &mut Document) -> Result<()> {
        if let Some(secret) = self.secret() {
            body.put("value", SecretReference::parse(secret).to_yaml());
        }
        Ok(())
    }
}

/// Gives each secret in the list `key` of `stored` the spelling that `written` has for it, or else
/// its bare name. `written` pairs each variable with the service that it is limited to.
pub async fn variables_as_written(
    api: &FirstGen,
    stored: &mut Document,
    key: &str,
    written: &[(Option<&str>, &Variable)],
) -> Result<()> {
    let listed = stored.get_mut(key).and_then(Json::as_array_mut);
    for variable in listed.into_iter().flatten().filter_map(Json::as_object_mut) {
        let (Some("ENCRYPTED_TEXT"), Some(read)) =
            (variable.text_at("valueType"), variable.text_at("value"))
        else {
            continue;
        };
        let identity = (variable.text_at("serviceName"), variable.text_at("name"));
        let own = (written.iter()).find(|(service, own)| (*service, Some(&*own.name)) == identity);
        let own = own.and_then(|(_, own)| own.secret());
        let spelling = secret_as_written(api, read, own.as_slice()).await?;
        let spelling = spelling.unwrap_or(without_prefix(read)).to_owned();
        variable.put("value", spelling);
    }
    Ok(())
}

/// Harness keeps one entry for each identity, so a second would never settle. Each of `labels`
/// completes "Two blocks set".
pub fn require_distinct(block: &'static str, labels: impl Iterator<Item = String>) -> Result<()> {
    let mut seen = BTreeSet::new();
    match labels.into_iter().find(|label| !seen.insert(label.clone())) {
        Some(label) => Err(Error::new(format!("Two `{block}` blocks set {label}.")).at(block)),
        None => Ok(()),
    }
}

/// Refuses to empty a variable of a service or an environment, since Harness would report success
/// and keep the value.
pub fn require_values(stored: &Document, wanted: &Document) -> Result<()> {
    fn listed<'a>(file: &'a Document, key: &str) -> impl Iterator<Item = &'a Document> + use<'a> {
        let variables = file.get(key).and_then(Json::as_array);
        variables.into_iter().flatten().filter_map(Json::as_object)
    }
    for key in LISTS {
        for new in listed(wanted, key).filter(|new| is_empty(new)) {
            let is_same = |old: &Document| IDENTITY.iter().all(|key| old.at(key) == new.at(key));
            if listed(stored, key).any(|old| is_same(old) && !is_empty(old)) {
                let name = new.text_at("name").unwrap_or_default();
                return Err(
                    Error::new(format!("Harness cannot empty the variable `{name}`."))
                        .with_hint("Give it a value, or remove it."),
                );
            }
        }
    }
    Ok(())
}

fn is_empty(variable: &Document) -> bool {
    variable.at("value").is_none_or(|value| value == "")
}
