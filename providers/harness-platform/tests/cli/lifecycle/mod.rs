//! Every resource, through all that a user does with it.

mod access;
mod connector;
mod delivery;
mod filter;
mod pipeline;
mod policy;
mod secret;
mod structure;

use harness_testkit::{Lifecycle, Provider};

/// The lifecycle of a type that its scope and `identifier` name.
fn lifecycle<'a>(type_name: &str) -> Lifecycle<'a> {
    Lifecycle::new(Provider::Platform, type_name).import_id("{org_id}/{project_id}/{identifier}")
}
