//! The plugin protocol, and the one engine that runs every type. Knows nothing of Harness.
//!
//! A provider declares its types with [`Resource`], [`DataSource`], [`Block`] and [`Choice`], names
//! their API calls in [`Lifecycle`] or [`Query`], lists them in a [`Provider`] and calls [`serve`].

// Lets this crate use its own derive macros.
extern crate self as provider_core;

mod catalog;
mod declare;
mod diagnostic;
mod diff;
mod document;
pub mod engine;
mod error;
mod logging;
mod number;
mod progress;
mod protocol;
mod provider;
#[cfg(test)]
mod sample;
pub mod schema;
#[cfg(feature = "test-hooks")]
mod test_hooks;
mod value;
mod wait;
mod warning;
pub mod yaml;

pub use catalog::{Catalog, Identity, Outlines, Refused, Types};
pub use declare::{
    AnyCase, Attribute, Compute, Creation, Declared, Dependents, Duration, Invoke, Items, Lease,
    Lifecycle, Listing, Named, Omission, Printed, Prior, Query, Resource, Search, Set, Tags, Text,
    TextKind, Unordered, Url, Yaml,
};
pub use declare::{Finding, Layout, Name, Structure, Verbatim};
pub use declare::{Located, Mention, Mentions, Place, Referent, Site, Target};
pub use diagnostic::{Diagnostic, Path, Severity, Step};
pub use document::{Codec, Constant, Document, DocumentExt, Json, Location, Undeclared, codec};
pub use engine::{Preflight, nearest};
pub use error::{Advice, Error, Failure, Result};
pub use number::Number;
pub use progress::report;
pub use protocol::{serve, serve_attached, started_as_plugin};
pub use provider::{Conventions, Provider, Sources};
pub use provider_derive::{Action, Block, Choice, DataSource, Ephemeral, Function, Resource};
pub use redact::{Secret, scrub};
#[cfg(feature = "test-hooks")]
pub use test_hooks::ONLY_TYPES;
pub use tokio_util::sync::CancellationToken;
pub use value::Value;
pub use wait::{DEFAULT_TIMEOUT, sleep, wait_until};
pub use warning::warn;
