//! How the keys of a YAML document are checked and stored, and how they are shown again.

use serde_json::{Value, json};

use super::infrastructure;
use crate::first_gen::account::Account;
use crate::first_gen::entities::secret_references;
use crate::first_gen::failure::{Failure, Outcome, refuse_if};
use crate::first_gen::json::{Json, unordered};
use crate::first_gen::kind::Kind;
use crate::first_gen::outside::FeatureFlag;
use crate::yaml;

/// Key names, separated by spaces, and the shape that they share.
pub type Keys = (&'static str, Shape);

/// As a name in [`Keys`]: keep every key that is not listed, as it was sent.
pub const OTHERS: Keys = ("*", Shape::Any);

#[derive(Clone, Copy)]
pub enum Shape {
    Text,
    /// One of these words, separated by spaces.
    Choice(&'static str),
    /// False when left out.
    Flag,
    /// Zero when left out.
    Count,
    List(&'static Shape),
    Set(&'static Shape),
    TextMap,
    Map(&'static [Keys]),
    /// A map whose `value` is a secret if its `valueType` says so.
    Variable(&'static [Keys]),
    /// A map whose keys depend on its `type`.
    Infrastructure,
    Secret,
    /// The name of another object, stored as its id.
    Name(Kind),
    /// The name of an SSH or a WinRM credential.
    Credential,
    Any,
}

/// Turns what was sent into what is stored.
pub struct Reader<'a> {
    account: &'a mut Account,
    application: Option<String>,
    environment: Option<String>,
}

impl<'a> Reader<'a> {
    /// Names are looked up in the application, and infrastructure in its environment of that name.
    pub fn new(
        account: &'a mut Account,
        application: Option<String>,
        environment: Option<&str>,
    ) -> Self {
        let environment = environment
            .and_then(|name| account.named(Kind::Environment, application.as_deref(), name));
        Self {
            environment: environment.map(|environment| environment.id.clone()),
            account,
            application,
        }
    }

    pub fn read(&mut self, keys: &[Keys], input: &Value) -> Outcome<Value> {
        let mut stored = json!({});
        for (key, value) in input
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(_, value)| !value.is_null())
        {
            match shape_of(keys, key) {
                Some(shape) => stored.set(key, self.value(key, shape, value)?),
                None => refuse_if(
                    self.account
                        .has_flag(FeatureFlag::SpgEnableGitSyncYamlValidate),
                    format!("Unrecognized field: {key}"),
                )?,
            }
        }
        Ok(with_defaults(keys, stored))
    }

    pub fn scalar(key: &str, value: &Value) -> Outcome<String> {
        match value {
            Value::Null => Ok(String::new()),
            Value::String(text) => Ok(text.clone()),
            Value::Bool(_) | Value::Number(_) => Ok(value.to_string()),
            Value::Array(_) | Value::Object(_) => Err(wrong(key, "a single value")),
        }
    }

    fn value(&mut self, key: &str, shape: Shape, value: &Value) -> Outcome<Value> {
        let text = || Self::scalar(key, value);
        let map = || value.as_object().ok_or_else(|| wrong(key, "a map"));
        Ok(match shape {
            Shape::Any => value.clone(),
            Shape::Text => text()?.into(),
            Shape::Flag => yaml::boolean(&text()?)
                .ok_or_else(|| wrong(key, "true or false"))?
                .into(),
            Shape::Count => yaml::number(&text()?)
                .and_then(|number| i32::try_from(number.as_i64()?).ok())
                .ok_or_else(|| wrong(key, "a whole number"))?
                .into(),
            Shape::Choice(words) => match text()? {
                word if word.is_empty() => Value::Null,
                word if words.split_whitespace().any(|known| known == word) => word.into(),
                word => {
                    return Err(wrong(
                        key,
                        &format!("one of [{}], not {word}", words.replace(' ', ", ")),
                    ));
                }
            },
            Shape::List(item) | Shape::Set(item) => {
                let items = value.as_array().ok_or_else(|| wrong(key, "a list"))?;
                let items = items
                    .iter()
                    .map(|value| self.value(key, *item, value))
                    .collect::<Outcome<Vec<_>>>()?;
                if matches!(shape, Shape::Set(_)) {
                    unordered(items)
                } else {
                    items.into()
                }
            }
            Shape::TextMap => map()?
                .iter()
                .map(|(name, value)| Ok((name.clone(), Self::scalar(key, value)?)))
                .collect::<Outcome<Value>>()?,
            Shape::Map(keys) => map().and_then(|_| self.read(keys, value))?,
            Shape::Infrastructure => {
                self.read(&infrastructure::keys(value.string("type"))?, value)?
            }
            Shape::Variable(keys) => {
                let mut variable = self.value(key, Shape::Map(keys), value)?;
                if variable.string("valueType") == "ENCRYPTED_TEXT" {
                    let secret = self.value(key, Shape::Secret, variable.at("value"))?;
                    variable.set("value", secret);
                }
                variable
            }
            Shape::Secret => match text()? {
                reference if reference.is_empty() => Value::Null,
                reference => secret_references::resolve(self.account, &reference)?.into(),
            },
            Shape::Name(kind) => self.id_of(kind, key, &text()?)?,
            Shape::Credential => {
                let name = text()?;
                self.id_of(Kind::WinrmCredential, key, &name)
                    .or_else(|_| self.id_of(Kind::SshCredential, key, &name))?
            }
        })
    }

    fn id_of(&self, kind: Kind, key: &str, name: &str) -> Outcome<Value> {
        // A blank name means none, except that a variable override takes it for a service.
        if name.is_empty() && key != "serviceName" {
            return Ok(Value::Null);
        }
        if name.starts_with("${") {
            return Ok(name.into());
        }
        let found = self.account.all(kind).into_iter().find(|object| {
            object.name == name
                && (object.application.is_none() || object.application == self.application)
                && (kind != Kind::InfrastructureDefinition
                    || self.environment.is_none()
                    || object.parent == self.environment)
        });
        found
            .map(|object| object.id.as_str().into())
            .ok_or_else(|| {
                Failure::general(match (kind, key) {
                    (Kind::CloudProvider, _) => {
                        format!("Cloud Provider with name {name} does not exist")
                    }
                    (Kind::Service, "scopedServices") => format!("Invalid Service:{name}"),
                    (Kind::GitConnector, "sourceRepoSettingName") => {
                        format!("Invalid Source Repo Setting:{name}")
                    }
                    _ => format!(
                        "No {} found for given name: {name}",
                        kind.slug().replace('-', " ")
                    ),
                })
            })
    }
}

fn wrong(key: &str, expected: &str) -> Failure {
    Failure::invalid_request(format!("Cannot deserialize {key}: expected {expected}"))
}

fn shape_of(keys: &[Keys], key: &str) -> Option<Shape> {
    let listed = |key: &str| {
        keys.iter()
            .find(|(names, _)| names.split_whitespace().any(|name| name == key))
    };
    listed(key)
        .or_else(|| listed(OTHERS.0))
        .map(|(_, shape)| *shape)
}

fn with_defaults(keys: &[Keys], mut fields: Value) -> Value {
    for (names, shape) in keys {
        let default = match shape {
            Shape::Flag => json!(false),
            Shape::Count => json!(0),
            _ => continue,
        };
        names
            .split_whitespace()
            .for_each(|name| fields.set_default(name, default.clone()));
    }
    fields
}

/// Stored settings as YAML shows them: other objects by their current names.
pub fn show(account: &Account, keys: &[Keys], stored: &Value) -> Value {
    let entries = stored.as_object().into_iter().flatten();
    let shown = entries.filter_map(|(key, value)| {
        Some((
            key.clone(),
            show_value(account, shape_of(keys, key)?, value),
        ))
    });
    with_defaults(keys, shown.collect())
}

fn show_value(account: &Account, shape: Shape, value: &Value) -> Value {
    match (shape, value) {
        (Shape::List(shape) | Shape::Set(shape), Value::Array(items)) => items
            .iter()
            .map(|item| show_value(account, *shape, item))
            .collect(),
        (Shape::Map(keys), Value::Object(_)) => show(account, keys, value),
        (Shape::Infrastructure, _) => show(
            account,
            &infrastructure::keys(value.string("type")).unwrap_or_default(),
            value,
        ),
        (Shape::Variable(keys), _) => {
            let mut variable = show(account, keys, value);
            if value.string("valueType") == "ENCRYPTED_TEXT" {
                variable.set(
                    "value",
                    show_value(account, Shape::Secret, value.at("value")),
                );
            }
            variable
        }
        (Shape::Secret, Value::String(id)) => secret_references::show(account, id)
            .unwrap_or_else(|| id.clone())
            .into(),
        (Shape::Name(_) | Shape::Credential, Value::String(id)) => {
            account.name_of(id).unwrap_or(id).into()
        }
        _ => value.clone(),
    }
}
