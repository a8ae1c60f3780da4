//! Central notifications: where messages go, which events send them, and how they are worded.

mod central_rule;
mod channel;
mod parts;
mod pipeline_rule;
mod rule;
mod template_set;

use harness_platform_api::Platform;
use provider_core::Types;

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Notifications");
    types.rest::<channel::Channel>();
    types.rest::<pipeline_rule::PipelineRule>();
    types.rest::<central_rule::CentralRule>();
    types.rest::<template_set::TemplateSet>();
}
