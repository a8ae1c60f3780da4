//! Each secret reaches the server through its write-only twin, and stays out of the state.

use anyhow::{Result, ensure};
use provider_core::Value;
use provider_core::schema::Block;

use super::Write;
use super::object::Object;

pub(super) fn check(subject: &Object<'_>, write: &Write<'_>) -> Result<()> {
    let mut secrets = Vec::new();
    let config = by_twins(&subject.kind.block, write.config, &mut secrets);
    if secrets.is_empty() {
        return Ok(());
    }
    let emulator = subject.emulator();
    let holds = |secret: &String| {
        let mut objects = emulator.objects().into_values();
        objects.any(|object| object.to_string().contains(secret))
    };
    write.rehearse(subject)?;
    let arrive: Vec<_> = secrets.iter().filter(|secret| holds(secret)).collect();

    let mut diagnostics = subject.kind.validate(&config, true);
    diagnostics.retain(|diagnostic| diagnostic.is_error());
    ensure!(diagnostics.is_empty(), "{diagnostics:?}");
    emulator.restore(&write.account);
    let mut prior = write.prior.clone();
    if !subject.plan(&prior, &config)?.replace.is_empty() {
        prior = subject.change(prior, &Value::Null)?;
    }
    let state = subject.change(prior, &config)?;
    ensure!(arrive.into_iter().all(holds), "a secret did not arrive");
    for state in [subject.refresh(state.clone())?, state.clone()] {
        let stored = state.value.to_json().to_string();
        let stored_secret = secrets
            .iter()
            .find(|secret| stored.contains(&format!("\"{secret}\"")));
        ensure!(stored_secret.is_none(), "the state has {stored_secret:?}");
    }
    subject.assert_settles(state, &config)
}

/// The configuration with each secret moved to its twin. `secrets` gains them, as JSON spells them.
pub(super) fn by_twins(block: &Block, config: &Value, secrets: &mut Vec<String>) -> Value {
    let mut moved = config.clone();
    for field in &block.fields {
        let value = config.get(field.name);
        match (field.twins, field.shape.block(), value) {
            (Some(twins), _, Value::String(text)) if !text.is_empty() => {
                secrets.push(value.to_json().to_string().trim_matches('"').to_owned());
                moved.set(field.name, Value::Null);
                moved.set(twins.value, value.clone());
                moved.set(twins.version, 1.into());
            }
            (_, Some(nested), Value::List(items)) => {
                let items = items.iter().map(|item| by_twins(nested, item, secrets));
                moved.set(field.name, items.collect());
            }
            (_, Some(nested), Value::Map(_)) => {
                moved.set(field.name, by_twins(nested, value, secrets))
            }
            _ => {}
        }
    }
    moved
}
