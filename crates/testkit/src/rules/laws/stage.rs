//! The fixture of the laws: an example's resource, created afresh, with its state as a create, an
//! import and SDKv2 would each leave it.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use harness_emulator::Snapshot;
use provider_core::engine::{Private, Stored};
use provider_core::schema::{Block, Kind, OnChange, Presence};
use provider_core::{Creation, Json, Value};

use super::edits::{Edit, places, zero};
use crate::lifecycle::ServerState;
use crate::rules::config::{Configured, stored};
use crate::rules::object::Object;
use crate::{Applied, json};

/// Many edits name something that does not exist, and the engine would wait for it to show.
const TIMEOUT: &str = "250ms";

pub(super) struct Stage<'a> {
    pub subject: &'a Object<'a>,
    pub config: Value,
    /// The account with all that the subject needs.
    pub without: Snapshot,
    pub created: Created,
    pub origins: Vec<(Origin, Stored)>,
    /// What `without` holds, which the comparisons leave out.
    surroundings: (BTreeMap<String, Json>, Arc<ServerState>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Origin {
    Created,
    Imported,
    /// From SDKv2, with a zero for whatever is omitted.
    ZerosFilledIn,
    /// From SDKv2, with null for whatever is written as a zero.
    ZerosLeftOut,
}

#[derive(Default)]
pub(super) struct Created {
    pub state: Stored,
    pub account: Option<Snapshot>,
    pub remote: ServerState,
}

/// An edit that Harness accepts, and what a fresh create of it gives.
pub(super) struct Edited<'a> {
    pub edit: Edit<'a>,
    pub fresh: Created,
}

impl<'a> Stage<'a> {
    /// `objects` are the subject and what depends on it. `None` if the subject cannot be made
    /// again, as where its name stays taken. `start` is an account that never had the subject, if
    /// that has all that it needs.
    pub fn set(
        applied: &Applied<'_>,
        objects: &'a [Configured<'a>],
        start: Option<&Snapshot>,
    ) -> Result<Option<Self>> {
        let (_, subject, config) = objects.first().context("there is no subject")?;
        let emulator = subject.emulator();
        let with = emulator.objects();
        for (address, object, _) in objects.iter().rev() {
            let Ok(instance) = applied.state.resource(address) else {
                continue;
            };
            let mut state = stored(object, &instance.attributes, applied)?;
            // A delete removes `shared` blocks only with the private record, which new timeouts would void.
            match object.kind.block.holds(|field| field.shared) {
                true => state.private = Private::from_bytes(&instance.private_data()?),
                false => state.value = hurried(&state.value),
            }
            object.apply(state, &Value::Null)?;
        }
        // What a delete only forgets would be taken over, and not made afresh.
        if let Some(start) = start
            && subject.kind.creation_of(config) == Creation::TakesOver
            && emulator.objects() == with
        {
            emulator.restore(start);
        }
        // A delete leaves the object's file and branch in Git, where the next create would meet them.
        let deleted = emulator.snapshot();
        emulator.restore(applied.before);
        let git = emulator.platform(|platform| platform.git().clone());
        emulator.restore(&deleted);
        emulator.platform(|platform| *platform.git() = git);

        let mut sorted = emulator.objects();
        sorted.values_mut().for_each(sort_arrays);
        let labelled = ServerState::default().relabelled(emulator.account_id(), &sorted);
        let mut stage = Self {
            subject,
            config: hurried(config),
            without: emulator.snapshot(),
            created: Created::default(),
            origins: Vec::new(),
            surroundings: (emulator.objects(), Arc::new(labelled)),
        };
        let Some(created) = stage.create(&stage.config)? else {
            return Ok(None);
        };
        stage.created = created;
        stage.origins = stage.origins()?;
        Ok(Some(stage))
    }

    fn origins(&self) -> Result<Vec<(Origin, Stored)>> {
        let (subject, block) = (self.subject, &self.subject.kind.block);
        let created = subject.refresh(self.created.state.clone())?;
        let id = subject.kind.import_id(&created.value);
        let imported = id.and_then(|id| {
            let mut seed = subject.kind.import(&id).ok()?;
            seed.value = hurried(&seed.value);
            subject.refresh(seed).ok().filter(|it| !it.value.is_null())
        });
        let mut origins = Vec::new();
        for (origin, value) in [
            (Origin::ZerosFilledIn, filled_in(block, &created.value)),
            (Origin::ZerosLeftOut, left_out(block, &created.value)),
        ] {
            let inherited = Stored {
                value,
                ..Stored::default()
            };
            origins.push((origin, subject.refresh(inherited)?));
        }
        if let Some(imported) = imported {
            origins.insert(0, (Origin::Imported, imported));
        }
        origins.insert(0, (Origin::Created, created));
        Ok(origins)
    }

    /// `None` if Harness refuses `config`, or stores something else.
    pub fn create(&self, config: &Value) -> Result<Option<Created>> {
        let emulator = self.subject.emulator();
        emulator.restore(&self.without);
        if self.subject.plan(&Stored::default(), config).is_err() {
            return Ok(None);
        }
        let outcome = self.subject.apply(Stored::default(), config)?;
        Ok(outcome.diagnostics.is_empty().then(|| Created {
            state: outcome.result,
            account: Some(emulator.snapshot()),
            remote: self.remote(),
        }))
    }

    pub fn first_accepted(&self, candidates: Vec<Edit<'a>>) -> Result<Option<Edited<'a>>> {
        for edit in candidates {
            if let Some(fresh) = self.create(&edit.config)? {
                return Ok(Some(Edited { edit, fresh }));
            }
        }
        Ok(None)
    }

    /// Puts the account back to just after `created`.
    pub fn go_to(&self, created: &Created) {
        let account = created.account.as_ref().unwrap_or(&self.without);
        self.subject.emulator().restore(account);
        self.subject.emulator().take_exchanges();
    }

    /// What the server holds because of the subject.
    pub fn remote(&self) -> ServerState {
        let (before, labelled) = &self.surroundings;
        let mut objects = self.subject.emulator().objects();
        objects.retain(|key, object| before.get(key) != Some(object));
        // Where order matters, a read shows it.
        objects.values_mut().for_each(sort_arrays);
        (labelled.relabelled(self.subject.emulator().account_id(), &objects)).without(labelled)
    }

    /// Updates the object without asking for anything new, by way of a state that is out of date
    /// in an argument other than `spared`. Gives the plan's warnings, or `None` if there is no
    /// such argument or Harness refuses the update.
    pub fn touch(&self, state: &Stored, config: &Value, spared: &str) -> Result<Option<String>> {
        let places = places(&self.subject.kind.block, config).into_iter();
        let mut plain = places.filter(|place| {
            let is_plain = place.field().is_some_and(|field| {
                let is_text = matches!(field.shape.kind, Kind::String);
                is_text
                    && field.shape.allowed.is_empty()
                    && !field.sensitive
                    && field.name != "account_id"
            });
            let only_updates = (place.fields())
                .all(|f| f.on_change == OnChange::Update && f.send.is_some() && !f.reprinted);
            let is_set = !place.value_in(config).is_zero();
            is_plain && only_updates && is_set && !json::is_within(&place.path(), spared)
        });
        let stale = plain.find_map(|place| {
            let value = place.with(&state.value, "stale".into());
            let stale = Stored {
                value,
                ..state.clone()
            };
            let plan = self.subject.plan(&stale, config).ok()?;
            plan.replace.is_empty().then_some((stale, plan.warnings))
        });
        let Some((stale, warnings)) = stale else {
            return Ok(None);
        };
        let outcome = self.subject.apply(stale, config)?;
        Ok((!outcome.failed()).then(|| format!("{warnings:?}")))
    }
}

fn sort_arrays(json: &mut Json) {
    match json {
        Json::Object(properties) => properties.values_mut().for_each(sort_arrays),
        Json::Array(items) => {
            items.iter_mut().for_each(sort_arrays);
            items.sort_by_cached_key(|item| {
                let leaves = json::leaves(item).into_iter();
                format!(
                    "{:?}",
                    Vec::from_iter(leaves.filter(|(_, leaf)| !json::is_zero(leaf)))
                )
            });
        }
        _ => {}
    }
}

pub(super) fn hurried(object: &Value) -> Value {
    let mut object = object.clone();
    let operations = ["create", "update", "delete"].map(|name| (name, TIMEOUT.into()));
    object.set("timeouts", operations.into_iter().collect());
    object
}

fn filled_in(block: &Block, object: &Value) -> Value {
    respelt(block, object, &|value, blank| value.or(&blank).clone())
}

fn left_out(block: &Block, object: &Value) -> Value {
    respelt(block, object, &|value, _| match value.is_zero() {
        true => Value::Null,
        false => value.clone(),
    })
}

/// `object` with each optional argument put through `respell`, and without our own attributes.
fn respelt(block: &Block, object: &Value, respell: &dyn Fn(&Value, Value) -> Value) -> Value {
    let fields = block.fields.iter().map(|field| {
        let value = object.get(field.name);
        let value = match (field.shape.block(), value) {
            _ if field.bare => value.clone(),
            _ if field.presence == Presence::Derived || field.name.contains("_wo") => Value::Null,
            (Some(nested), Value::Map(_)) => respelt(nested, value, respell),
            (Some(nested), Value::List(items)) => (items.iter())
                .map(|item| respelt(nested, item, respell))
                .collect(),
            (None, _) if field.presence == Presence::Optional && field.default.is_null() => {
                respell(value, zero(&field.shape))
            }
            _ => value.clone(),
        };
        (field.name, value)
    });
    fields.collect()
}
