//! The vocabulary of a declaration: the types of fields, and the calls of a type.

mod attribute;
mod dependents;
mod derived;
mod layout;
mod lifecycle;
mod other_kinds;
mod tags;
mod target;
mod text;

pub use attribute::{Attribute, Declared, Set, Unordered};
pub use dependents::{Dependents, Search};
pub use derived::{Omission, Prior};
pub use layout::{Finding, Layout, Name};
pub use lifecycle::{Creation, Items, Lifecycle, Listing, Resource};
pub use other_kinds::{Compute, Invoke, Lease, Named, Query};
pub use tags::Tags;
pub(crate) use tags::{join_tag, split_tag};
pub(crate) use target::matches_type;
pub use target::{Located, Mention, Mentions, Place, Referent, Site, Target};
pub use text::{AnyCase, Duration, Printed, Structure, Text, TextKind, Url, Verbatim, Yaml};
