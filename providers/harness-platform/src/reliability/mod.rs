//! Service Reliability Management: what is watched, what is aimed for, and who is told.

mod links;
mod monitored_service;
mod notification_rule;
mod slo;
mod sources;
mod spec;

use harness_platform_api::{Address, Platform};
use provider_core::{Block, Listing, Tags, Types, Unordered};

use self::links::RuleLink;
use crate::common::{InProject, SUMMARIES_BY_SCOPE, Scoped};
use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Service Reliability");
    types.rest::<monitored_service::MonitoredService>();
    types.rest::<slo::Slo>();
    types.rest::<notification_rule::NotificationRule>();
}

/// An item is whole, but only `find` compares its specs with those that were written.
const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

#[derive(Block)]
struct Key {
    /// The id by which other objects refer to it, unique within its project.
    // A rule is not written while `links` is putting it back.
    #[tf(key, lock = "reliability")]
    identifier: String,
    #[tf(flatten)]
    place: InProject,
}

impl Key {
    fn address(&self) -> Address {
        self.place.address().identifier(&self.identifier)
    }
}

/// What monitored services and SLOs both say of themselves.
#[derive(Block)]
struct Details {
    /// The name shown in Harness.
    name: String,
    /// What it is for.
    #[tf(always)]
    description: Option<String>,
    /// Tags, each `key:value` or `key`. The provider's `default_tags` are not added.
    #[tf(always, no_default_tags)]
    tags: Tags,
    /// The notification rules that watch it. Harness deletes a rule when a reference to it goes, and
    /// the provider then puts the rule back.
    #[tf(always)]
    notification_rule_refs: Unordered<RuleLink>,
}
