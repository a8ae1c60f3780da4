//! What a declaration says, as data. The derive macros build it; the engine follows it.

mod builtin;
mod conflicts;
mod describe;
mod field;
#[cfg(feature = "test-hooks")]
mod lint;
mod references;
mod shape;
mod shared;
mod sides;
mod write_only;

pub use builtin::TagFields;
pub(crate) use builtin::Timeouts;
pub use field::{Field, Lookup, OnChange, Presence, Side, Twins};
pub use references::Reference;
pub use shape::{Kind, Order, Shape};
pub(crate) use write_only::WRITE_ONLY_SUFFIX;

use crate::document::{Constant, Document, Location};
use crate::engine::Check;
use crate::{Layout, Result, Value};

/// The fields of a resource, a data source, a provider's settings or a nested block.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub doc: &'static str,
    pub fields: Vec<Field>,
    pub rules: Vec<Rule>,
    /// What every document of this block holds, such as its `type`.
    pub constants: Vec<Constant>,
    pub checks: Vec<fn(&Value) -> Result<()>>,
    pub part_checks: Vec<PartCheck>,
    /// The checks of a plan. Only those of a resource's own block are made.
    pub preflights: Vec<Check>,
    pub on_send: Vec<fn(&Value, &mut Document) -> Result<()>>,
    pub on_read: Vec<fn(&mut Document) -> Result<()>>,
    /// Set for a resource that takes the provider's default tags.
    pub tag_fields: Option<TagFields>,
}

/// A constraint among the fields of one block. A dotted name reaches into a nested block.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    pub count: Count,
    pub names: &'static [&'static str],
}

/// A check that waits only for `names`: one that says what it needs, or that of a flattened part.
#[derive(Clone, Debug)]
pub struct PartCheck {
    pub names: Vec<&'static str>,
    /// Of a single block among `names`, it needs to know only whether that is there.
    pub is_shallow: bool,
    pub check: fn(&Value) -> Result<()>,
}

impl PartCheck {
    pub(crate) fn can_run(&self, block: &Block, object: &Value) -> bool {
        (self.names.iter()).all(|name| match block.field(name).map(|it| &it.shape.kind) {
            Some(Kind::Object(_)) if self.is_shallow => !object.at(name).is_unknown(),
            _ => object.at(name).is_wholly_known(),
        })
    }
}

/// How many of a rule's fields may be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    ExactlyOne,
    AtMostOne,
    AtLeastOne,
    AllOrNone,
}

impl Block {
    pub fn new(doc: &'static str) -> Self {
        Self {
            doc,
            ..Self::default()
        }
    }

    /// Takes in a shared part, whose place in the document is under `prefix`.
    pub fn flatten(&mut self, part: Block, prefix: &'static str) {
        let prefix = Location::new(prefix);
        (self.part_checks).extend(part.checks.into_iter().map(|check| PartCheck {
            names: part.fields.iter().map(|field| field.name).collect(),
            is_shallow: false,
            check,
        }));
        (self.fields).extend(part.fields.into_iter().map(|field| field.under(&prefix)));
        (self.constants).extend(part.constants.into_iter().map(|c| c.under(&prefix)));
        self.rules.extend(part.rules);
        self.part_checks.extend(part.part_checks);
        self.preflights.extend(part.preflights);
        self.on_send.extend(part.on_send);
        self.on_read.extend(part.on_read);
    }

    /// The field at a dotted path.
    pub fn field(&self, path: &str) -> Option<&Field> {
        match path.split_once('.') {
            Some((name, rest)) => self.field(name)?.shape.block()?.field(rest),
            None => self.fields.iter().find(|field| field.name == path),
        }
    }

    /// Whether any field, at any depth, is of the kind sought.
    pub fn holds(&self, is_sought: fn(&Field) -> bool) -> bool {
        let is_within = |field: &Field| field.shape.block().is_some_and(|b| b.holds(is_sought));
        (self.fields.iter()).any(|field| is_sought(field) || is_within(field))
    }

    /// The arguments whose YAML defines the object.
    pub(crate) fn layouts(&self) -> impl Iterator<Item = (&Field, &'static Layout)> {
        (self.fields.iter()).filter_map(|field| Some((field, field.layout?)))
    }

    /// An object with a value for each field.
    pub(crate) fn object(&self, mut value_of: impl FnMut(&Field) -> Value) -> Value {
        let fields = self.fields.iter();
        fields.map(|field| (field.name, value_of(field))).collect()
    }

    /// The names under which a reply holds sensitive fields. It is logged before it is decoded, so
    /// on an import or a look-up nothing else tells of them.
    pub(crate) fn sensitive_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for field in &self.fields {
            let place = field.read.as_ref().filter(|_| field.sensitive);
            names.extend(place.map(|place| place.last_step().to_owned()));
            names.extend(
                field
                    .shape
                    .block()
                    .into_iter()
                    .flat_map(Self::sensitive_names),
            );
        }
        names
    }

    /// Keeps every secret in `object` out of logs and errors from now on.
    pub(crate) fn register_secrets(&self, object: &Value) {
        for field in &self.fields {
            field.shape.register_secrets(object.get(field.name));
        }
    }
}
