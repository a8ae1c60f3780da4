//! A client for the Harness NextGen REST API.
//!
//! [`Client`] has a method for each `operationId` in the descriptions in `openapi/`. It gives a
//! [`Call`], which has a method for each argument and is sent by awaiting it. An [`Api`] makes the
//! usual calls for one kind of object, from its [`operations`].
//!
//! ```text
//! let client = Platform::new(transport, account_id, key).at(&scope);
//! let connector = client.get_connector().identifier("github").await.found()?;
//! let service = client.in_git(&git).create_service().body(&body).await?;
//! let projects = client.list_projects().await?; // every page
//! ```
//!
//! The client does what the service and the description call for: it adds the account and the
//! scope, wraps the body, reads all pages, and takes the result out of its envelope.

mod address;
mod api;
mod body;
mod call;
mod chaos;
mod classify;
mod client;
mod content;
mod evidence;
mod failure;
mod fme;
mod form;
mod git;
mod operation;
mod paging;
mod parse;
mod probe;
mod request;
mod scope;
mod service;
mod verdict;

/// Each operation, and for each kind of object `x` the [`Operations`] that are named `get_x`,
/// `list_xs`, `create_x`, `update_x`, `delete_x`, `import_x`, `relocate_x` and `move_x`.
#[allow(clippy::all, reason = "generated")]
pub mod operations {
    use crate::Operations;
    use crate::git::GitParameter;
    use crate::operation::{BodyRules, Content, Level, Operation, Parameter, Place, ReplyRules};
    use crate::service::Service;

    include!(concat!(env!("OUT_DIR"), "/operations.rs"));
}

#[allow(clippy::all, reason = "generated")]
mod calls {
    use std::fmt::Display;

    use serde::Serialize;

    use crate::address::Text;
    use crate::body::Body;
    use crate::call::Described;
    use crate::{Address, Call, Client, Document, Form, operations};

    include!(concat!(env!("OUT_DIR"), "/calls.rs"));
}

pub use address::Address;
pub use api::{Api, Operations};
pub use body::{is_null_or_empty_list, omit};
pub use call::Call;
pub use chaos::{Chaos, Override};
pub use client::{Client, Platform};
pub use form::{Form, attachment};
pub use git::Git;
pub use harness_transport::{Error, ErrorKind, Found};
pub use operation::Operation;
pub use parse::Parse;
pub use scope::Scope;
pub use verdict::SchemaError;

/// An entity, as Harness sends or takes it.
pub type Document = serde_json::Map<String, serde_json::Value>;

/// The descriptions in `openapi/`, merged into one JSON document.
pub const DESCRIPTION: &str = include_str!(concat!(env!("OUT_DIR"), "/openapi.json"));
