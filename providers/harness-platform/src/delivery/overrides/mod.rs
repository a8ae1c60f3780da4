//! Overrides of variables, manifests and files. Harness has three APIs for them.

mod environment_service;
mod plain;
mod target;
mod v2;

use harness_platform_api::Platform;
use provider_core::Types;

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.rest::<environment_service::EnvironmentServiceOverrides>();
    types.rest::<v2::ServiceOverridesV2>();
    types.rest::<plain::Overrides>();
}
