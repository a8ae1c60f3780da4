//! Applications, which hold services, environments and workflows.

#[allow(clippy::module_inception, reason = "each type has a file of its name")]
mod application;
mod gitsync;

use harness_first_gen_api::FirstGen;
use provider_core::Types;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Applications");
    types.resource::<application::Application>();
    types.resource::<gitsync::GitSync>();
}
