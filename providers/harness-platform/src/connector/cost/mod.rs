//! Connectors of Cloud Cost Management.

mod aws;
mod azure;
mod gcp;
mod kubernetes;

use harness_platform_api::Platform;
use provider_core::{Block, Choice, Set, Types};

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: cloud cost");
    types.rest::<aws::AwsCost>();
    types.rest::<azure::AzureCost>();
    types.rest::<gcp::GcpCost>();
    types.rest::<kubernetes::KubernetesCost>();
}

#[derive(Block)]
struct Features {
    /// What Harness does with the access.
    #[tf(required)]
    features_enabled: Set<Feature>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Feature {
    Billing,
    Visibility,
    Optimization,
    Governance,
    CommitmentOrchestrator,
    ClusterOrchestrator,
}
