//! Delegates, which run Harness's tasks inside the user's network. They register themselves.

mod approval;
mod criteria;
mod look_up;
mod scope;
mod scope_attachment;

use crate::common::*;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Delegates");
    types.resource::<approval::Approval>();
    types.resource::<scope::Scope>();
    types.resource::<scope_attachment::ScopeAttachment>();
    types.data_source::<look_up::OneDelegate>();
    types.data_source::<look_up::Delegates>();
    types.data_source::<look_up::DelegateIds>();
}
