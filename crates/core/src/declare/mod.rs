//! The vocabulary of a declaration: the types of fields, and the calls of a type.

mod attribute;
mod lifecycle;
mod tags;
mod text;

pub use attribute::{Attribute, Declared, Set, Unordered};
pub use lifecycle::{Creation, DataSource, Lifecycle, Query, Resource};
pub use tags::{Tags, split_tag};
pub use text::{AnyCase, Duration, JsonText, Text, TextKind, Url, Yaml};
