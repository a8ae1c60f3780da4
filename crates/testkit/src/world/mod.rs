//! The objects that examples may refer to without declaring them.

mod first_gen;
mod platform;

use anyhow::Result;
use harness_emulator::Emulator;

pub use self::first_gen::first_gen;
pub use self::platform::platform;
use crate::Provider;

/// Puts objects into a new account.
pub type World = fn(&Emulator) -> Result<()>;

pub fn of(provider: Provider) -> World {
    match provider {
        Provider::FirstGen => first_gen,
        Provider::Platform => platform,
    }
}
