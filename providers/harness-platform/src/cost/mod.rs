//! Cloud Cost Management: AutoStopping, the cluster orchestrator and asset governance.

mod alert;
mod clock;
mod governance;
mod orchestrator;
mod proxy;
mod rule;
mod schedule;
mod service;

use harness_platform_api::Platform;
use provider_core::Types;

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("AutoStopping");
    rule::types(types);
    proxy::types(types);
    types.rest::<schedule::Schedule>();
    types.rest::<alert::Alert>();
    types.family("Cluster orchestrator");
    orchestrator::types(types);
    types.family("Asset governance");
    governance::types(types);
}
