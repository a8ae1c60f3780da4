//! The configuration to write for an imported object, which the engine has found to plan nothing.

use std::collections::BTreeSet;

use provider_core::Value;
use provider_core::engine::{Engine, ResourceType, Stored};
use provider_core::schema::{Block, Field, Kind, OnChange, Order, Presence};

use crate::layout::AccountLayout;
use crate::problem::{Fault, Flaw};

/// Dotted paths, without positions.
type Paths = BTreeSet<String>;

/// It has [`Value::Unknown`] for each secret that the object has, or may have.
pub fn configuration(
    engine: &Engine,
    layout: &AccountLayout,
    kind: &ResourceType,
    stored: &Stored,
) -> Result<Value, Flaw> {
    let block = &*kind.block;
    let least = kind.configuration_of(&stored.value);
    let full = draft(layout, block, &stored.value, &least);
    let try_without = |paths: &Paths| {
        let config = without(block, "", &full, paths);
        let flaw = flaw(engine, kind, stored, &config.known_part());
        (config, flaw)
    };

    let (mut optional, mut unwanted) = (Paths::new(), Paths::new());
    visit(block, "", &full, &mut |path, field| {
        if field.presence != Presence::Required {
            optional.insert(path.to_owned());
            if is_unwanted(layout, field, &full) {
                unwanted.insert(path.to_owned());
            }
        }
    });
    let first_flaw = match try_without(&unwanted) {
        (config, None) => return Ok(config),
        (_, Some(flaw)) => flaw,
    };

    // Some of those are needed after all, or a read has filled in arguments that exclude each other.
    let mut dropped = Paths::new();
    let mut best = try_without(&dropped);
    let others = optional.iter().rev().filter(|it| !unwanted.contains(*it));
    for path in unwanted.iter().chain(others) {
        dropped.insert(path.clone());
        let next = try_without(&dropped);
        let (before, after) = (weight(best.1.as_ref()), weight(next.1.as_ref()));
        if after < before || (after == before && unwanted.contains(path)) {
            best = next;
        } else {
            dropped.remove(path);
        }
    }
    let (config, flaw) = best;
    flaw.map_or(Ok(config), |_| Err(first_flaw))
}

/// `least`, with its secrets taken out and its sets in an order that does not depend on the server.
fn draft(layout: &AccountLayout, block: &Block, state: &Value, least: &Value) -> Value {
    let argument = |field: &Field| {
        let (state, least) = (state.get(field.name), least.get(field.name));
        let mut value = match (field.shape.block(), least) {
            _ if !field.is_argument() || field.write_only => Value::Null,
            (Some(nested), Value::Map(_)) => draft(layout, nested, state, least),
            (Some(nested), Value::List(items)) => (state.items().iter().zip(items))
                .map(|(state, least)| draft(layout, nested, state, least))
                .collect(),
            (None, _) if is_secret(field) && may_have_secret(field, state) => Value::Unknown,
            (None, _) if is_secret(field) => Value::Null,
            (None, Value::Null)
                if field.presence == Presence::ServerDefault
                    && layout.on_by_default.contains(&field.name) =>
            {
                state.clone()
            }
            _ => least.clone(),
        };
        let has_no_order = match field.shape.kind {
            Kind::Many(Order::Set, _) => true,
            // The CLI pairs the blocks of a list by their positions.
            Kind::Many(Order::Unordered, _) => field.shape.block().is_none(),
            _ => false,
        };
        if let (true, Value::List(items)) = (has_no_order, &mut value) {
            items.sort_by_cached_key(|item| item.to_json().to_string());
        }
        value
    };
    block.fields.iter().map(|f| (f.name, argument(f))).collect()
}

/// A sensitive argument that names another object holds no credential.
fn is_secret(field: &Field) -> bool {
    field.sensitive && field.targets().is_empty()
}

fn may_have_secret(field: &Field, state: &Value) -> bool {
    let is_sent = field.on_change >= OnChange::Update && field.derived.is_none();
    let is_required = field.twins.is_some_and(|twins| twins.one_is_required);
    is_sent && (is_required || !state.is_zero() || field.read.is_none() || field.kept)
}

/// Whether it is better left out, as long as the plan stays empty.
fn is_unwanted(layout: &AccountLayout, field: &Field, object: &Value) -> bool {
    let is_in_wrong_place = layout.in_git.as_ref().is_some_and(|git| {
        match object.get(git.block).get(git.path).is_zero() {
            true => field.name == git.block,
            false => field.presence == Presence::ServerDefault && is_definition(field),
        }
    });
    field.deprecated.is_some()
        || field.warning.is_some()
        || field.on_change == OnChange::Nothing
        || is_in_wrong_place
}

pub fn is_definition(field: &Field) -> bool {
    field.name.ends_with("yaml")
}

/// Calls `see` for each argument that `config` has.
fn visit(block: &Block, prefix: &str, config: &Value, see: &mut impl FnMut(&str, &Field)) {
    for field in &block.fields {
        let value = config.get(field.name);
        if !value.is_null() {
            let path = format!("{prefix}{}", field.name);
            see(&path, field);
            if let Some(nested) = field.shape.block() {
                (value.objects()).for_each(|inner| visit(nested, &format!("{path}."), inner, see));
            }
        }
    }
}

fn without(block: &Block, prefix: &str, config: &Value, paths: &Paths) -> Value {
    let argument = |field: &Field| {
        let (path, value) = (format!("{prefix}{}", field.name), config.get(field.name));
        let inner = |nested, object| without(nested, &format!("{path}."), object, paths);
        match (field.shape.block().filter(|_| field.is_block()), value) {
            (Some(nested), Value::Map(_)) if !paths.contains(&path) => inner(nested, value),
            (Some(nested), Value::List(items)) if !paths.contains(&path) => {
                items.iter().map(|item| inner(nested, item)).collect()
            }
            // As the CLI gives a block that may repeat, and is not written.
            (Some(_), _) if matches!(field.shape.kind, Kind::Many(..)) => Value::List(Vec::new()),
            _ if paths.contains(&path) => Value::Null,
            _ => value.clone(),
        }
    };
    block.fields.iter().map(|f| (f.name, argument(f))).collect()
}

/// Why a plan of `config` would not be empty.
fn flaw(engine: &Engine, kind: &ResourceType, stored: &Stored, config: &Value) -> Option<Flaw> {
    let mut refusals = kind.validate(config, true);
    refusals.retain(|found| found.is_error());
    if refusals.is_empty() {
        match engine.plan(kind, stored, config) {
            Ok(plan) => {
                let paths = differences(&kind.block, &stored.value, &plan.planned);
                return (!paths.is_empty()).then(|| (Fault::PlansAChange(paths), String::new()));
            }
            Err(refusal) => refusals.push(refusal),
        }
    }
    let paths = refusals.iter().map(|it| match it.path.to_string() {
        path if path.is_empty() => kind.name.to_owned(),
        path => path,
    });
    let paths = paths.collect();
    let details = Vec::from_iter(refusals.iter().map(|it| it.detail.as_str()));
    Some((Fault::Invalid(paths), details.join(" ")))
}

/// How far a configuration is from planning nothing.
fn weight(flaw: Option<&Flaw>) -> (bool, usize) {
    match flaw {
        None => (false, 0),
        Some((Fault::PlansAChange(paths), _)) => (false, paths.len()),
        Some((Fault::Invalid(paths), _)) => (true, paths.len()),
        Some(_) => (true, usize::MAX),
    }
}

/// The fields in which two objects differ.
pub fn differences(block: &Block, one: &Value, other: &Value) -> Vec<String> {
    let mut paths = Paths::new();
    for field in &block.fields {
        let (one, other) = (one.get(field.name), other.get(field.name));
        let is_paired = one.objects().count() == other.objects().count();
        let mut inner = Vec::new();
        if let Some(nested) = field.shape.block().filter(|_| one != other && is_paired) {
            let pairs = one.objects().zip(other.objects());
            inner.extend(pairs.flat_map(|(one, other)| differences(nested, one, other)));
        }
        paths.extend((one != other && inner.is_empty()).then(|| field.name.to_owned()));
        paths.extend(inner.iter().map(|path| format!("{}.{path}", field.name)));
    }
    paths.into_iter().collect()
}
