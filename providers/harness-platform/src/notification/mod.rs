//! Central notifications: where messages go, which events send them, and how they are worded.

mod any_rule;
mod channel;
mod parts;
mod pipeline_rule;
mod rule;
mod template_set;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Notifications");
    types.resource::<channel::Channel>();
    types.resource::<pipeline_rule::PipelineRule>();
    types.resource::<any_rule::AnyRule>();
    types.resource::<template_set::TemplateSet>();
}
