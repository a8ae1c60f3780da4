//! A client for Harness CD FirstGen: GraphQL and config as code. It knows nothing of Terraform.
//!
//! Every call is a method of [`FirstGen`], in the module of its family. An entity goes in and
//! comes out as a [`Document`] with Harness's own keys; all else has a type.
//!
//! A read gives `None` only when Harness shows that the object does not exist. A delete of what is
//! already gone succeeds. A write whose outcome is not known fails as `Uncertain`.

mod api_key;
mod application;
mod client;
mod cloud_provider;
mod config_as_code;
mod connector;
mod delegate;
mod entity;
mod execution;
mod failure;
mod graphql;
mod invite;
mod listing;
mod rest;
mod secret;
mod trigger;
mod user;
mod user_group;

pub use api_key::ApiKey;
pub use client::FirstGen;
pub use cloud_provider::CloudProviderType;
pub use config_as_code::{
    SecretReference, Tree, TreeFile, Values, ValuesOverride, YamlFile, YamlKind, YamlPath,
    from_yaml, to_yaml,
};
pub use delegate::{DelegateApproval, DelegateFilter, DelegateStatus, DelegateType};
pub use entity::Named;
pub use execution::{Execution, ExecutionStatus, StartedExecution};
pub use invite::UserStatus;
pub use secret::SecretType;

/// An entity's fields. An omitted key, a null and an empty value each reach the server as such.
pub type Document = serde_json::Map<String, serde_json::Value>;

/// The text that `document` holds under `key`.
fn text<'a>(document: &'a Document, key: &str) -> Option<&'a str> {
    document.get(key)?.as_str()
}
