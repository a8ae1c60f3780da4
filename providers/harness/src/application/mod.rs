//! Applications, which hold services, environments and workflows.

mod git_sync;
mod resource;

use crate::common::*;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Applications");
    types.resource::<resource::Application>();
    types.resource::<git_sync::GitSync>();
}
