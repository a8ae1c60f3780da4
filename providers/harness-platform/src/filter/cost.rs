use harness_platform_api::{Operations, operations};
use provider_core::{Block, Resource, TextKind};

use super::{Filter, Service};

/// A saved filter for a list in Cloud Cost Management. Its `type` is one such as
/// `CCMRecommendation`, `Anomaly` or `RuleExecution`.
#[derive(Resource)]
#[tf(name = "harness_ccm_filters", calls = Filter::<Cost>, data_source)]
pub(super) struct CostFilters {
    #[tf(flatten)]
    filter: Filter<Cost>,
}

#[derive(Block)]
pub(super) struct Cost {}

impl TextKind for Cost {}

impl Service for Cost {
    const OPERATIONS: Operations = operations::COST_FILTER;
}
