use provider_core::{Block, Resource};

use super::Balancer;
use super::machine::Machine;

/// An AutoStopping proxy in Azure sees the HTTP and TCP traffic of rules, and holds it while their
/// resources start.
#[derive(Resource)]
#[tf(name = "harness_autostopping_azure_proxy", calls = Balancer::<OnAzure>, data_source)]
pub(super) struct AzureProxy {
    #[tf(flatten)]
    balancer: Balancer<OnAzure>,
}

#[derive(Block)]
#[tf(under = "metadata", rename_all = "snake_case", is = "type = azure")]
pub(super) struct OnAzure {
    #[tf(flatten)]
    machine: Machine,
    /// The resource group of its machine.
    #[tf(kept, lookup)]
    resource_group: String,
    /// The resource id of its subnet.
    #[tf(kept, lookup)]
    subnet_id: String,
    /// The name of the SSH key for signing in to its machine.
    #[tf(kept, lookup)]
    keypair: String,
    /// The id of a certificate in Azure.
    #[tf(kept, lookup)]
    certificate_id: Option<String>,
}
