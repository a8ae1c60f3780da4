//! The parts that several families share.

mod account;
mod definition;
mod document;
mod entity;
mod identifier;
mod reply;
mod roster;
mod scope;
mod trimmed;

pub use account::Account;
pub use definition::{
    Definition, IDENTIFIER, NAME, Note, ORG, PROJECT, edited_yaml, non_empty, preserve_yaml,
};
pub use document::{cleared, objects_in, only, to_document, without, wrapped};
pub use entity::{Entity, ForceDelete, NoTags};
pub use identifier::{Identifier, IdentifierRule};
pub use reply::{objects_at, only_one, with_name};
pub use roster::{RosterEntry, paged};
pub use scope::{
    AnyScope, BY_SCOPE, InAccount, InOrg, InProject, SUMMARIES_BY_SCOPE, Scoped, listed_by,
};
pub use trimmed::Trimmed;
