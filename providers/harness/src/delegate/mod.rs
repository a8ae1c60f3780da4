//! Delegates, which run Harness's tasks inside the user's network. They register themselves.

mod approval;
mod criteria;
#[allow(clippy::module_inception, reason = "each type has a file of its name")]
mod delegate;
mod scope;
mod scope_attachment;

use harness_first_gen_api::FirstGen;
use provider_core::Types;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Delegates");
    types.resource::<approval::Approval>();
    types.resource::<scope::Scope>();
    types.resource::<scope_attachment::ScopeAttachment>();
    types.data_source::<delegate::OneDelegate>();
    types.data_source::<delegate::Delegates>();
    types.data_source::<delegate::DelegateIds>();
}
