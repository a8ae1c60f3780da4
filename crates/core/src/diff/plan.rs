//! What a plan shows.
//!
//! The CLI lets a plan keep the prior value in place of the configured one only if neither is
//! null, and lets it choose freely for an omitted argument only if the argument is computed. So
//! every optional argument is computed on the wire, and an omitted one keeps a prior `""`.
//!
//! The CLI plans again at apply, when more is known, and refuses a second plan that contradicts
//! the first. So what is planned for one argument does not depend on whether another is known.

use super::meaning::{impact, is_left_to_server, same, satisfies};
use super::pairing::Index;
use crate::Value;
use crate::schema::{Block, Field, Kind, OnChange, Order, Presence, Shape};

/// What holds for a whole plan.
#[derive(Clone, Copy, Default)]
pub(crate) struct Planner {
    /// A request will be made.
    pub writes: bool,
    /// The prior state is SDKv2's, and may hold blocks that the server chose.
    pub is_sdk_state: bool,
}

/// What the prior state has for an object of the configuration.
#[derive(Clone, Copy)]
struct Prior<'a> {
    /// The prior object that the CLI compares it with, and whose spelling the plan may keep.
    spelling: &'a Value,
    /// The prior object that means the same, and has the server's choices. Null if there is none.
    same: &'a Value,
    /// It is in a set, and which of the prior elements it is will not be known until apply.
    is_undecided: bool,
}

impl Planner {
    /// The planned object. `prior` is null for a new one.
    pub fn plan(self, block: &Block, prior: &Value, config: &Value) -> Value {
        let prior = Prior {
            spelling: prior,
            same: prior,
            is_undecided: false,
        };
        self.object(block, prior, config)
    }

    fn object(self, block: &Block, prior: Prior<'_>, object: &Value) -> Value {
        block.object(|field| {
            let (spelling, config) = (prior.spelling.get(field.name), object.get(field.name));
            if field.write_only {
                return Value::Null;
            }
            let has_conflict =
                || (block.conflicts_of(field)).any(|it| it.is_set(object.get(it.name)));
            if field.is_block() {
                // An edited element of a list keeps the blocks that SDKv2 read into it.
                let is_edited = self.is_sdk_state
                    && prior.same.is_null()
                    && is_left_to_server(field, config)
                    && requires_the_same(block, prior.spelling, object);
                let chosen = match is_edited {
                    true => prior.spelling.get(field.name),
                    false => prior.same.get(field.name),
                };
                let is_kept =
                    self.is_sdk_state && is_left_to_server(field, config) && field.is_set(chosen);
                if is_kept && !has_conflict() {
                    return chosen.clone();
                }
                let prior = Prior {
                    spelling,
                    same: chosen,
                    ..prior
                };
                return self.blocks(field, prior, config);
            }
            let may_be_respelt = config.is_zero()
                || field.shape.element().canonical.is_some()
                || matches!(field.shape.kind, Kind::Many(Order::Unordered, _));
            if prior.is_undecided && may_be_respelt {
                return Value::Unknown;
            }
            if is_left_to_server(field, config) {
                let is_open = prior.same.is_null() || may_change(block, field, prior.same, object);
                return match config {
                    Value::Null if self.writes && is_open => Value::Unknown,
                    Value::Null => prior.same.get(field.name).clone(),
                    _ if field.volatile || !field.follows.is_empty() => config.clone(),
                    _ => spelling.or(config).clone(),
                };
            }
            // A data source gives null for an omitted scope until it is read, and then "".
            if field.is_scope && !field.stays_null && config.is_null() && prior.spelling.is_null() {
                return "".into();
            }
            let keeps = !prior.spelling.is_null()
                && (field.on_change != OnChange::Nothing
                    || (config.is_null() && spelling.is_zero()))
                && satisfies(field, spelling, config)
                && can_keep(field, spelling, config)
                && !(self.writes && field.presence == Presence::Derived && spelling.is_null());
            match keeps {
                true => spelling.clone(),
                false if field.default_empty && config.is_null() => "".into(),
                false => config.or(&field.default).clone(),
            }
        })
    }

    fn blocks(self, field: &Field, prior: Prior<'_>, config: &Value) -> Value {
        match &field.shape.kind {
            _ if config.is_unknown() || !field.is_set(config) => config.clone(),
            Kind::Object(block) => self.object(block, prior, config),
            Kind::Many(order, element) => self.elements(*order, element, prior, config),
            _ => config.clone(),
        }
    }

    fn elements(self, order: Order, element: &Shape, prior: Prior<'_>, config: &Value) -> Value {
        let Some(block) = element.block() else {
            return config.clone();
        };
        let [mut spellings, mut unclaimed] =
            [prior.spelling, prior.same].map(|it| Index::of(element, it.items()));
        let planned = config.items().iter().enumerate().map(|(at, config)| {
            if config.is_unknown() {
                return Value::Unknown;
            }
            let is_it = |prior: &Value| same(element, prior, config);
            let same = match order {
                Order::List => prior.same.items().get(at).filter(|prior| is_it(prior)),
                _ => unclaimed.claim(config, is_it).map(|(_, prior)| prior),
            };
            // The CLI compares each element of a list with the prior one at its position.
            let spelling = match order {
                Order::Set => spellings.claim(config, is_it).map(|(_, prior)| prior),
                _ => prior.spelling.items().get(at),
            };
            let may_be_any = order == Order::Set && !prior.spelling.is_zero();
            let prior = Prior {
                spelling: spelling.unwrap_or(&Value::Null),
                same: same.unwrap_or(&Value::Null),
                is_undecided: prior.is_undecided || (may_be_any && !config.is_wholly_known()),
            };
            self.object(block, prior, config)
        });
        planned.collect()
    }
}

/// Whether two objects agree in each required argument.
fn requires_the_same(block: &Block, prior: &Value, config: &Value) -> bool {
    let mut required = (block.fields.iter()).filter(|it| it.presence == Presence::Required);
    required.all(|field| satisfies(field, prior.get(field.name), config.get(field.name)))
}

/// Whether this update may change the value that the server gives to `field`.
fn may_change(block: &Block, field: &Field, prior: &Value, config: &Value) -> bool {
    let sources = field.follows.iter().filter_map(|name| block.field(name));
    let mut changed = sources.filter(|source| {
        let (prior, config) = (prior.get(source.name), config.get(source.name));
        // A block that is dropped goes, even one that the server may choose.
        let is_dropped = source.is_block() && source.is_set(prior) && !source.is_set(config);
        is_dropped || impact(source, prior, config) >= OnChange::Update
    });
    let is_affected = |source: &Field| {
        let is_known = config.get(source.name).is_wholly_known();
        (field.changes_when.filter(|_| is_known)).is_none_or(|changes| changes(prior, config))
    };
    let is_volatile = field.volatile
        && (field.changes_when)
            .is_none_or(|changes| !config.is_wholly_known() || changes(prior, config));
    is_volatile || field.withholds(prior.get(field.name)) || changed.any(is_affected)
}

/// Whether the CLI accepts `prior` as the plan for `config`.
pub(crate) fn can_keep(field: &Field, prior: &Value, config: &Value) -> bool {
    let Some(block) = field.shape.block().filter(|_| field.is_block()) else {
        return config.is_null() || !prior.is_null() || !field.is_argument() || field.write_only;
    };
    let can_keep_object = |prior: &Value, config: &Value| {
        (block.fields.iter()).all(|f| can_keep(f, prior.get(f.name), config.get(f.name)))
    };
    match field.shape.kind {
        _ if config.is_unknown() => prior.is_unknown(),
        // The CLI cannot pair the elements of a set, and so does not compare them.
        Kind::Many(Order::Set, _) => prior.items().len() == config.items().len(),
        Kind::Many(..) => {
            let (prior, config) = (prior.items(), config.items());
            prior.len() == config.len()
                && prior.iter().zip(config).all(|(p, c)| can_keep_object(p, c))
        }
        _ => prior.is_null() == config.is_null() && can_keep_object(prior, config),
    }
}

/// Whether `config` writes a value where `prior` has none, also in a set, where the CLI does not look.
pub(crate) fn adds_a_value(block: &Block, prior: &Value, config: &Value) -> bool {
    (block
        .fields
        .iter()
        .filter(|field| field.is_argument() && !field.write_only))
    .any(|field| {
        let (prior, config) = (prior.get(field.name), config.get(field.name));
        match field.shape.block() {
            Some(nested) => (super::paired(field, config, prior).into_iter())
                .any(|(config, prior)| !prior.is_null() && adds_a_value(nested, prior, config)),
            None => prior.is_null() && !config.is_null(),
        }
    })
}

/// Whether getting from `prior` to `planned` takes a request.
pub(crate) fn needs_write(block: &Block, prior: &Value, planned: &Value) -> bool {
    block.fields.iter().any(|field| {
        let (prior, planned) = (prior.get(field.name), planned.get(field.name));
        impact(field, prior, planned) >= OnChange::Update || is_set_or_unset(field, prior, planned)
    })
}

/// Whether a value that means nothing to us, such as `0`, is added or taken away. The server may
/// well tell the two apart.
fn is_set_or_unset(field: &Field, prior: &Value, planned: &Value) -> bool {
    if field.on_change != OnChange::Update || !field.is_argument() {
        return false;
    }
    let Some(block) = field.shape.block() else {
        return prior.is_null() != planned.is_null();
    };
    let differs = |(planned, prior): (&Value, &Value)| {
        let mut fields = block.fields.iter();
        fields.any(|f| is_set_or_unset(f, prior.get(f.name), planned.get(f.name)))
    };
    field.is_set(prior) != field.is_set(planned)
        || (!field.merged || prior.items().len() == planned.items().len())
            && super::paired(field, planned, prior)
                .into_iter()
                .any(differs)
}
