//! Functions, which need no account.

mod identifier;
mod reference;

use harness_platform_api::Platform;
use provider_core::Types;

pub fn types(types: &mut Types<Platform>) {
    types.function::<identifier::ToIdentifier>();
    types.function::<reference::Reference>();
    types.function::<reference::ParseReference>();
}
