//! The FirstGen provider under a real CLI, against the emulator.

#![allow(
    clippy::unwrap_used,
    clippy::indexing_slicing,
    reason = "a test may panic"
)]

mod cases;
mod catalog;
mod export;
mod lifecycle;
mod whole_application;

use provider_core::engine::Engine;

/// The provider in-process, for the loops that every lifecycle runs.
fn engine() -> Engine {
    Engine::new::<terraform_provider_harness::HarnessFirstGen>()
}
