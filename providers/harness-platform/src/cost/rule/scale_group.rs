use provider_core::{Block, Resource};

use super::Rule;
use super::routing::{Routes, Web};

/// An AutoStopping rule shrinks a scaling group of virtual machines while it is idle.
#[derive(Resource)]
#[tf(name = "harness_autostopping_rule_scale_group", calls = Rule::<Groups>, data_source)]
pub(super) struct ScaleGroupRule {
    #[tf(flatten)]
    rule: Rule<Groups>,
}

#[derive(Block)]
#[tf(is = "service.kind = clusters")]
pub(super) struct Groups {
    /// The group that it manages, and its size when it is up.
    #[tf(lookup, at = "service.routing.instance.scale_group")]
    scale_group: Group,
    #[tf(flatten)]
    web: Web<Routes>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Group {
    /// The id that the cloud gave it, such as an ARN.
    id: String,
    /// Its name in the cloud.
    name: String,
    /// Its region.
    region: Option<String>,
    /// Its zone, which only Google Cloud needs.
    #[tf(at = "availability_zones.0")]
    zone: Option<String>,
    /// How many machines it starts with.
    desired: i64,
    /// The fewest machines that it scales to.
    min: i64,
    /// The most machines that it scales to.
    max: i64,
    /// How many of them are on demand and not spot instances.
    on_demand: i64,
}
