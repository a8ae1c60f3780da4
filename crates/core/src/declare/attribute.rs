//! The Rust types that a field may have.

use std::collections::BTreeMap;
use std::ops::Deref;

use redact::Secret;

use crate::Value;
use crate::schema::{Block, Kind, Order, Presence, Shape};

/// A type that a field may have.
pub trait Attribute: Sized + 'static {
    /// What the field is unless its options say otherwise.
    const PRESENCE: Presence = Presence::Required;

    fn shape() -> Shape;

    /// The typed view that a type's own code gets. Null and unknown read as empty: an import, for
    /// one, knows only what its id says. Requests are built from the values, not from this view.
    fn from_value(value: &Value) -> Self;
}

/// A struct with `#[derive(Block)]`, `#[derive(Resource)]` or `#[derive(DataSource)]`.
pub trait Declared: Attribute {
    fn block() -> Block;
}

impl Attribute for String {
    fn shape() -> Shape {
        Shape::new(Kind::String)
    }

    fn from_value(value: &Value) -> Self {
        value.text().to_owned()
    }
}

impl Attribute for Secret {
    fn shape() -> Shape {
        Shape {
            secret: true,
            ..String::shape()
        }
    }

    fn from_value(value: &Value) -> Self {
        Self::new(value.text())
    }
}

impl Attribute for bool {
    fn shape() -> Shape {
        Shape::new(Kind::Bool)
    }

    fn from_value(value: &Value) -> Self {
        *value == Value::Bool(true)
    }
}

impl Attribute for i64 {
    fn shape() -> Shape {
        Shape::new(Kind::Int)
    }

    fn from_value(value: &Value) -> Self {
        value.to_json().as_i64().unwrap_or_default()
    }
}

impl Attribute for f64 {
    fn shape() -> Shape {
        Shape::new(Kind::Float)
    }

    fn from_value(value: &Value) -> Self {
        value.to_json().as_f64().unwrap_or_default()
    }
}

impl<T: Attribute> Attribute for Option<T> {
    const PRESENCE: Presence = Presence::Optional;

    fn shape() -> Shape {
        T::shape()
    }

    fn from_value(value: &Value) -> Self {
        match value {
            Value::Null | Value::Unknown => None,
            Value::String(text) if text.is_empty() => None,
            _ => Some(T::from_value(value)),
        }
    }
}

impl<T: Attribute> Attribute for BTreeMap<String, T> {
    const PRESENCE: Presence = Presence::Optional;

    fn shape() -> Shape {
        Shape::new(Kind::Map(Box::new(T::shape())))
    }

    fn from_value(value: &Value) -> Self {
        let entries = value.entries().iter();
        entries
            .map(|(k, v)| (k.clone(), T::from_value(v)))
            .collect()
    }
}

/// A list whose order matters.
impl<T: Attribute> Attribute for Vec<T> {
    const PRESENCE: Presence = Presence::Optional;

    fn shape() -> Shape {
        Shape::many(Order::List, T::shape())
    }

    fn from_value(value: &Value) -> Self {
        let items = value.items().iter().filter(|item| !item.is_null());
        items.map(T::from_value).collect()
    }
}

macro_rules! collection {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub struct $name<T>(Vec<T>);

        impl<T: Attribute> Attribute for $name<T> {
            const PRESENCE: Presence = Presence::Optional;

            fn shape() -> Shape {
                Shape::many(Order::$name, T::shape())
            }

            fn from_value(value: &Value) -> Self {
                Self(Vec::from_value(value))
            }
        }

        impl<T> Deref for $name<T> {
            type Target = [T];

            fn deref(&self) -> &[T] {
                &self.0
            }
        }
    };
}

collection! {
    /// A set, of values or of blocks.
    Set
}

collection! {
    /// A list to Terraform, whose order and repeats the server does not keep.
    Unordered
}
