//! A type that can live in several scopes works in each of them.

use anyhow::{Context, Result, ensure};
use harness_emulator::Snapshot;
use provider_core::Value;
use provider_core::engine::Stored;
use provider_core::schema::{Block, Kind, OnChange, Presence};

use super::config::Configured;
use super::object::Object;

/// Each level's argument, its key in YAML and its value in the world.
const LEVELS: [(&str, &str, &str); 2] = [
    ("org_id", "orgIdentifier", "default"),
    ("project_id", "projectIdentifier", "shop"),
];

/// `objects` ends with the subject. What it needs moves with it.
pub(super) fn check(objects: &[Configured<'_>], start: &Snapshot) -> Result<()> {
    let Some(((_, subject, config), needed)) = objects.split_last() else {
        return Ok(());
    };
    let presences = LEVELS.map(|(name, ..)| subject.kind.block.field(name).map(|f| f.presence));
    let required = presences.iter().filter(|p| **p == Some(Presence::Required));
    let arguments = (presences.iter().flatten()).filter(|p| **p != Presence::Computed);
    let depths = required.count()..=arguments.count();
    if depths.start() == depths.end() {
        return Ok(());
    }
    for depth in depths {
        subject.emulator().restore(start);
        let attempt = || {
            for (_, object, config) in needed {
                object.change(Stored::default(), &moved(&object.kind.block, config, depth))?;
            }
            exercise(subject, &moved(&subject.kind.block, config, depth))
        };
        let level = ["the account", "an organization", "a project"].get(depth);
        attempt().with_context(|| format!("in {}", level.unwrap_or(&"")))?;
    }
    Ok(())
}

fn exercise(subject: &Object<'_>, config: &Value) -> Result<()> {
    let emulator = subject.emulator();
    // The account has some objects from the start, such as its users.
    let state = subject.create_or_take_over(config)?;
    subject.assert_settles(state.clone(), config)?;
    let is_this_one = |found: &Value| {
        let is_read =
            |name: &&str| (subject.kind.block.field(name)).is_some_and(|f| f.read.is_some());
        let mut names = ["identifier", "name", "org_id", "project_id"]
            .into_iter()
            .filter(is_read);
        names.all(|n| found.get(n).is_null() || found.get(n).text() == state.value.get(n).text())
    };
    if !subject.kind.import_forms.is_empty() {
        let imported = subject.import(&state.value).context("on import")?.value;
        ensure!(
            !imported.is_null() && is_this_one(&imported),
            "the import found another"
        );
    }
    if let Some(found) = subject.look_up(&state.value) {
        ensure!(is_this_one(&found?), "the data source found another");
    }

    // A state that is out of date in some argument makes an update of any configuration.
    let updatable = subject.kind.block.fields.iter().find(|field| {
        let is_text = matches!(field.shape.kind, Kind::String) && field.replace_when.is_none();
        is_text
            && field.name != "account_id"
            && field.on_change == OnChange::Update
            && !config.get(field.name).is_zero()
    });
    if let Some(field) = updatable {
        let mut stale = state.clone();
        stale.value.set(field.name, "stale".into());
        emulator.take_exchanges();
        let updated = subject.change(stale, config).context("on update")?;
        ensure!(
            emulator.exchanges().iter().any(|sent| sent.is_write()),
            "no update was sent"
        );
        subject.assert_settles(updated, config)?;
    }

    // An object that nothing has read would be given time to show again.
    let state = subject.refresh(state)?;
    subject.change(state.clone(), &Value::Null)?;
    ensure!(
        subject.refresh(state)?.value.is_null(),
        "it outlived its delete"
    );
    Ok(())
}

/// The configuration of the same object, `depth` levels below the account.
fn moved(block: &Block, config: &Value, depth: usize) -> Value {
    let mut config = config.clone();
    for (level, (name, yaml_key, world)) in LEVELS.into_iter().enumerate() {
        if block
            .field(name)
            .is_none_or(|field| field.presence == Presence::Required)
        {
            continue;
        }
        if level < depth {
            config.set(name, config.get(name).or(&world.into()).clone());
            continue;
        }
        config.set(name, Value::Null);
        for field in block.fields.iter().filter(|f| f.name.contains("yaml")) {
            let lines = config.get(field.name).text().split_inclusive('\n');
            let rest: String = lines.filter(|line| !line.contains(yaml_key)).collect();
            if !rest.is_empty() {
                config.set(field.name, rest.into());
            }
        }
    }
    config
}
