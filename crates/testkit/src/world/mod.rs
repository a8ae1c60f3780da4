//! The objects that examples may refer to without declaring them.

mod access;
mod connector;
mod delivery;
mod first_gen;
mod gitops;
mod idp;
mod named;
mod people;
mod pipeline;
mod platform;
mod warehouse;

use anyhow::Result;
use harness_emulator::Emulator;

pub use self::first_gen::first_gen;
pub use self::named::named_by;
pub use self::people::accept_invitations;
pub use self::platform::{credentials, platform};
pub use self::warehouse::warehouse;
use crate::Provider;

/// Puts objects into a new account.
pub type World = fn(&Emulator) -> Result<()>;

pub fn of(provider: Provider) -> World {
    match provider {
        Provider::FirstGen => first_gen,
        Provider::Platform => platform,
    }
}
