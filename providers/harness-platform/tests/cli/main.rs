//! The platform provider under a real CLI, against the emulator.

#![allow(
    clippy::unwrap_used,
    clippy::indexing_slicing,
    reason = "a test may panic"
)]

mod lifecycle;
