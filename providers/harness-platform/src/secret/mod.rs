//! Secrets. The kinds share one set of calls and one space of identifiers.

mod digest;
mod file;
mod kerberos;
mod metadata;
mod ssh_key;
mod text;
mod winrm;

use harness_platform_api::{Address, Operations, Platform, operations};
use provider_core::{Block, Types, Undeclared};

use crate::common::{Entity, ForceDelete};
use crate::rest::{Rest, RestTypes};

pub fn types(types: &mut Types<Platform>) {
    types.family("Secrets");
    types.rest::<text::SecretText>();
    types.rest::<file::SecretFile>();
    types.rest::<ssh_key::SshKey>();
    types.rest::<winrm::WinRm>();
}

/// The part that every kind of secret flattens.
#[derive(Block)]
pub struct SecretEntity {
    #[tf(flatten)]
    entity: Entity,
    #[tf(flatten)]
    force: ForceDelete,
}

impl Rest for SecretEntity {
    const OPERATIONS: Operations = operations::SECRET;
    const UNDECLARED: Undeclared =
        Undeclared::ALL.except(&["createdAt", "spec.auth.useSshClient", "spec.auth.useSshj"]);

    fn address(&self) -> Address {
        self.entity.address().force_delete(self.force.parameter())
    }
}
