use provider_core::{Block, Resource};

use super::Rule;
use super::routing::Web;

/// An AutoStopping rule stops the tasks of an Amazon ECS service while it is idle.
#[derive(Resource)]
#[tf(name = "harness_autostopping_rule_ecs", calls = Rule::<Tasks>, data_source)]
pub(super) struct EcsRule {
    #[tf(flatten)]
    rule: Rule<Tasks>,
}

#[derive(Block)]
#[tf(is = "service.kind = containers")]
pub(super) struct Tasks {
    /// The service that it manages.
    #[tf(lookup, at = "service.routing.container_svc")]
    container: Option<Container>,
    #[tf(flatten)]
    web: Web<ProxyAlone>,
}

#[derive(Block)]
struct ProxyAlone {}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Container {
    /// The name of the ECS cluster.
    cluster: String,
    /// The name of the ECS service.
    service: String,
    /// The cluster's region.
    region: String,
    /// How many tasks are started.
    #[tf(default = 1)]
    task_count: i64,
}
