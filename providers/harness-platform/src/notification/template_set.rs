use std::collections::BTreeMap;

use harness_platform_api::{Address, Operations, operations};
use provider_core::{Block, Listing, Resource, Undeclared, Unordered};

use super::parts::{ChannelType, Key, TemplateUse};
use crate::rest::Rest;

/// The templates that word a scope's notifications on one type of channel, unless a rule names its
/// own.
#[derive(Resource)]
#[tf(name = "harness_default_notification_template_set", data_source)]
#[tf(rename_all = "snake_case")]
pub struct TemplateSet {
    #[tf(flatten)]
    key: Key,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    /// What it is for.
    #[tf(lookup)]
    description: Option<String>,
    /// Tags, by key.
    #[tf(lookup)]
    tags: BTreeMap<String, String>,
    /// What kind of thing the events happen to, such as `PIPELINE`.
    #[tf(lookup)]
    notification_entity: String,
    /// The type of channel whose messages it words.
    #[tf(lookup)]
    notification_channel_type: ChannelType,
    /// Which template words which events.
    #[tf(required, lookup)]
    event_template_configuration_set: Unordered<Wording>,
    /// When it was made, in milliseconds since 1970.
    #[tf(computed)]
    created: i64,
    /// When it last changed, in milliseconds since 1970.
    #[tf(computed, volatile, at = "updated")]
    last_modified: i64,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Wording {
    /// The events, such as `PIPELINE_START`.
    #[tf(required)]
    notification_events: Unordered<String>,
    /// Their template.
    template: TemplateUse,
}

impl Rest for TemplateSet {
    const OPERATIONS: Operations = operations::TEMPLATE_SET;
    const IMPORT: &[&str] = Key::IMPORT;
    const LIST: Option<Listing> = Key::LIST;
    const UNDECLARED: Undeclared = Undeclared::within(&["event_template_configuration_set"]);

    fn address(&self) -> Address {
        self.key.address()
    }
}
