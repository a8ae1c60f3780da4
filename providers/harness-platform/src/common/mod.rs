//! What every type's file imports: the engine's vocabulary, the client, and the parts that most
//! types share.

mod account;
mod body;
mod definition;
mod entity;
mod identifier;
mod reply;
mod roster;
mod scope;
mod trimmed;

pub use crate::rest::{Rest, RestTypes};
pub use account::{Account, in_account};
pub use body::{cleared, each_with, objects_in, only, without};
pub use definition::{Definition, Note, edited_yaml, non_empty, preserve_yaml};
pub use entity::{Entity, ForceDelete, NoTags};
pub use harness_platform_api::{
    Address, Api, Client, Form, Found, Operations, Parse, Platform, Scope, operations,
};
pub use identifier::{Identifier, IdentifierRule};
pub use provider_core::*;
pub use reply::{
    CREATED_AT, each_unwrapped, not_built_in, not_elsewhere, objects_at, only_one, placed_in,
    unscoped, unwrapped, with_name, wrapped,
};
pub use roster::{RosterEntry, paged};
pub use scope::{
    AnyScope, BY_SCOPE, InAccount, InOrg, InProject, SUMMARIES_BY_SCOPE, Scoped, listed_by,
};
pub use serde::{Deserialize, Serialize};
pub use trimmed::Trimmed;
