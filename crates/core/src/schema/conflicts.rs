//! Arguments that conflict with one another, and those that require one another.

use super::{Block, Count, Field};
use crate::Constant;

impl Block {
    /// The arguments that take the place of `field`: by a rule, by the place that they share in a
    /// document, or by being of another variant.
    pub(crate) fn conflicts_of<'a>(&'a self, field: &'a Field) -> impl Iterator<Item = &'a Field> {
        self.others(field).filter(move |other| {
            is_of_other_variant(field, other)
                || self.rules_both(field, other, &[Count::ExactlyOne, Count::AtMostOne])
                || share_a_place(field, other)
        })
    }

    /// The arguments without which `field` makes no sense.
    pub(crate) fn required_with<'a>(&'a self, field: &'a Field) -> impl Iterator<Item = &'a Field> {
        self.others(field).filter(move |other| {
            field.requires == Some(other.name)
                || field.when.iter().any(|it| other.when.contains(it))
                || self.rules_both(field, other, &[Count::AllOrNone])
        })
    }

    fn others<'a>(&'a self, field: &'a Field) -> impl Iterator<Item = &'a Field> {
        (self.fields.iter()).filter(move |other| other.name != field.name && other.is_argument())
    }

    fn rules_both(&self, one: &Field, other: &Field, counts: &[Count]) -> bool {
        let mut rules = self.rules.iter().filter(|it| counts.contains(&it.count));
        rules.any(|rule| rule.names.contains(&one.name) && rule.names.contains(&other.name))
    }
}

/// Whether the two are told apart by one constant, such as `type`.
fn is_of_other_variant(one: &Field, other: &Field) -> bool {
    let is_same_variant = one.when.iter().any(|it| other.when.contains(it))
        || one.unless.iter().any(|it| other.unless.contains(it));
    let mut places = one.constants().map(|it| &it.location);
    let is_contradicted = |own: &Constant| {
        let mut constants = other.when.iter();
        constants.any(|it| it.location == own.location && it.value != own.value)
    };
    one.when.iter().any(is_contradicted)
        || (!is_same_variant && places.any(|it| other.constants().any(|c| c.location == *it)))
}

fn share_a_place(one: &Field, other: &Field) -> bool {
    let [Some(first), Some(second)] = [one, other].map(|it| it.send.as_ref().or(it.read.as_ref()))
    else {
        return false;
    };
    let (first, second) = (first.as_str(), second.as_str());
    (first.starts_with(second) || second.starts_with(first)) && {
        let places = places(one, "");
        self::places(other, "").iter().any(|it| places.contains(it))
    }
}

/// Where the field's values lie in a document. A block may share its object with other fields.
fn places(field: &Field, prefix: &str) -> Vec<String> {
    let Some(place) = field.send.as_ref().or(field.read.as_ref()) else {
        return Vec::new();
    };
    let path = match place.is_inline() {
        true => prefix.to_owned(),
        false => format!("{prefix}{place}."),
    };
    let is_single = field.merged || field.is_wrapped();
    match field.shape.block().filter(|_| is_single) {
        Some(nested) => (nested.fields.iter())
            .flat_map(|it| places(it, &path))
            .collect(),
        None => vec![path],
    }
}
