//! What the server deletes along with an object.

use crate::Value;

pub struct Dependents {
    /// What they are, to complete "The server also deletes", such as `its triggers`.
    pub summary: &'static str,
    /// Where to look for them. It need not cover all that `summary` names.
    pub searches: Vec<Search>,
    /// The delete fails while any is found, unless the argument or the setting that
    /// [`Conventions`](crate::Conventions) names forces it.
    pub are_guarded: bool,
    /// The server does not delete them, but refuses the delete while any exists.
    pub block_delete: bool,
}

/// The objects of one listed type that have certain values.
pub struct Search {
    /// The type's name. With a final `*`, all types of that prefix, which share one list.
    pub type_name: &'static str,
    /// Those of its list's filter, and any others that an item must have.
    pub values: Value,
    /// Its service may be unlicensed or not installed, and then holds nothing.
    pub may_be_unserved: bool,
}

impl Dependents {
    pub fn new(summary: &'static str, searches: impl IntoIterator<Item = Search>) -> Self {
        Self {
            summary,
            searches: searches.into_iter().collect(),
            are_guarded: false,
            block_delete: false,
        }
    }
}

impl Search {
    /// A value that is `None` must be empty.
    pub fn new<'a>(
        type_name: &'static str,
        values: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
    ) -> Self {
        let values = values.into_iter();
        Self {
            type_name,
            values: (values.map(|(name, text)| (name, text.map_or(Value::Null, Value::from))))
                .collect(),
            may_be_unserved: false,
        }
    }
}
