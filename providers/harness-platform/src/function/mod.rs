//! Functions, which need no account.

mod identifier;
mod reference;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.function::<identifier::ToIdentifier>();
    types.function::<reference::Reference>();
    types.function::<reference::ParseReference>();
}
