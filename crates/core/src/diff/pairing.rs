//! Which element of one collection is which of another, in time that grows with their size.

use std::collections::{HashMap, VecDeque};

use crate::Value;
use crate::schema::{Block, Field, Kind, OnChange, Order, Presence, Shape};

/// How many pairs of changed elements are compared before they all count as new.
const MOST_COMPARISONS: usize = 10_000;

/// The elements of a collection, by [`key`]. Each can be claimed once.
pub(super) struct Index<'a> {
    element: &'a Shape,
    items: &'a [Value],
    unclaimed: HashMap<String, VecDeque<usize>>,
}

impl<'a> Index<'a> {
    pub fn of(element: &'a Shape, items: &'a [Value]) -> Self {
        let mut unclaimed: HashMap<_, VecDeque<_>> = HashMap::new();
        for (at, item) in items.iter().enumerate().filter(|(_, item)| !item.is_null()) {
            let bucket = unclaimed.entry(key(element, item));
            bucket.or_default().push_back(at);
        }
        Self {
            element,
            items,
            unclaimed,
        }
    }

    /// The first element that has the key of `value`, and that `is_it` accepts.
    pub fn find(&self, value: &Value, is_it: impl Fn(&Value) -> bool) -> Option<&'a Value> {
        let bucket = self.unclaimed.get(&key(self.element, value))?;
        let mut candidates = bucket.iter().filter_map(|at| self.items.get(*at));
        candidates.find(|item| is_it(item))
    }

    /// The same, with its position. It is not found again.
    pub fn claim(
        &mut self,
        value: &Value,
        is_it: impl Fn(&Value) -> bool,
    ) -> Option<(usize, &'a Value)> {
        let bucket = self.unclaimed.get_mut(&key(self.element, value))?;
        let found = (bucket.iter()).position(|at| self.items.get(*at).is_some_and(&is_it))?;
        let at = bucket.remove(found)?;
        Some((at, self.items.get(at)?))
    }

    /// In their own order.
    pub fn rest(self) -> Vec<(usize, &'a Value)> {
        let mut rest: Vec<_> = self.unclaimed.into_values().flatten().collect();
        rest.sort_unstable();
        let items = rest.into_iter().map(|at| Some((at, self.items.get(at)?)));
        items.flatten().collect()
    }
}

/// For each of `ours`, the position in `theirs` of the element that it is, or is an edit of.
pub(crate) fn counterparts(
    element: &Shape,
    ours: &[Value],
    theirs: &[Value],
) -> Vec<Option<usize>> {
    let mut index = Index::of(element, theirs);
    let mut found: Vec<_> = (ours.iter())
        .map(|item| Some(index.claim(item, |_| true)?.0))
        .collect();
    let mut rest = index.rest();
    let edited = found.iter().filter(|at| at.is_none()).count();
    let Some(block) = element
        .block()
        .filter(|_| edited * rest.len() <= MOST_COMPARISONS)
    else {
        return found;
    };
    for (item, found) in ours.iter().zip(&mut found).filter(|(_, at)| at.is_none()) {
        let likenesses = rest.iter().map(|(_, other)| likeness(block, item, other));
        let best = likenesses.enumerate().rev().max_by_key(|(_, score)| *score);
        if let Some((position, 1..)) = best {
            *found = Some(rest.remove(position).0);
        }
    }
    found
}

/// How many arguments two elements agree in. Elements of different variants are not alike.
fn likeness(block: &Block, one: &Value, other: &Value) -> usize {
    let mut score = 0;
    for field in block.fields.iter().filter(|field| is_compared(field)) {
        let (ours, theirs) = (one.get(field.name), other.get(field.name));
        let [ours_key, theirs_key] = [ours, theirs].map(|value| key(&field.shape, value));
        let names_a_variant = field.name == "type" || !field.shape.allowed.is_empty();
        match ours_key == theirs_key {
            true => score += usize::from(!ours_key.is_empty()),
            false if !ours.is_wholly_known() => score += 1,
            false if names_a_variant => return 0,
            false => {}
        }
    }
    score
}

/// A text that all values share which mean the same. Others may share it too.
pub(crate) fn key(shape: &Shape, value: &Value) -> String {
    match (&shape.kind, shape.canonical) {
        _ if value.is_unknown() => "?".to_owned(),
        (Kind::Object(_), _) if value.is_null() => String::new(),
        (Kind::Object(block), _) => (block.fields.iter().filter(|field| is_compared(field)))
            .filter_map(|field| {
                let own = key(&field.shape, value.get(field.name).or(&field.default));
                (own != key(&field.shape, &field.default)).then(|| format!("{}({own})", field.name))
            })
            .collect(),
        (Kind::Many(order, element), _) => {
            let present = value.items().iter().filter(|item| !item.is_null());
            let mut keys: Vec<_> = present.map(|item| key(element, item) + ",").collect();
            if *order != Order::List {
                keys.sort_unstable();
                keys.dedup();
            }
            keys.concat()
        }
        (Kind::Map(element), _) => (value.entries().iter())
            .map(|(name, entry)| format!("{name}({})", key(element, entry)))
            .collect(),
        (_, Some(canonical)) => canonical(value.text()),
        _ => match value {
            _ if value.is_zero() => String::new(),
            Value::Number(number) => format!("{:?}", number.as_f64()),
            Value::String(text) => text.clone(),
            _ => "true".to_owned(),
        },
    }
}

/// Whether the configuration, the state and a reply all give the field's value.
fn is_compared(field: &Field) -> bool {
    matches!(field.presence, Presence::Required | Presence::Optional)
        && field.on_change != OnChange::Nothing
        && field.read.is_some()
        && !(field.kept || field.merged || field.sensitive)
}

/// Each object in the block field `ours`, with its counterpart in `theirs`, or null.
pub(crate) fn paired<'a>(
    field: &Field,
    ours: &'a Value,
    theirs: &'a Value,
) -> Vec<(&'a Value, &'a Value)> {
    match (&field.shape.kind, ours) {
        (Kind::Object(_), Value::Map(_)) => vec![(ours, theirs)],
        (Kind::Many(_, element), Value::List(items)) => {
            let others = theirs.items();
            let positions = match (items.len(), others.len()) {
                (1, 1) if field.merged => vec![Some(0)],
                _ => counterparts(element, items, others),
            };
            let other = |at: Option<usize>| at.and_then(|at| others.get(at));
            let others = positions.into_iter().map(other);
            (items
                .iter()
                .zip(others.map(|it| it.unwrap_or(&Value::Null))))
            .collect()
        }
        _ => Vec::new(),
    }
}

/// The block field `ours`, with each object put through `edit` beside its counterpart.
pub(crate) fn map_paired(
    field: &Field,
    ours: &Value,
    theirs: &Value,
    mut edit: impl FnMut(&Value, &Value) -> Value,
) -> Value {
    let pairs = paired(field, ours, theirs).into_iter();
    let mut edited = pairs.map(|(ours, theirs)| match ours {
        Value::Map(_) => edit(ours, theirs),
        other => other.clone(),
    });
    match ours {
        Value::List(_) => edited.collect(),
        other => edited.next().unwrap_or_else(|| other.clone()),
    }
}
