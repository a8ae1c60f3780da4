//! The configurations that differ from an example in one argument.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use provider_core::Value;
use provider_core::schema::{Block, Field, Kind, OnChange, Order, Presence, Shape};

use crate::rules::object::Object;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum How {
    Changed,
    Zeroed,
    /// It was omitted, and is now written as `0`, `false`, `""` or `[]`.
    AddedAsZero,
    Removed,
    Reordered,
    Prepended,
    Cut,
}

#[derive(Clone)]
pub(super) struct Edit<'a> {
    pub how: How,
    pub place: Place<'a>,
    pub config: Value,
}

/// An argument, and the way to it: each field, with the position in it if it repeats.
#[derive(Clone, Default)]
pub(super) struct Place<'a>(Vec<(&'a Block, &'a Field, Option<usize>)>);

/// Remembers what the earlier variants of a type have had.
#[derive(Default)]
pub(super) struct Edits {
    tried: BTreeSet<(String, How)>,
    values: BTreeMap<String, Vec<Value>>,
}

impl Edits {
    /// Each edit that no earlier variant had, as the valid candidates for it.
    pub fn new_in<'a>(&mut self, subject: &'a Object<'_>, config: &Value) -> Vec<Vec<Edit<'a>>> {
        let mut found = Vec::new();
        for place in places(&subject.kind.block, config) {
            let (path, value) = (place.path(), place.value_in(config));
            let seen = self.values.entry(path.clone()).or_default();
            let edits = place.field().map(|field| edits(field, value, seen));
            seen.extend(Some(value.clone()).filter(|value| !value.is_zero()));
            for (how, values) in edits.into_iter().flatten() {
                if self.tried.contains(&(path.clone(), how)) {
                    continue;
                }
                let candidates: Vec<_> = (values.into_iter())
                    .filter(|new| new != value)
                    .map(|new| place.with(config, new))
                    .filter(|config| subject.is_valid(config))
                    .map(|config| Edit {
                        how,
                        place: place.clone(),
                        config,
                    })
                    .collect();
                if !candidates.is_empty() {
                    self.tried.insert((path.clone(), how));
                    found.push(candidates);
                }
            }
        }
        found
    }
}

/// Every argument of the blocks that `config` has. The engine's own have their own loops.
pub(super) fn places<'a>(block: &'a Block, config: &Value) -> Vec<Place<'a>> {
    let is_twin = |field: &Field| {
        let mut twins = block.fields.iter().filter_map(|secret| secret.twins);
        twins.any(|twins| [twins.value, twins.version].contains(&field.name))
    };
    let mut found = Vec::new();
    for field in (block.fields.iter()).filter(|f| f.is_argument() && !f.bare && !is_twin(f)) {
        found.push(Place(vec![(block, field, None)]));
        let (Some(nested), value) = (field.shape.block(), config.get(field.name)) else {
            continue;
        };
        let single = matches!(value, Value::Map(_)).then_some((None, value));
        let repeated = (value.items().iter().enumerate()).map(|(at, item)| (Some(at), item));
        for (at, object) in single.into_iter().chain(repeated) {
            let inner = places(nested, object).into_iter();
            found.extend(inner.map(|Place(rest)| Place([vec![(block, field, at)], rest].concat())));
        }
    }
    found
}

fn edits(field: &Field, value: &Value, seen: &[Value]) -> Vec<(How, Vec<Value>)> {
    if value.is_null() || (field.is_block() && value.is_zero()) {
        let zero = (!field.is_block()).then(|| zero(&field.shape));
        return vec![(How::AddedAsZero, zero.into_iter().collect())];
    }
    let mut edits = Vec::new();
    let items = value.items();
    if field.presence != Presence::Required {
        let is_repeated = field.is_block() && !items.is_empty();
        let none = is_repeated.then(|| Value::List(Vec::new()));
        edits.push((How::Removed, vec![none.unwrap_or_default()]));
    }
    let needs_more = |block: &Block| {
        block
            .fields
            .iter()
            .any(|it| it.presence == Presence::Required)
    };
    if !(field.is_block() && (!items.is_empty() || field.shape.block().is_some_and(needs_more))) {
        edits.push((How::Zeroed, vec![zero(&field.shape)]));
    }
    if !field.is_block() {
        let others = other(&field.shape, value).into_iter();
        edits.push((How::Changed, others.chain(seen.iter().cloned()).collect()));
    }
    if let (Kind::Many(order, element), [first, rest @ ..]) = (&field.shape.kind, items) {
        let before = |new| [new].into_iter().chain(items.iter().cloned()).collect();
        let others = other(element, first).into_iter();
        let prepended = others.filter(|new| !items.contains(new)).map(before);
        edits.push((How::Prepended, prepended.collect()));
        if !rest.is_empty() {
            edits.push((How::Cut, vec![Value::List(rest.to_vec())]));
        }
        if *order != Order::Set {
            edits.push((How::Reordered, vec![items.iter().rev().cloned().collect()]));
        }
    }
    edits
}

pub(super) fn zero(shape: &Shape) -> Value {
    match &shape.kind {
        Kind::String => "".into(),
        Kind::Bool => false.into(),
        Kind::Int | Kind::Float => 0.into(),
        Kind::Many(..) => Value::List(Vec::new()),
        Kind::Map(_) => Value::Map(BTreeMap::new()),
        Kind::Object(block) => (block.fields.iter())
            .map(|field| match field.shape.kind {
                Kind::Many(..) if field.is_block() => (field.name, zero(&field.shape)),
                _ => (field.name, Value::Null),
            })
            .collect(),
    }
}

/// Values like `value`, in the order in which they are likely to be accepted.
fn other(shape: &Shape, value: &Value) -> Vec<Value> {
    match (&shape.kind, value) {
        (_, Value::Bool(on)) => vec![(!on).into()],
        (Kind::Int | Kind::Float, _) => {
            let whole = value.to_json().as_f64().unwrap_or_default() as i64;
            vec![(whole + 1).into(), (whole - 1).into()]
        }
        (_, Value::String(text)) if shape.allowed.is_empty() => {
            let (line, end) = text.split_at(text.trim_end().len());
            [format!("{line}2{end}"), format!("x{text}")]
                .map(Value::from)
                .into()
        }
        (_, Value::String(_)) => shape.allowed.iter().map(|text| (*text).into()).collect(),
        (Kind::Many(_, element), Value::List(items)) => (items.split_first().into_iter())
            .flat_map(|(first, rest)| {
                let whole = |new| [new].into_iter().chain(rest.iter().cloned()).collect();
                other(element, first).into_iter().map(whole)
            })
            .collect(),
        (Kind::Map(element), Value::Map(entries)) => (entries.iter().take(1))
            .flat_map(|(key, entry)| {
                other(element, entry).into_iter().map(|new| {
                    let mut entries = entries.clone();
                    entries.insert(key.clone(), new);
                    Value::Map(entries)
                })
            })
            .collect(),
        (Kind::Object(block), _) => (block.fields.iter())
            .filter(|field| field.on_change >= OnChange::Update)
            .flat_map(|field| {
                let others = other(&field.shape, value.get(field.name)).into_iter();
                others.take(2).map(|new| {
                    let mut object = value.clone();
                    object.set(field.name, new);
                    object
                })
            })
            .collect(),
        _ => Vec::new(),
    }
}

impl<'a> Place<'a> {
    /// Dotted, and without positions.
    pub fn path(&self) -> String {
        Vec::from_iter(self.fields().map(|field| field.name)).join(".")
    }

    pub fn fields(&self) -> impl DoubleEndedIterator<Item = &'a Field> {
        self.0.iter().map(|(_, field, _)| *field)
    }

    pub fn field(&self) -> Option<&'a Field> {
        self.fields().next_back()
    }

    /// Whether a change here is for the server, and not only for the provider.
    pub fn is_for_the_server(&self) -> bool {
        self.fields().all(|f| f.on_change >= OnChange::Update)
    }

    /// Whether omitting it leaves it unmanaged. It does not if there is a default, if another
    /// argument takes its place, or within a list, which is managed as a whole.
    pub fn is_independent(&self) -> bool {
        let repeats = |(_, field, at): &(_, &Field, Option<usize>)| {
            field.atomic || (at.is_some() && !field.merged)
        };
        let Some((block, field, _)) = self.0.last() else {
            return false;
        };
        let mut rules = self.0.iter().flat_map(|(block, ..)| &block.rules);
        let is_ruled = rules.any(|rule| rule.names.iter().any(|name| name.ends_with(field.name)));
        let sharing = block.fields.iter().filter(|other| other.send == field.send);
        !self.0.iter().any(repeats)
            && field.default.is_null()
            && field.when.is_empty()
            && field.unless.is_empty()
            && !is_ruled
            && (field.send.is_none() || sharing.count() == 1)
            && field.derived.is_none()
    }

    pub fn value_in<'v>(&self, object: &'v Value) -> &'v Value {
        self.0.iter().fold(object, |object, (_, field, at)| {
            let value = object.get(field.name);
            at.map_or(value, |at| value.items().get(at).unwrap_or(&Value::Null))
        })
    }

    pub fn with(&self, object: &Value, new: Value) -> Value {
        let Some(((_, field, at), rest)) = self.0.split_first() else {
            return new;
        };
        let (rest, value) = (Self(rest.to_vec()), object.get(field.name));
        let value = match at {
            None => rest.with(value, new),
            Some(at) => (value.items().iter().enumerate())
                .map(|(position, item)| match position == *at {
                    true => rest.with(item, new.clone()),
                    false => item.clone(),
                })
                .collect(),
        };
        let mut object = object.clone();
        object.set(field.name, value);
        object
    }
}

impl fmt::Display for Edit<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "`{}` {:?}", self.place.path(), self.how)
    }
}
