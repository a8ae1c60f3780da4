//! The platform provider under a real CLI, against the emulator.

#![allow(
    clippy::unwrap_used,
    clippy::indexing_slicing,
    reason = "a test may panic"
)]

mod cases;
mod catalog;
mod emulated;
mod engine;
mod export;
mod functions;
mod laws;
mod lifecycle;
mod migration;
mod module_test;
mod organization;
mod outside;
mod plan_checks;
mod settings;
mod yaml;

use provider_core::engine::Engine;

/// The provider in-process, for the loops that every lifecycle runs.
fn engine() -> Engine {
    Engine::new::<terraform_provider_harness_platform::HarnessPlatform>()
}
