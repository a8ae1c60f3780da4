//! A client for the Harness NextGen REST API.
//!
//! The methods of [`Client`] are generated from the descriptions in `openapi/`, one for each
//! `operationId`. Their arguments are the path's parameters, then the query's in alphabetical
//! order, then the body. An entity is a [`Document`], which the caller maps.
//!
//! ```text
//! let api = Platform::new(transport, account_id, key);
//! let connector = api.at(&scope).get_connector("github").data().await.found()?;
//! let service = api.at(&scope).in_git(&git).create_service(&body).data().await?;
//! let projects = api.at(&scope).list_projects(None, None).data().await?; // every page
//! ```

mod address;
mod data;
mod door;
mod evidence;
mod failure;
mod files;
mod git;
mod meaning;
mod operation;
mod paging;
mod platform;
mod scope;
mod service;
mod witness;

#[allow(dead_code, clippy::all, reason = "generated")]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/client.rs"));
}

pub use data::Data;
pub use generated::Client;
pub use git::Git;
pub use harness_transport::{Error, ErrorKind, Found, Pages};
pub use platform::Platform;
pub use scope::Scope;

/// An entity, as Harness sends or takes it.
pub type Document = serde_json::Map<String, serde_json::Value>;

/// The descriptions in `openapi/`, merged into one JSON document.
pub const DESCRIPTION: &str = include_str!(concat!(env!("OUT_DIR"), "/openapi.json"));
