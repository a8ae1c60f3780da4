use provider_core::{Block, Resource};

use super::Rule;
use super::routing::{Forwarding, Through};

/// An AutoStopping rule stops an Amazon RDS database while it is idle.
#[derive(Resource)]
#[tf(name = "harness_autostopping_rule_rds", calls = Rule::<Databases>, data_source)]
pub(super) struct RdsRule {
    #[tf(flatten)]
    rule: Rule<Databases>,
}

#[derive(Block)]
#[tf(under = "service.routing", is = "service.kind = database")]
pub(super) struct Databases {
    /// The database that it manages.
    #[tf(lookup)]
    database: Database,
    /// Connections that keep the database up.
    #[tf(merged, lookup)]
    tcp: Vec<Through<Forwarding>>,
}

#[derive(Block)]
struct Database {
    /// Its id in RDS.
    id: String,
    /// Its region.
    region: String,
}
