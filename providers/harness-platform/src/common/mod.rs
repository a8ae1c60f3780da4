//! What every type's file imports: the engine's vocabulary, the client, and the parts that most
//! types share.

mod account;
mod definition;
mod document;
mod entity;
mod identifier;
mod reply;
mod roster;
mod scope;
mod trimmed;

pub use crate::rest::{Rest, RestTypes};
pub use account::Account;
pub use definition::{Definition, Note, edited_yaml, non_empty, preserve_yaml};
pub use document::{cleared, objects_in, only, to_document, without, wrapped};
pub use entity::{Entity, ForceDelete, NoTags};
pub use harness_platform_api::{
    Address, Api, Client, Form, Found, Operations, Parse, Platform, Scope, operations,
};
pub use identifier::{Identifier, IdentifierRule};
pub use provider_core::*;
pub use reply::{objects_at, only_one, with_name};
pub use roster::{RosterEntry, paged};
pub use scope::{
    AnyScope, BY_SCOPE, InAccount, InOrg, InProject, SUMMARIES_BY_SCOPE, Scoped, listed_by,
};
pub use serde::{Deserialize, Serialize};
pub use trimmed::Trimmed;
