use provider_core::{Block, Resource};

use super::Balancer;
use super::machine::Machine;

/// An AutoStopping proxy in Google Cloud sees the HTTP and TCP traffic of rules, and holds it while
/// their resources start.
#[derive(Resource)]
#[tf(name = "harness_autostopping_gcp_proxy", calls = Balancer::<OnGcp>, data_source)]
pub(super) struct GcpProxy {
    #[tf(flatten)]
    balancer: Balancer<OnGcp>,
}

#[derive(Block)]
#[tf(under = "metadata", is = "type = gcp")]
pub(super) struct OnGcp {
    #[tf(flatten)]
    machine: Machine,
    /// The zone of its machine.
    #[tf(kept, lookup)]
    zone: String,
    /// The subnetwork of its machine.
    #[tf(kept, lookup, at = "subnet_name")]
    subnet_id: String,
}
