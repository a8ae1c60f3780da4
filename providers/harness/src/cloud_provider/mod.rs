//! Cloud providers. The kinds share one set of calls, and each declares only its own settings.

mod aws;
mod azure;
mod calls;
mod datacenter;
mod gcp;
mod kubernetes;
mod spot;
mod tanzu;

use harness_first_gen_api::{CloudProviderType, FirstGen};
use provider_core::{Block, Declared, Types};

use self::calls::Calls;
use crate::common::{Name, SecretName};

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Cloud providers");
    types.resource::<aws::Aws>();
    types.resource::<azure::Azure>();
    types.resource::<datacenter::DataCenter>();
    types.resource::<gcp::Gcp>();
    types.resource::<kubernetes::Kubernetes>();
    types.resource::<spot::Spot>();
    types.resource::<tanzu::Tanzu>();
}

/// The part that every kind of cloud provider flattens.
#[derive(Block)]
pub struct Identity {
    /// The id that Harness gave it.
    #[tf(computed, lookup)]
    id: String,
    /// Its name, unique among the account's cloud providers. A new name keeps the id.
    #[tf(lookup, unsent)]
    name: Name,
}

/// What the shared calls need to know of a kind.
pub trait CloudProvider: Declared + Send + Sync + 'static {
    const TYPE: CloudProviderType;

    /// The arguments that name a secret.
    fn secrets(&self) -> Vec<Option<&SecretName>>;
}
