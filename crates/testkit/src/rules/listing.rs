//! A type's list has each object, and says of it just what a read does.

use anyhow::{Context, Result, ensure};
use provider_core::engine::{Engine, Stored};
use provider_core::{Items, Value};

use super::object::{Driver, Object};

/// The engine makes ten single reads before it tries a list.
const READS_UNTIL_A_LIST: usize = 11;

pub(super) fn check(subject: &Object<'_>, state: &Stored) -> Result<()> {
    let kind = &subject.kind;
    if kind.import_forms.is_empty() {
        return Ok(());
    }
    let identity = kind.identity_of(&state.value);
    let imported = subject
        .import_by_identity(&identity)
        .context("by identity")?;
    ensure!(
        kind.identity_of(&imported.value) == identity,
        "importing {identity:?} found another object, or none"
    );
    let Some(listing) = kind.listing else {
        return Ok(());
    };

    let place = (listing.by.iter()).map(|name| (*name, state.value.get(name).clone()));
    let listed = subject.list(&place.collect())?;
    let mut same = (listed.iter()).filter(|item| kind.identity_of(&item.object) == identity);
    let item = same.next().context("the list lacks it")?;
    ensure!(same.next().is_none(), "the list has it twice");
    let names = kind.block.fields.iter().map(|field| field.name);
    let differs = |a: &Value, b: &Value, name: &str| a.get(name) != b.get(name);
    let differing: Vec<_> = names
        .filter(|name| differs(&item.object, &imported.value, name))
        .collect();
    ensure!(differing.is_empty(), "a read gives another {differing:?}");

    let generated = kind.configuration_of(&item.object);
    let planned = subject.plan(&imported, &generated)?.planned;
    ensure!(
        planned == imported.value,
        "its generated configuration plans a change"
    );
    Ok(())
}

/// A refresh that a list answers leaves `state`, which a read has made, as it is.
pub(super) fn while_gathering(
    subject: &Object<'_>,
    engine: fn() -> Engine,
    state: &Stored,
) -> Result<()> {
    if (subject.kind.listing).is_none_or(|listing| listing.items == Items::Summaries) {
        return Ok(());
    }
    let driver = Driver::gathering(true, engine, subject.emulator())?;
    let subject = driver.object(subject.kind.name).context("no such type")?;
    for _ in 0..READS_UNTIL_A_LIST {
        let after = subject.refresh(state.clone())?.value;
        let names = subject.kind.block.fields.iter().map(|field| field.name);
        let differing =
            Vec::from_iter(names.filter(|name| after.get(name) != state.value.get(name)));
        ensure!(differing.is_empty(), "its list gives another {differing:?}");
    }
    Ok(())
}
