use provider_core::{Block, Resource};

use super::Balancer;
use super::machine::Machine;

/// An AutoStopping proxy in AWS sees the HTTP and TCP traffic of rules, and holds it while their
/// resources start.
#[derive(Resource)]
#[tf(name = "harness_autostopping_aws_proxy", calls = Balancer::<OnAws>, data_source)]
pub(super) struct AwsProxy {
    #[tf(flatten)]
    balancer: Balancer<OnAws>,
}

#[derive(Block)]
#[tf(under = "metadata", is = "type = aws")]
pub(super) struct OnAws {
    #[tf(flatten)]
    machine: Machine,
    /// The EC2 key pair for signing in to its machine.
    #[tf(kept, lookup)]
    keypair: Option<String>,
}
