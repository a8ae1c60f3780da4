//! What has hurt users of the Go provider, each with the right result.

mod access;
mod connector;
mod delivery;
mod pipeline;
mod policy;
mod structure_and_secrets;
