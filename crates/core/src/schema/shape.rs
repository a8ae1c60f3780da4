//! The type of a field, with the behaviour that the type carries.

use std::sync::Arc;

use super::{Block, Field, shared};
use crate::document::Codec;
use crate::yaml::Moment;
use crate::{Declared, Result, Structure, Target, Value};

#[derive(Clone, Debug)]
pub struct Shape {
    pub kind: Kind,
    /// The only strings allowed, if any are listed.
    pub allowed: &'static [&'static str],
    /// The kinds of object that a string names. [`Field::targets`] adds a field's own.
    pub targets: &'static [Target],
    /// Refuses a string that cannot be right.
    pub check: Option<fn(&str) -> Result<()>>,
    /// Spells alike all strings that mean the same.
    pub canonical: Option<fn(&str) -> String>,
    /// Whether the second string is what the server makes of the first.
    pub is_reprint: Option<fn(&str, &str, Moment) -> bool>,
    /// Set for YAML and JSON.
    pub structure: Option<Structure>,
    /// Converts to and from the API's form, where that differs from Terraform's.
    pub codec: Option<Codec>,
    /// Holds a credential.
    pub secret: bool,
    /// A set of `key:value` strings.
    pub tags: bool,
    pub takes_default_tags: bool,
}

#[derive(Clone, Debug)]
pub enum Kind {
    String,
    Bool,
    Int,
    Float,
    Many(Order, Box<Shape>),
    Map(Box<Shape>),
    Object(Arc<Block>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// A list whose order matters.
    List,
    /// A list to Terraform, but a set to the server.
    Unordered,
    Set,
}

impl Shape {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            allowed: &[],
            targets: &[],
            check: None,
            canonical: None,
            is_reprint: None,
            structure: None,
            codec: None,
            secret: false,
            tags: false,
            takes_default_tags: false,
        }
    }

    pub fn object<T: Declared>() -> Self {
        Self::new(Kind::Object(shared::block_of::<T>()))
    }

    pub fn many(order: Order, element: Shape) -> Self {
        Self::new(Kind::Many(order, Box::new(element)))
    }

    pub fn choice(allowed: &'static [&'static str]) -> Self {
        Self {
            allowed,
            ..Self::new(Kind::String)
        }
    }

    /// The block of an object, or of each object in a list or a set.
    pub fn block(&self) -> Option<&Block> {
        match &self.kind {
            Kind::Object(block) => Some(block),
            Kind::Many(_, element) => element.block(),
            _ => None,
        }
    }

    /// The same to edit. It is copied first if other shapes share it.
    pub(crate) fn block_mut(&mut self) -> Option<&mut Block> {
        match &mut self.kind {
            Kind::Object(block) => Some(Arc::make_mut(block)),
            Kind::Many(_, element) => element.block_mut(),
            _ => None,
        }
    }

    /// For an edit of only some fields, which leaves a block that has none of them shared.
    pub(crate) fn block_holding(&mut self, is_sought: fn(&Field) -> bool) -> Option<&mut Block> {
        match self.block()?.holds(is_sought) {
            true => self.block_mut(),
            false => None,
        }
    }

    /// The shape of a collection's elements, or this shape itself.
    pub fn element(&self) -> &Shape {
        match &self.kind {
            Kind::Many(_, element) | Kind::Map(element) => element.element(),
            _ => self,
        }
    }

    /// What the state holds where the server has nothing.
    ///
    /// A plan may keep such a value whether the configuration omits the argument or writes it
    /// empty, while it could keep a null only for the first. Numbers stay null, since a zero would
    /// be taken for a setting.
    pub(crate) fn blank(&self) -> Value {
        match self.kind {
            Kind::String => "".into(),
            Kind::Bool => false.into(),
            Kind::Many(..) => Value::List(Vec::new()),
            Kind::Map(_) => Value::Map(Default::default()),
            Kind::Int | Kind::Float | Kind::Object(_) => Value::Null,
        }
    }

    pub(super) fn register_secrets(&self, value: &Value) {
        match &self.kind {
            Kind::String if self.secret => redact::register(value.text()),
            Kind::Object(block) => block.register_secrets(value),
            Kind::Many(_, element) | Kind::Map(element) => {
                value.children().for_each(|c| element.register_secrets(c));
            }
            _ => {}
        }
    }
}
