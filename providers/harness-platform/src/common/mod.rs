//! What every type's file imports: the engine's vocabulary, the client, and the parts that most
//! types share.

mod definition;
mod entity;
mod identifier;
mod reply;
mod scope;

pub use definition::Definition;
pub use entity::{Entity, ForceDelete};
pub use harness_platform_api::{Data, Found, Platform, Scope};
pub use identifier::Identifier;
pub use provider_core::*;
pub use reply::{only_one, unwrapped, wrapped};
pub use scope::{AnyScope, InAccount, InOrg, InProject, Scoped};
