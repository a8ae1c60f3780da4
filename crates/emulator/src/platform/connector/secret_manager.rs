//! What holds for the connectors that keep secrets.

use serde_json::Value;

use super::{BUILT_IN_SECRET_MANAGER, CONNECTOR, is_secret_manager};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::pipeline::template;
use crate::platform::store::{Key, Object, at, items};
use crate::platform::yaml;

pub(super) fn is_default(connector: &Object) -> bool {
    is_secret_manager(connector) && *connector.get("spec/default") == true
}

/// A scope has one default. When its holder gives it up, the built-in one takes it back.
pub(super) fn pass_default(call: &mut Call, of: &Key, was_default: bool) {
    let holder = match call.platform.store.get(of).is_some_and(is_default) {
        true => of.clone(),
        false if was_default => Key::new(&CONNECTOR, &of.scope, BUILT_IN_SECRET_MANAGER),
        false => return,
    };
    let is_affected = |other: &&Object| {
        (other.key.kind, &other.key.scope) == (of.kind, &of.scope)
            && (other.key == holder || is_default(other))
    };
    let affected = call.platform.store.iter().filter(is_affected);
    for key in Vec::from_iter(affected.map(|other| other.key.clone())) {
        let stored = call.platform.store.get_mut(&key);
        if let Some(flag) = stored.and_then(|it| it.fields.pointer_mut("/spec/default")) {
            *flag = (key == holder).into();
        }
    }
}

/// The secrets that open a secret manager must be in the built-in one.
pub(super) fn check_credentials(call: &Call, secrets: &[Key]) -> Result<()> {
    for secret in secrets.iter().filter_map(|key| call.find(key)) {
        let manager = secret.text("spec/secretManagerIdentifier");
        if !manager.is_empty() && manager.rsplit('.').next() != Some(BUILT_IN_SECRET_MANAGER) {
            return Err(Error::invalid(format!(
                "The credential [{}] is in [{manager}], and must be in the built-in secret manager",
                secret.key.id
            )));
        }
    }
    Ok(())
}

/// A new custom secret manager gives each input of its template one value.
pub(super) fn check_inputs(call: &Call, link: &Value, linked: &Key) -> Result<()> {
    let requested = items(link, "templateInputs/environmentVariables");
    let count = |variable: &Value| {
        let is_it = |other: &&Value| at(other, "name") == at(variable, "name");
        requested.iter().filter(is_it).count()
    };
    if requested.iter().any(|variable| count(variable) > 1) {
        return Err(Error::invalid("An input has more than one value."));
    }
    let Some(found) = template::version(call, linked) else {
        return Ok(());
    };
    let document = yaml::parse(found.text("yaml"))?;
    let is_open = |variable: &Value| {
        let value = at(variable, "value").as_str();
        value.is_some_and(|value| value.starts_with("<+input>")) && count(variable) == 0
    };
    match (items(&document, "template/spec/environmentVariables").iter()).any(is_open) {
        true => Err(Error::invalid("Each input of the template needs a value.")),
        false => Ok(()),
    }
}
